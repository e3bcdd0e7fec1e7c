"""Reads rows straight from the pages of an SQLite file, as https://sqlite.org/fileformat.html
lays them out.

SQLite finds a row through the schema and a tree of pages, and stops at the first fault on the way.
Here every page, and every row on it, is read by itself. SQLite's own recovery extension works
likewise, but Python's sqlite3 module does not include it.
"""

import struct
from collections.abc import Iterator
from typing import NamedTuple

from noughts.store.connections import text_or_bytes

_MAGIC = b"SQLite format 3\0"
_FILE_HEADER = struct.Struct(">16sH2xB39xi4xi28x")
_PAGE_SIZES = [2**power for power in range(9, 16)]
_DEFAULT_PAGE_SIZE = 4096
_LOG_HEADER = struct.Struct(">16x8s8x")  # the salt, which marks the frames of the current log
_FRAME_HEADER = struct.Struct(">II8s8x")  # page number, pages in the file if it commits, salt

# The first byte of a page. The rows of a table WITHOUT ROWID are on index pages of both kinds.
_INDEX_INTERIOR, _TABLE_INTERIOR, _INDEX_LEAF, _TABLE_LEAF = 2, 5, 10, 13
_PAGE_KINDS = _TABLE_LEAF, _INDEX_LEAF, _INDEX_INTERIOR, _TABLE_INTERIOR
_LEAF_HEADER_SIZE, _INTERIOR_HEADER_SIZE = 8, 12
_CELL_COUNT_OFFSET = 3
_PAGE_NUMBER_SIZE = 4

# A record's header gives each column a serial type.
_CONSTANTS = {0: None, 8: 0, 9: 1}
_INTEGER_SIZES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
_FLOAT_TYPE, _FLOAT = 7, struct.Struct(">d")
_FIRST_STRING_TYPE = 12  # from here on, even types are blobs and odd ones are text

_BAD_BYTES = ValueError, LookupError, struct.error


class FileHeader(NamedTuple):
    page_size: int = _DEFAULT_PAGE_SIZE
    reserved_bytes: int = 0
    """At the end of each page."""
    user_version: int = 0
    application_id: int = 0


class RawRow(NamedTuple):
    """A row of some table or index. Nothing says which, and nothing in it has been checked."""

    rowid: int | None
    """None on an index page."""
    columns: list[object]


class PageReader:
    def __init__(self, database: bytes, log: bytes) -> None:
        """`log` is the write-ahead log, whose committed pages replace those of the database."""
        size = _read_header(database).page_size
        self._pages = [database[start : start + size] for start in range(0, len(database), size)]
        self._apply_log(log, size)
        self.header = _read_header(self._pages[0] if self._pages else b"")
        self._usable_size = size - self.header.reserved_bytes

    def database_with_log_applied(self) -> bytes:
        return b"".join(self._pages)

    def rows(self) -> Iterator[RawRow]:
        """Pages and rows that cannot be read are passed over."""
        for index, page in enumerate(self._pages):
            start = _FILE_HEADER.size if index == 0 else 0
            kind = int.from_bytes(page[start : start + 1])
            if kind == _TABLE_INTERIOR:
                continue
            # Under a damaged first byte the rows may be whole, and reading them wrongly fails.
            for guess in [kind] if kind in _PAGE_KINDS else [_TABLE_LEAF, _INDEX_LEAF]:
                for offset in _cell_offsets(page, start, guess):
                    try:
                        yield self._read_cell(page, offset, guess)
                    except _BAD_BYTES:
                        continue

    def _apply_log(self, log: bytes, page_size: int) -> None:
        """Checksums are ignored, so that one damaged frame does not cost all the later ones."""
        if len(log) < _LOG_HEADER.size:
            return
        (salt,) = _LOG_HEADER.unpack_from(log)
        frame_size, uncommitted = _FRAME_HEADER.size + page_size, {}
        most_pages = len(self._pages) + len(log) // page_size
        for start in range(_LOG_HEADER.size, len(log) - frame_size + 1, frame_size):
            number, page_count, frame_salt = _FRAME_HEADER.unpack_from(log, start)
            if frame_salt != salt or not 0 < number <= most_pages:
                continue
            uncommitted[number] = log[start + _FRAME_HEADER.size : start + frame_size]
            if page_count:
                self._pages += [bytes(page_size)] * (max(uncommitted) - len(self._pages))
                for changed, page in uncommitted.items():
                    self._pages[changed - 1] = page
                del self._pages[page_count:]
                uncommitted = {}

    def _read_cell(self, page: bytes, offset: int, kind: int) -> RawRow:
        if kind == _INDEX_INTERIOR:
            offset += _PAGE_NUMBER_SIZE  # that of its child
        size, offset = _read_varint(page, offset)
        rowid = None
        if kind == _TABLE_LEAF:
            rowid, offset = _read_varint(page, offset)
        end = offset + self._size_on_page(size, kind)
        parts, missing = [page[offset:end]], size - (end - offset)
        next_page, visited = int.from_bytes(page[end : end + _PAGE_NUMBER_SIZE]), set()
        while missing > 0:  # the rest is on a chain of overflow pages
            if next_page in visited or next_page == 0:
                raise ValueError("the chain is broken")
            visited.add(next_page)
            overflow = self._pages[next_page - 1]
            parts.append(overflow[_PAGE_NUMBER_SIZE : self._usable_size][:missing])
            missing -= len(parts[-1])
            next_page = int.from_bytes(overflow[:_PAGE_NUMBER_SIZE])
        return RawRow(rowid, _read_record(b"".join(parts)))

    def _size_on_page(self, size: int, kind: int) -> int:
        """How much of a record is not on overflow pages. The numbers are the file format's."""
        usable = self._usable_size
        most = usable - 35 if kind == _TABLE_LEAF else (usable - 12) * 64 // 255 - 23
        if size <= most:
            return size
        least = (usable - 12) * 32 // 255 - 23
        filling_whole_pages = least + (size - least) % (usable - _PAGE_NUMBER_SIZE)
        return filling_whole_pages if filling_whole_pages <= most else least


