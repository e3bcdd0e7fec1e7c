"""Tells a file's format from its contents, and from its extension where they leave doubt."""

import re
from typing import Literal

from noughts.formats import arena, link, move_list, yixin
from noughts.formats.decoding import PADDING, decode_text, is_text
from noughts.formats.errors import FormatError
from noughts.formats.source import Source
from noughts.i18n import Message

Format = Literal[
    "zip",
    "gzip",
    "jsonl",
    "sgf",
    "psq",
    "rec",
    "sav",
    "pos",
    "rif",
    "playok",
    "link",
    "arena-json",
    "arena-csv",
]

_BYTES_EXAMINED = 16_384
_MAGIC: dict[bytes, Format] = {b"PK\x03\x04": "zip", b"PK\x05\x06": "zip", b"\x1f\x8b\x08": "gzip"}
# A name or a comment may hold another format's signature, so the one that comes first counts.
_SIGNATURES: dict[Format, re.Pattern[str]] = {
    "jsonl": re.compile(r'^ *\{.{0,2000}?"noughts" *:', re.MULTILINE),
    "sgf": re.compile(r"\(\s*;[;\s]{0,20}[A-Za-z]{1,20}\s*\["),
    "psq": re.compile(r'^[ \t"]*pi.{1,2}kvorky\s+[0-9]+\s*x', re.IGNORECASE | re.MULTILINE),
    "rif": re.compile(r"<database[\s>]"),
    "playok": re.compile(r'^[ \t]*\[\w+\s+["“”].{0,1000}?["“”]\s*\]', re.MULTILINE),
    "arena-json": arena.JSON_START,
    "arena-csv": arena.HEADING_LINE,
}
_EXTENSIONS: dict[str, Format] = {
    ".jsonl": "jsonl",
    ".ndjson": "jsonl",
    ".json": "jsonl",
    ".sgf": "sgf",
    ".psq": "psq",
    ".rec": "rec",
    ".sav": "sav",
    ".pos": "pos",
    ".rif": "rif",
    ".zip": "zip",
}
# These have no signature, and are told by their first lines.
_LAYOUTS: dict[Format, re.Pattern[str]] = {
    "rec": re.compile(r"(?:.{0,200}(?:\.exe|\.zip|homo-[12])\s+){2}[0-9]+,[0-9]+,", re.IGNORECASE),
    "sav": re.compile(r"([0-9]{1,2}) *[\r\n]+\1 *[\r\n]+[0-9]{1,3} *[\r\n]+[0-9]+ [0-9]+"),
    "link": re.compile(r"https?://\S+$", re.IGNORECASE),
}
_CSV_EXPORT = re.compile(r"id\W{1,3}started_utc\W")

_RENLIB = Message("format-renlib", "a RenLib library")
_YIXIN_DATABASE = Message("format-yixin-database", "a database of Yixin's or Rapfi's")
_OTHER_ARCHIVE = Message("format-other-archive", "an archive of another kind than zip")
_PICTURE = Message("format-picture", "a picture")
_DOCUMENT = Message("format-document", "a document or a spreadsheet")
_UNREAD_GAMES_BY_MAGIC = {b"\xffRenLib\xff": _RENLIB}
_UNREAD_GAMES_BY_EXTENSION = {
    ".lib": _RENLIB,
    ".db": _YIXIN_DATABASE,
    ".pgn": Message("format-pgn", "PGN"),
    **{
        extension: Message("format-other-renju", "a Renju program's {kind} file", kind=extension)
        for extension in (".bdt", ".buf", ".pdb", ".rdf", ".ren", ".wzq")
    },
    **dict.fromkeys((".7z", ".rar", ".tar", ".bz2", ".xz"), _OTHER_ARCHIVE),
}
_OTHER_FILES_BY_MAGIC = {
    b"SQLite format 3\0": Message("format-sqlite", "an SQLite database"),
    b"7z\xbc\xaf": _OTHER_ARCHIVE,
    b"Rar!\x1a": _OTHER_ARCHIVE,
    b"\x89PNG": _PICTURE,
    b"\xff\xd8\xff": _PICTURE,
    b"GIF8": _PICTURE,
    b"%PDF": _DOCUMENT,
    b"{\\rtf": _DOCUMENT,
    b"\xd0\xcf\x11\xe0": _DOCUMENT,
}
_ZIPPED_DOCUMENTS = ".docx", ".xlsx", ".odt", ".ods"
_TAR_MAGIC_OFFSET = 257


