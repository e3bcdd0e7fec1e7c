"""Sorts the rows found on a file's pages into our tables, by their shape."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Literal

from msgspec import Struct, structs

from noughts.i18n import NoughtsError
from noughts.match import SeatIndex, Skill
from noughts.protocol import codec
from noughts.store.note_kinds import PROFILE_KIND
from noughts.store.profile_notes import ProfileNote
from noughts.store.rows import (
    A_PERSON_TOOK_PART,
    NOT_RESUMABLE,
    ONLY_COMPUTERS_MOVED,
    AccountRow,
    Count,
    EntryRow,
    NoteRow,
    SkillDeviation,
    SkillMean,
    parse_account,
    parse_row,
    parse_value,
)
from noughts.store.salvage.page_reader import RawRow

_ENTRY_COLUMNS = [field.name for field in structs.fields(EntryRow)]
_ACCOUNT_WIDTH, _NOTE_WIDTH = len(AccountRow._fields), len(structs.fields(NoteRow))
_GAME_WIDTH = 3


class FoundEntry(Struct, frozen=True):
    """The columns of an entry that cannot be worked out again from its game."""

    account: Count
    game_id: Count
    uid: object
    seat: SeatIndex | None
    result: object
    resumable: int
    against: Skill | None


class FoundRows:
    def __init__(self, rows: Iterable[RawRow]) -> None:
        self.accounts: list[AccountRow] = []
        self.records: list[tuple[int, str]] = []
        """Each game's id, and its JSON, which is still unchecked."""
        self.entries: list[FoundEntry] = []
        self.notes: list[NoteRow] = []
        self.last_ids: dict[str, int] = {}
        """By table, the highest id that it has ever given out."""
        self.game_ids: set[int] = set()
        """Every game that is known to have been there, readable or not."""
        self.damaged_notes = 0
        for rowid, columns in rows:
            if rowid is None:
                self._add_index_row(columns)
            elif parse_value(rowid, Count):
                self._add_table_row(rowid, columns)

    def visitor_ids(self) -> set[int]:
        """The accounts whose notes say that they are visitors, even if their rows are lost."""
        visitors = set()
        for note in self.notes:
            with suppress(NoughtsError):
                if note.kind == PROFILE_KIND and codec.decode(note.value, ProfileNote).visitor:
                    visitors.add(note.account)
        return visitors

    def _add_table_row(self, rowid: int, columns: list[object]) -> None:
        """A column that is the rowid, as `id` is, is stored as NULL."""
        if len(columns) == _GAME_WIDTH and columns[0] is None:
            self.game_ids.add(rowid)
            if isinstance(record := columns[-1], str):
                self.records.append((rowid, record))
        elif len(columns) == _ACCOUNT_WIDTH:
            if account := parse_account([rowid, *columns[1:]]):
                self.accounts.append(account)
        elif len(columns) == _NOTE_WIDTH:
            if note := parse_row(columns, NoteRow):
                self.notes.append(note)
            else:
                self.damaged_notes += 1
        elif sequence := parse_row(columns, tuple[Literal["accounts", "games"], Count]):
            table, last_id = sequence
            self.last_ids[table] = last_id

    def _add_index_row(self, columns: list[object]) -> None:
        if len(columns) != len(_ENTRY_COLUMNS):
            return
        # A table WITHOUT ROWID stores the columns of its primary key first.
        key = ["account", "started", "game_id"]
        names = key + [name for name in _ENTRY_COLUMNS if name not in key]
        row = dict(zip(names, columns, strict=True))
        against = row["against_mu"], row["against_sigma"]
        row["against"] = parse_value(against, tuple[SkillMean, SkillDeviation])
        if row["resumable"] not in (ONLY_COMPUTERS_MOVED, A_PERSON_TOOK_PART):
            row["resumable"] = NOT_RESUMABLE
        if entry := parse_value(row, FoundEntry):
            self.entries.append(entry)
