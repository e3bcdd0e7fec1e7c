"""Game files, in and out."""

from noughts.formats.errors import FormatError
from noughts.formats.files import WRITABLE, read, write

__all__ = ["WRITABLE", "FormatError", "read", "write"]
