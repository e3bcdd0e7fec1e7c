"""Writes CSV in which a user's text stays text, whatever separator the spreadsheet expects."""

import csv
import re
from collections.abc import Sequence
from typing import TextIO

# Where the decimal mark is a comma, spreadsheets split at semicolons, even inside these quotes.
_OTHER_SEPARATOR = re.compile(r"[;\t\r\n]")
_SEPARATOR_BEFORE_NON_LETTER = re.compile(r"[;\t\r\n](?! *[^\W\d_])")
_ADDED_APOSTROPHE = re.compile(r"(?:^|(?<=[;\t\r\n]))'")


def as_text(value: str) -> str:
    """Puts an apostrophe wherever a cell could begin with something other than a letter.

    Without one, a spreadsheet takes =1+1 for a formula and 007 for a number.
    """
    if value and not value[0].isalpha():
        value = f"'{value}"
    return _SEPARATOR_BEFORE_NON_LETTER.sub(r"\g<0>'", value)


def from_text(cell: str) -> str:
    """The value that was given to `as_text`."""
    return _ADDED_APOSTROPHE.sub("", cell)


class SheetWriter:
    """The file must be opened as UTF-8, with `newline=""`. Pass users' text through `as_text`."""

    def __init__(self, file: TextIO, headings: Sequence[str]) -> None:
        file.write("\ufeff")  # Excel needs the byte-order mark to read UTF-8.
        self._plain_writer = csv.writer(file)
        self._quoting_writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
        self.write_row(headings)

    def write_row(self, row: Sequence[object]) -> None:
        if any(_OTHER_SEPARATOR.search(str(value)) for value in row):
            self._quoting_writer.writerow(row)
        else:
            self._plain_writer.writerow(row)
