"""Reads and writes a network's weights, which are named arrays of integers.

A weight file is a zip archive with one member for each array. A member's name is the array's
name, a dot, and its type code in the `array` module. Its numbers are little-endian.
"""

import sys
import zipfile
from array import array
from collections.abc import Mapping
from pathlib import Path

NETWORKS = Path(__file__).with_name("networks")
"""The folder of the weight files that come with Noughts."""


def read_weights(path: Path) -> "dict[str, array[int]]":
    arrays = {}
    with zipfile.ZipFile(path) as archive:
        for member in archive.namelist():
            name, _, type_code = member.partition(".")
            arrays[name] = _little_endian(array(type_code, archive.read(member)))
    return arrays


def write_weights(path: Path, arrays: "Mapping[str, array[int]]") -> None:
    """The same weights always make the same file. A reader never sees it half written."""
    unfinished = path.with_suffix(".unfinished")
    with zipfile.ZipFile(unfinished, "w") as archive:
        for name, numbers in arrays.items():
            member = zipfile.ZipInfo(f"{name}.{numbers.typecode}")
            archive.writestr(member, _little_endian(numbers[:]).tobytes(), zipfile.ZIP_DEFLATED)
    unfinished.replace(path)


def _little_endian(numbers: "array[int]") -> "array[int]":
    if sys.byteorder == "big":
        numbers.byteswap()
    return numbers
