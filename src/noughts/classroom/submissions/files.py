"""Lists a folder or a zip, and copies its files. No copy leaves its folder or fills the disk."""

import hashlib
import os
import re
import shutil
import stat
import sys
import unicodedata
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from noughts.formats.containers import check_file_count, is_hidden, open_zip, zip_entry_chunks
from noughts.formats.errors import FormatError, errors_naming
from noughts.i18n import Message, NoughtsError, printable

MOST_STUDENT_MB = 200
MOST_STUDENT_FILES = 5000
MOST_CLASS_MB = 4000
_LEAST_FREE_MB = 200
_DEEPEST_PATH = 50
_MB = 2**20
_BLOCK_BYTES = 4096  # The least that a file or a folder takes on a disk.
_UTF8_FLAG = 0x800
_TOOL_FOLDERS = {"__pycache__", "node_modules", "site-packages", "venv"}
_SYSTEM_FILES = {"desktop.ini", "thumbs.db"}
_NOT_IN_A_WINDOWS_NAME = re.compile(r'[\0-\x1f<>:"|?*]|[. ]$')


class Entry(NamedTuple):
    parts: tuple[str, ...]
    """Its path. From a zip it may hold "..", or start with an empty part."""
    size: int = 0
    chunks: Callable[[], Iterable[bytes]] | None = None
    """Reads it. None for a folder."""

    @property
    def name(self) -> str:
        return "/".join(self.parts)

    @property
    def is_unsafe(self) -> bool:
        """Whether its path could lead out of a folder, or is too deep to make and remove."""
        is_absolute = re.fullmatch(r"(\w:)?", self.parts[0]) is not None
        return is_absolute or ".." in self.parts or len(self.parts) > _DEEPEST_PATH

    def renamed(self, *parts: str) -> "Entry":
        """macOS stores an accent apart from its letter. In the new path they are joined."""
        return self._replace(parts=tuple(unicodedata.normalize("NFC", part) for part in parts))


class NoRoomError(NoughtsError):
    """Nothing more can be unpacked, for any student."""


def is_left_out(name: str) -> bool:
    """Whether a file or a folder is a tool's or the system's, and no part of a student's work."""
    return is_hidden(name) or name in _TOOL_FOLDERS or name.lower() in _SYSTEM_FILES


def folder_entries(folder: Path, without: Path | None = None) -> list[Entry]:
    """Links are left out, since they could lead to any file. So is the folder `without`."""
    entries = []
    for parent, folders, files in os.walk(folder.resolve()):
        above = Path(parent).relative_to(folder.resolve()).parts
        paths = [Path(parent, name) for name in sorted(folders + files) if not is_left_out(name)]
        folders.clear()
        for path in paths:
            with suppress(OSError):
                status, parts = path.lstat(), (*above, path.name)
                if stat.S_ISREG(status.st_mode):
                    entries.append(Entry(parts, status.st_size, partial(_file_chunks, path)))
                elif stat.S_ISDIR(status.st_mode) and path != without:
                    entries.append(Entry(parts))
                    folders.append(path.name)
        check_file_count(len(entries))
    return entries


@contextmanager
def zip_entries(path: Path, name: str) -> Iterator[list[Entry]]:
    """They can be read until the block ends. Links are left out. An error gives the `name`."""
    with path.open("rb") as file:
        with errors_naming(name):
            archive = open_zip(file)
        yield [entry for info in archive.infolist() if (entry := _entry_of(archive, info))]


def _entry_of(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> Entry | None:
    """Of a path that is left out, the folders above remain, so that their student is known."""
    name = info.filename
    if not info.flag_bits & _UTF8_FLAG:  # macOS and Linux write UTF-8 without saying so.
        with suppress(UnicodeError):
            name = name.encode("cp437").decode("utf-8")
    name = name.replace("\\", "/")
    parts = [part for index, part in enumerate(name.split("/")) if part or index == 0]
    parts = [part for part in parts if part != "."]
    kept = next((index for index, part in enumerate(parts) if is_left_out(part)), len(parts))
    if not any(parts[:kept]) or stat.S_ISLNK(info.external_attr >> 16):
        return None
    if kept < len(parts) or name.endswith("/"):
        return Entry(tuple(parts[:kept]))
    return Entry(tuple(parts), info.file_size, partial(zip_entry_chunks, archive, info))


def _file_chunks(path: Path) -> Iterator[bytes]:
    with path.open("rb") as file:
        yield from iter(partial(file.read, _MB), b"")


class StudentFolder:
    """A new folder, and the count of what has been copied into it."""

    def __init__(self, path: Path, class_bytes: int) -> None:
        """`class_bytes` have been copied for the students before this one."""
        path.mkdir(parents=True)
        self.path, self._class_bytes = path, class_bytes
        self.bytes = self._files = 0
        self._hash = hashlib.sha256()

    @property
    def fingerprint(self) -> str:
        """It changes with the name or the contents of any file."""
        return self._hash.hexdigest()[:16]

    def copy(self, entries: Sequence[Entry], below: Sequence[str] = ()) -> None:
        """Raises FormatError, which names any file at fault, or NoRoomError."""
        files = sorted((entry for entry in entries if entry.chunks), key=lambda entry: entry.parts)
        for file in files:
            if file.is_unsafe:
                raise FormatError(unsafe_path(file))
        self._make_room(files)
        for file in files:
            with errors_naming(file.name):
                self._copy_file(file.renamed(*below, *file.parts))

    def _make_room(self, files: Sequence[Entry]) -> None:
        size = sum(file.size + _BLOCK_BYTES * len(file.parts) for file in files)
        self._files += len(files)
        if self._files > MOST_STUDENT_FILES or self.bytes + size > MOST_STUDENT_MB * _MB:
            raise FormatError(
                Message(
                    "submission-too-large",
                    "the submission unpacks to over the limit of {mb} MB or {files:,} files",
                    mb=MOST_STUDENT_MB,
                    files=MOST_STUDENT_FILES,
                )
            )
        self.bytes += size
        if self._class_bytes + self.bytes > MOST_CLASS_MB * _MB:
            raise NoRoomError(
                Message(
                    "class-too-large",
                    "the submissions unpack to over the limit of {mb:,} MB",
                    mb=MOST_CLASS_MB,
                )
            )
        if shutil.disk_usage(self.path).free < size + _LEAST_FREE_MB * _MB:
            raise NoRoomError(
                Message(
                    "no-room-to-unpack",
                    "unpacking the submissions would leave under {mb} MB free on the disk",
                    mb=_LEAST_FREE_MB,
                )
            )

    def _copy_file(self, file: Entry) -> None:
        assert file.chunks
        parts = list(file.parts)
        if sys.platform == "win32":
            parts = [_NOT_IN_A_WINDOWS_NAME.sub("_", part) for part in parts]
        target = self.path.joinpath(*parts)
        target.parent.mkdir(parents=True, exist_ok=True)
        self._hash.update(ascii((file.name, file.size)).encode())
        with target.open("wb") as copy:
            for chunk in file.chunks():
                copy.write(chunk)
                self._hash.update(chunk)


def unsafe_path(entry: Entry) -> Message:
    return Message(
        "unsafe-path",
        "{path} was not unpacked, because its path leads out of its folder or is too deep",
        path=printable(entry.name[:200]),
    )