class NoGameFileError(FormatError):
    """The file is not meant to hold games. In a folder or an archive, that is no fault."""


def recognise(source: Source, *, chosen_by_user: bool) -> Format | None:
    """None for a bare list of moves. Raises FormatError, which names a format that is not read.

    Text that the user has chosen is a list if it is nothing else. Text that merely lies in a folder
    has to look like one, or be a .txt file when a game is named.
    """
    start, extension = source.peek(_BYTES_EXAMINED), source.extension
    _refuse_by_magic(start, extension)
    for magic, found in _MAGIC.items():
        if start.startswith(magic):
            return found
    text = decode_text(start).lstrip("\ufeff \t\r\n")
    is_empty = source.size <= _BYTES_EXAMINED and not text.strip(PADDING)
    if is_empty and _EXTENSIONS.get(extension) != "jsonl":  # An export may have no games.
        raise NoGameFileError(Message("file-empty", "it is empty"))
    if not is_text(text) and yixin.is_pos(start):
        return "pos"
    if signed := _by_signature(text):
        return signed
    for found, layout in _LAYOUTS.items():
        if layout.match(text.rstrip()):
            return found
    if extension in _EXTENSIONS and (chosen_by_user or extension != ".json"):
        return _EXTENSIONS[extension]
    if link.carries_moves(text):
        return "link"
    if _CSV_EXPORT.search(text):
        raise NoGameFileError(
            Message(
                "csv-not-importable", "a CSV export is for spreadsheets: import the .jsonl export"
            )
        )
    is_list = is_text(text) and move_list.holds_moves(text)
    if extension in _UNREAD_GAMES_BY_EXTENSION and not (is_list and source.options.game):
        raise FormatError(_unread(_UNREAD_GAMES_BY_EXTENSION[extension]))
    is_named_as_list = extension == ".txt" and source.options.game is not None
    if not (chosen_by_user or is_named_as_list or (is_list and extension in ("", ".txt"))):
        raise NoGameFileError(Message("no-game-file", "it is no game file"))
    if text.startswith("<"):
        raise FormatError(_unread(Message("format-markup", "a web page or other XML")))
    return None


def _by_signature(text: str) -> Format | None:
    starts = {
        found: match.start()
        for found, signature in _SIGNATURES.items()
        if (match := signature.search(text))
    }
    return min(starts, key=starts.__getitem__, default=None)


def _refuse_by_magic(start: bytes, extension: str) -> None:
    for magic, kind in _UNREAD_GAMES_BY_MAGIC.items():
        if start.startswith(magic):
            raise FormatError(_unread(kind))
    if start.startswith(b"ustar", _TAR_MAGIC_OFFSET):
        raise FormatError(_unread(_OTHER_ARCHIVE))
    for magic, kind in _OTHER_FILES_BY_MAGIC.items():
        if start.startswith(magic):
            may_hold_games = kind is _OTHER_ARCHIVE
            raise (FormatError if may_hold_games else NoGameFileError)(_unread(kind))
    if extension in _ZIPPED_DOCUMENTS:
        raise NoGameFileError(_unread(_DOCUMENT))


def _unread(kind: Message) -> Message:
    return Message(
        "unread-format",
        "it is {kind}, which Noughts does not read: give it SGF, PSQ or a list of moves",
        kind=kind,
    )
