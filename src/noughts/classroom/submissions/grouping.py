"""Works out whose each file in a download is, and what its student called it."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from pathlib import PurePosixPath
from typing import NamedTuple

from noughts.classroom.submissions.bot_search import SOURCE_SUFFIXES
from noughts.classroom.submissions.files import Entry, unsafe_path
from noughts.classroom.submissions.names import (
    Student,
    assignment_prefix,
    before_resubmission,
    parse_name,
    shown_name,
)
from noughts.classroom.submissions.python_files import BOT_STEMS, has_choose, without_helpers
from noughts.formats.decoding import decode_text
from noughts.i18n import Message, NoughtsError, printable

_LOOSE_SUFFIXES = {".py", ".zip", ".ipynb", ".7z", ".rar", *SOURCE_SUFFIXES}


class Grouping(NamedTuple):
    files: dict[Student, list[Entry]]
    """Each path is now within the student's own folder."""
    notes: list[Message]
    """One for each file that was left out."""


def group_by_student(download: str, entries: Sequence[Entry]) -> Grouping:
    """`download` is the name of the folder or zip that the entries are in."""
    grouping = Grouping(defaultdict(list), [unsafe_path(e) for e in entries if e.is_unsafe])
    safe = [entry.renamed(*entry.parts) for entry in entries if not entry.is_unsafe]
    download, entries = _without_wrappers(download, safe)
    others = _take_named_by_system(entries, grouping)
    in_folders = [entry for entry in others if _is_in_folder(entry)]
    prefix = assignment_prefix(download, sorted({entry.parts[0] for entry in in_folders}))
    for entry in in_folders:
        folder, *rest = entry.parts
        student = Student(shown_name(folder.removeprefix(prefix) or folder))
        grouping.files[student] += [entry.renamed(*rest)] if rest else []
    _take_loose([entry for entry in others if not _is_in_folder(entry)], grouping)
    return grouping


def _is_in_folder(entry: Entry) -> bool:
    return len(entry.parts) > 1 or entry.chunks is None


def _without_wrappers(download: str, entries: list[Entry]) -> tuple[str, list[Entry]]:
    """Goes down through folders that hold nothing but the class."""
    while len(names := {entry.parts[0] for entry in entries}) == 1:
        (name,) = names
        inside = [entry.renamed(*entry.parts[1:]) for entry in entries if len(entry.parts) > 1]
        has_bot = any(entry.name == f"{stem}.py" for entry in inside for stem in BOT_STEMS)
        if not inside or has_bot or parse_name(name) or _is_one_students(inside):
            break
        download, entries = name, inside
    return download, entries


def _is_one_students(entries: Sequence[Entry]) -> bool:
    """Whether the only bot among them is at the top, under a name that its student gave it."""
    python = [entry for entry in entries if entry.chunks and _suffix(entry) == ".py"]
    if all(map(_is_in_folder, python)):
        return False
    bots = [entry for entry in python if has_choose(_start_of(entry))]
    return len(bots) == 1 and len(bots[0].parts) == 1 and not parse_name(bots[0].name)


def _take_named_by_system(entries: Sequence[Entry], grouping: Grouping) -> list[Entry]:
    """Takes the files that Moodle or Canvas has named, and returns the others."""
    named = [(parse_name(entry.parts[0]), entry) for entry in entries]
    files = defaultdict[Student, dict[tuple[str, ...], Entry]](dict)
    owned = [(name, entry) for name, entry in named if name]
    late = {name.student.id for name, _ in owned if name.student.late}
    # By a student's id and a file's first name, the name and entry of its latest upload so far.
    uploads: dict[tuple[str, str], tuple[str, Entry]] = {}
    for name, entry in sorted(owned, key=lambda pair: pair[0].upload):
        own = files[name.student._replace(late=name.student.id in late)]
        first_name = before_resubmission(name.file) if name.upload else name.file
        # Data keeps both names, since part-1.json may be what its student called it.
        is_code = PurePosixPath(name.file).suffix.lower() in _LOOSE_SUFFIXES
        if is_code and (earlier := uploads.get((name.student.id, first_name))):
            # It is kept, since task-1.py and task-2.py may be two files and not two versions.
            own.setdefault((earlier[0],), earlier[1].renamed(earlier[0]))
        if name.upload:
            uploads[name.student.id, first_name] = name.file, entry
        for file in {first_name} if is_code else {first_name, name.file}:
            if parts := tuple(filter(None, (file, *entry.parts[1:]))):
                own[parts] = entry.renamed(*parts)
    for student, own in files.items():
        grouping.files[student] += own.values()
    return [entry for name, entry in named if not name]


def _take_loose(entries: Sequence[Entry], grouping: Grouping) -> None:
    """Each program is a student's. It gets a copy of any other loose file that it mentions."""
    sources = {entry.name: _start_of(entry) for entry in entries if _suffix(entry) == ".py"}
    helpers = sources.keys() - without_helpers(sources)
    programs = [e for e in entries if _suffix(e) in _LOOSE_SUFFIXES and e.name not in helpers]
    shared, used = [entry for entry in entries if entry not in programs], set()
    for program in programs:
        texts = [sources.get(program.name, ""), *(sources[name] for name in helpers)]
        wanted = [e for e in shared if e.name in helpers or any(e.name in text for text in texts)]
        student = Student(shown_name(PurePosixPath(program.name).stem))
        grouping.files[student] += [program, *wanted]
        used.update(wanted)
    for entry in shared:
        if entry not in used:
            file = printable(entry.name)
            note = Message("file-of-nobody", "{file} is no student's, and was left out", file=file)
            grouping.notes.append(note)


def _suffix(entry: Entry) -> str:
    return PurePosixPath(entry.name).suffix.lower()


def _start_of(entry: Entry) -> str:
    """A file that cannot be read is reported when it is copied."""
    assert entry.chunks
    with suppress(NoughtsError, OSError):
        return decode_text(next(iter(entry.chunks()), b""))
    return ""
