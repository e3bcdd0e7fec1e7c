"""Reads lines from another program as they arrive."""

import os
import re
from collections.abc import Iterator

LONGEST_LINE = 65536
_LINE_END = re.compile(rb"[\r\n]")


def read_lines(descriptor: int) -> Iterator[str]:
    """The lines that are not blank, stripped, and cut to `LONGEST_LINE` bytes.

    A line may end in CR alone. A text file would hold such a line back, to see if LF follows.
    """
    for line in _split_lines(descriptor):
        if text := line[:LONGEST_LINE].decode("utf-8-sig", errors="replace").strip():
            yield text


def _split_lines(descriptor: int) -> Iterator[bytes]:
    unfinished = b""
    while chunk := os.read(descriptor, LONGEST_LINE):
        *lines, rest = _LINE_END.split(unfinished + chunk)
        yield from lines
        unfinished = rest[:LONGEST_LINE]
    yield unfinished
