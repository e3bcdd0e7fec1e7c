"""Game files, in and out."""

from noughts.formats.files import WRITABLE, read, write
from noughts.formats.text import FormatError

__all__ = ["WRITABLE", "FormatError", "read", "write"]
