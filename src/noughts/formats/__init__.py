"""Game files, in and out."""

from noughts.formats.errors import FormatError
from noughts.formats.writing import WRITABLE, read, write

__all__ = ["WRITABLE", "FormatError", "read", "write"]
