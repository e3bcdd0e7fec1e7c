"""Adds games from a file to an account's history, without doubling any that it has."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from noughts.i18n import Message, NoughtsError, PluralMessage, Sentences
from noughts.match import HistoryEntry
from noughts.store import ratings
from noughts.store.accounts import Accounts
from noughts.store.database import Database
from noughts.store.errors import DamageError, StoreError
from noughts.store.game_rows import insert_entry, insert_game, read_entry

_GAMES_PER_TRANSACTION = 200  # others may write between transactions


class ImportCounts(NamedTuple):
    added: int
    already_here: int


class ImportStoppedError(NoughtsError):
    """An import did not reach its end. The message says how many games it had stored by then."""


def import_games(db: Database, account: int, entries: Iterable[HistoryEntry]) -> ImportCounts:
    """An import that is stopped keeps what it has stored, and can be finished by repeating it."""
    added, already_here, rated_games, pending = 0, 0, set[str](), iter(entries)
    try:
        if (owner := Accounts(db).stored(account)) and owner.visitor:
            pending = (_with_own_uid(db, account, entry) for entry in pending)
        while batch := list(islice(pending, _GAMES_PER_TRANSACTION)):
            with db.transaction():
                new = [entry for entry in batch if _add_unless_here(db, account, entry)]
            added += len(new)
            already_here += len(batch) - len(new)
            rated_games |= {entry.record.game.key for entry in batch if entry.against}
        for game in rated_games:
            ratings.recompute_from(db, account, game, ratings.BEGINNING)
    except StoreError as error:
        raise ImportStoppedError(_stop_report(error.message, added + already_here)) from None
    return ImportCounts(added, already_here)


def _stop_report(cause: Message, kept: int) -> Message:
    progress = PluralMessage(
        "import-stopped",
        "The import stopped with {count:,} game of the file kept",
        "The import stopped with {count:,} games of the file kept",
        kept,
    )
    advice = Message("import-again", "Once that is put right, importing it again finishes the job")
    return Sentences(progress, cause, advice)


def _with_own_uid(db: Database, account: int, entry: HistoryEntry) -> HistoryEntry:
    """A change of name reaches every game with the same uid, so a visitor may not choose one."""
    import hashlib  # slow to load

    uid = entry.record.uid
    if db.value("SELECT 1 FROM entries WHERE account = ? AND uid = ?", [account, uid]):
        return entry
    own_uid = hashlib.sha256(f"{account} {uid}".encode()).hexdigest()[:32]
    return replace(entry, record=replace(entry.record, uid=own_uid))


def _add_unless_here(db: Database, account: int, entry: HistoryEntry) -> bool:
    """Returns whether the game was added. It replaces a copy that is damaged or less complete."""
    key = [account, entry.record.uid]
    if row := db.query_one("SELECT * FROM entries WHERE account = ? AND uid = ?", key):
        with suppress(DamageError):
            if not _is_more_complete(entry, read_entry(db, row)):
                return False
        db.execute("DELETE FROM entries WHERE account = ? AND uid = ?", key)
        db.execute(
            "DELETE FROM games WHERE id = ?"
            " AND NOT EXISTS (SELECT 1 FROM entries WHERE game_id = id)",
            [row["game_id"]],
        )
    insert_entry(db, account, insert_game(db, entry.record), entry)
    return True


def _is_more_complete(entry: HistoryEntry, stored: HistoryEntry) -> bool:
    """Whether it is the same game played further, or with the seat that SGF leaves out."""
    old, new = stored.record, entry.record
    if (old.game, old.moves) != (new.game, new.moves[: len(old.moves)]):
        return False
    if stored.seat is None and entry.seat is not None:
        return True
    goes_further = (
        new.ending is not None or new.moves != old.moves or len(new.choices) > len(old.choices)
    )
    return stored.seat == entry.seat and old.ending is None and goes_further