def _read_header(data: bytes) -> FileHeader:
    """SQLite's defaults stand in for a header that cannot be believed."""
    if len(data) < _FILE_HEADER.size or not data.startswith(_MAGIC):
        return FileHeader()
    header = FileHeader(*_FILE_HEADER.unpack_from(data)[1:])
    if header.page_size in _PAGE_SIZES:
        return header
    return header._replace(page_size=_DEFAULT_PAGE_SIZE)


def _cell_offsets(page: bytes, start: int, kind: int) -> list[int]:
    header_size = _INTERIOR_HEADER_SIZE if kind == _INDEX_INTERIOR else _LEAF_HEADER_SIZE
    count_at, first = start + _CELL_COUNT_OFFSET, start + header_size
    count = int.from_bytes(page[count_at : count_at + 2])
    pointers = page[first : first + 2 * count]
    offsets = (int.from_bytes(pointers[at : at + 2]) for at in range(0, len(pointers), 2))
    return [offset for offset in dict.fromkeys(offsets) if first < offset < len(page)]


def _read_varint(data: bytes, offset: int) -> tuple[int, int]:
    """The number, and the offset after it. Each byte gives seven bits, but a ninth gives eight."""
    value = 0
    for at in range(offset, offset + 8):
        value = value << 7 | data[at] & 0x7F
        if data[at] < 0x80:
            return value, at + 1
    return value << 8 | data[offset + 8], offset + 9


def _read_record(record: bytes) -> list[object]:
    header_size, at = _read_varint(record, 0)
    columns, offset = [], header_size
    while at < header_size:
        serial_type, at = _read_varint(record, at)
        value, offset = _read_value(record, offset, serial_type)
        columns.append(value)
    if offset != len(record):
        raise ValueError("the columns do not fill the record")
    return columns


def _read_value(record: bytes, offset: int, serial_type: int) -> tuple[object, int]:
    """The value, and the offset after it. Text that is not UTF-8 stays bytes."""
    if serial_type in _CONSTANTS:
        return _CONSTANTS[serial_type], offset
    if serial_type == _FLOAT_TYPE:
        return _FLOAT.unpack_from(record, offset)[0], offset + _FLOAT.size
    if serial_type < _FIRST_STRING_TYPE:
        end = offset + _INTEGER_SIZES[serial_type]
        return int.from_bytes(record[offset:end], signed=True), end
    end = offset + (serial_type - _FIRST_STRING_TYPE) // 2
    if end > len(record):
        raise ValueError("the column runs past the record")
    return text_or_bytes(record[offset:end]), end
