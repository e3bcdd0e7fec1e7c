"""Fills an empty database from the rows that were found in a damaged one."""

from collections import defaultdict
from dataclasses import dataclass, field

from noughts.match import HistoryEntry, Record, name_key
from noughts.store import ratings
from noughts.store.account_rows import insert_account, new_visitor_key
from noughts.store.database import Database
from noughts.store.game_rows import insert_entry, insert_game, parse_record
from noughts.store.game_writer import Owners
from noughts.store.rows import NOT_RESUMABLE, VISITOR_KEY_PREFIX, AccountRow
from noughts.store.salvage.found_rows import FoundEntry, FoundRows
from noughts.store.schema import GUEST_ID


@dataclass(slots=True)
class SalvageCounts:
    accounts: int = 0
    games: int = 0
    notes: int = 0
    games_lost: int = 0
    notes_lost: int = 0
    games_without_entry: int = 0
    """Recovered games whose owner had to be told from the players' names. They are unrated."""
    accounts_remade: list[str] = field(default_factory=list)
    """Accounts whose own row was lost, but whose games name them. They have no password."""


def rebuild(database: Database, found: FoundRows) -> SalvageCounts:
    with database.transaction():
        return _Rebuild(database, found).run()


class _Rebuild:
    def __init__(self, database: Database, found: FoundRows) -> None:
        self._db, self._found, self._counts = database, found, SalvageCounts()
        self._account_by_key: dict[str, int] = {}
        self._visitor_ids = found.visitor_ids()
        self._visitor_names: set[str] = set()
        """As keys. Such a name on a seat does not tell whose seat it is."""
        self._new_account_ids = {GUEST_ID: GUEST_ID}
        """By an account's id in the old file."""
        self._histories: set[tuple[int, str]] = set()
        """The account and the uid of each entry that has been written."""
        self._rated: set[tuple[int, str]] = set()
        self._entries: dict[int, list[FoundEntry]] = defaultdict(list)
        for entry in found.entries:
            self._entries[entry.game_id].append(entry)

    def run(self) -> SalvageCounts:
        for table, last_id in self._found.last_ids.items():  # ids are never given out twice
            self._db.execute("INSERT INTO sqlite_sequence VALUES (?, ?)", [table, last_id])
        for account in self._found.accounts:
            self._copy_account(account)
        self._copy_games()
        self._copy_notes()
        for account_id, game in self._rated:
            ratings.recompute_from(self._db, account_id, game, ratings.BEGINNING)
        return self._counts

    def _copy_account(self, account: AccountRow) -> None:
        if account.id in self._visitor_ids and not account.key.startswith(VISITOR_KEY_PREFIX):
            account = account._replace(key=new_visitor_key())
        sql = "INSERT OR IGNORE INTO accounts VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
        if self._db.execute(sql, account).rowcount:
            self._new_account_ids[account.id] = account.id
            if account.key.startswith(VISITOR_KEY_PREFIX):
                self._visitor_names.add(name_key(account.name))
            else:
                self._account_by_key[account.key] = account.id
            self._counts.accounts += 1

    def _copy_games(self) -> None:
        copied_ids: set[int] = set()
        without_entry: list[tuple[int, Record]] = []
        shared: list[tuple[int, Record]] = []
        for game_id, text in self._found.records:
            if record := parse_record(text):
                entries = [each for each in self._entries[game_id] if _agree(each, record)]
                if entries and game_id not in copied_ids:
                    self._copy_game(game_id, record, entries)
                    copied_ids.add(game_id)
                    if _had_two_owners(record, self._entries[game_id]):
                        shared.append((game_id, record))
                else:
                    without_entry.append((game_id, record))
        for game_id, record in shared:  # one of the two entries may have been lost
            self._add_entries(self._named_in(record), game_id, record)
        for game_id, record in without_entry:
            self._copy_game_by_names(game_id, record)
            copied_ids.add(game_id)
        known_ids = self._found.game_ids | {entry.game_id for entry in self._found.entries}
        self._counts.games_lost = len(known_ids - copied_ids)

    def _copy_game(self, game_id: int, record: Record, entries: list[FoundEntry]) -> None:
        insert_game(self._db, record, game_id)
        self._counts.games += 1
        for found in entries:
            is_rated = found.seat is not None and record.ending
            entry = HistoryEntry(record, found.seat, found.against if is_rated else None)
            resumable = NOT_RESUMABLE if record.ending else found.resumable
            self._add_entry(self._owner_of(found, record), game_id, entry, resumable)

    def _copy_game_by_names(self, old_id: int, record: Record) -> None:
        """Each account that the game names gets it. If there is none, the guest does."""
        owners = self._named_in(record)
        if not owners:
            first = record.seats[0]
            owners[GUEST_ID] = None if first.name else 0
        if all((account, record.uid) in self._histories for account in owners):
            return
        id_is_taken = self._db.query_one("SELECT 1 FROM games WHERE id = ?", [old_id])
        game_id = insert_game(self._db, record, None if id_is_taken else old_id)
        self._add_entries(owners, game_id, record)
        self._counts.games += 1
        self._counts.games_without_entry += 1

    def _named_in(self, record: Record) -> Owners:
        owners: Owners = {}
        for index, seat in enumerate(record.seats):
            key = name_key(seat.name)
            account = self._account_by_key.get(key)
            if account and not seat.bot and key not in self._visitor_names:
                owners.setdefault(account, index)
        return owners

    def _add_entries(self, owners: Owners, game_id: int, record: Record) -> None:
        for account, seat in owners.items():
            self._add_entry(account, game_id, HistoryEntry(record, seat), NOT_RESUMABLE)

    def _add_entry(self, account: int, game_id: int, entry: HistoryEntry, resumable: int) -> None:
        if (account, entry.record.uid) in self._histories:
            return
        self._histories.add((account, entry.record.uid))
        insert_entry(self._db, account, game_id, entry, resumable)
        if entry.against:
            self._rated.add((account, entry.record.game.key))

    def _owner_of(self, entry: FoundEntry, record: Record) -> int:
        """If the entry's account was not found, the name on its seat says whose it is."""
        if entry.account not in self._new_account_ids and entry.seat is not None:
            name = record.seats[entry.seat].name
            if name and entry.account in self._visitor_ids:
                self._remake_visitor(entry.account, name)
            else:
                owner = self._account_named(name) if name else GUEST_ID
                self._new_account_ids[entry.account] = owner
        return self._new_account_ids.get(entry.account, GUEST_ID)

    def _remake_visitor(self, old_id: int, name: str) -> None:
        """It keeps its id, by which its devices know it."""
        id_is_taken = self._db.query_one("SELECT 1 FROM accounts WHERE id = ?", [old_id])
        self._new_account_ids[old_id] = insert_account(
            self._db, name, visitor=True, account_id=None if id_is_taken else old_id
        )
        self._visitor_names.add(name_key(name))
        self._counts.accounts_remade.append(name)

    def _account_named(self, name: str) -> int:
        key = name_key(name)
        if key not in self._account_by_key:
            self._account_by_key[key] = insert_account(self._db, name)
            self._counts.accounts_remade.append(name)
        return self._account_by_key[key]

    def _copy_notes(self) -> None:
        self._counts.notes_lost = self._found.damaged_notes
        sql = "INSERT OR IGNORE INTO notes VALUES (?, ?, ?, ?)"
        for note in self._found.notes:
            account = self._new_account_ids.get(note.account)
            row = [account, note.kind, note.key, note.value]
            if account is not None and self._db.execute(sql, row).rowcount:
                self._counts.notes += 1
            else:
                self._counts.notes_lost += 1


def _had_two_owners(record: Record, entries: list[FoundEntry]) -> bool:
    """Between two people, only a game of two accounts on this computer is rated."""
    between_people = not any(seat.bot for seat in record.seats)
    return between_people and (len(entries) > 1 or entries[0].against is not None)


def _agree(entry: FoundEntry, record: Record) -> bool:
    """Whether the entry is this game's, and has its true seat.

    The uid and the result each vouch for that. A result for the other seat speaks against it.
    """
    result = HistoryEntry(record, entry.seat).result
    if entry.result == result:
        return True
    return entry.uid == record.uid and entry.result not in ("won", "drawn", "lost", "over")
