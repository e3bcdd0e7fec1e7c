"""Game files, in and out."""

from noughts.formats.files import READABLE, WRITABLE, read, write
from noughts.formats.text import FormatError

__all__ = ["READABLE", "WRITABLE", "FormatError", "read", "write"]
