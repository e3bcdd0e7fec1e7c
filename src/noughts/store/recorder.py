"""Decides when, and for whom, the games of one match are saved."""

from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from noughts.i18n import Message, NoughtsError
from noughts.match import Record
from noughts.store.account_rows import GUEST, Account
from noughts.store.accounts import Accounts
from noughts.store.database import Database
from noughts.store.errors import StoreError
from noughts.store.game_writer import GameWriter, Owners, SavedGame
from noughts.store.games import Games


class GameRecorder:
    """Saves every move. Once a game has been saved as finished, it is never written again.

    It never raises while a game is on: if the store fails it warns once, and keeps trying.
    """

    def __init__(self, database: Database, user: Account, warn: Callable[[Message], None]) -> None:
        self._db, self._user, self._warn = database, user, warn
        self._owners: Owners = {}
        self._saved: SavedGame | None = None
        self._remote = self._practising = False
        self._resumed_uid = ""
        self._warned = False

    def begin(self, record: Record, partner: Account | None = None) -> Record:
        """The record with the people's names. The user has the first seat."""
        owners: Owners = {self._user.id: None}
        for seat, account in enumerate((self._user, partner)):
            if account and not record.seats[seat].bot:
                owners[account.id] = seat
                record = record.with_name(seat, (self._current(account.id) or account).name)
        self._start(owners)
        return record

    def begin_practice(self, record: Record) -> Record:
        """It is not saved. A rematch from the empty board is an ordinary game."""
        record = self.begin(record)
        self._practising = True
        return record

    def begin_remote(self, seat: int) -> None:
        """For games that another machine runs, and that therefore cannot be resumed here."""
        self._start({self._user.id: seat}, remote=True)

    def resume(self, game_id: int | None = None) -> Record:
        """One of the user's games: by default, the latest unfinished one."""
        games = Games(self._db, self._user.id)
        with self._db.transaction():
            entry = games.latest_resumable() if game_id is None else games.get(game_id)
            if entry is None or not entry.resumable:
                raise NoughtsError(
                    Message("nothing-to-resume", "there is no unfinished game to resume")
                )
            writer = GameWriter(self._db, resumable=True)
            self._start(writer.owners_of(entry.id))
            self._saved, self._resumed_uid = (
                writer.find(self._user.id, entry.record.uid),
                entry.record.uid,
            )
        return entry.record

    def account_at(self, record: Record, seat: int) -> Account:
        """Whose game this is at a seat, as they are now. The guest stands for any stranger."""
        for account_id, own_seat in self._owners_for(record).items():
            if own_seat == seat:
                return self._current(account_id) or GUEST
        return GUEST

    def id_of(self, record: Record) -> int | None:
        """The game's id in the history, once it has been saved."""
        saved = self._saved
        return saved.game_id if saved and saved.record.uid == record.uid else None

    def with_stored_help(self, record: Record) -> Record:
        """Marked as helped if, by its last save, the coach had been asked about it elsewhere."""
        saved = self._saved
        if saved and saved.helped and saved.record.uid == record.uid and not record.helped:
            return replace(record, helped=True)
        return record

    def is_practice(self, record: Record) -> bool:
        return self._practising and not record.is_unaided

    def users_seat(self, record: Record) -> int | None:
        return self._owners_for(record).get(self._user.id)

    def is_between_accounts(self, record: Record) -> bool:
        owners = self._owners_for(record)
        return len(owners) == 2 and GUEST.id not in owners

    def save(self, record: Record) -> None:
        self._practising = self.is_practice(record)
        if self._practising or (self._saved and _adds_nothing(record, self._saved.record)):
            return
        try:
            with self._db.transaction():
                saved = self._write(record)
            self._saved = saved
        except StoreError as error:
            self._warn_once(error)

    def _start(self, owners: Owners, *, remote: bool = False) -> None:
        self._owners, self._remote, self._saved, self._resumed_uid = owners, remote, None, ""
        self._practising = False
        try:
            self._db.check()  # so that a warning comes before the first move
        except StoreError as error:
            self._warn_once(error)

    def _current(self, account_id: int) -> Account | None:
        with suppress(StoreError):  # saving warns
            return Accounts(self._db).by_id(account_id)
        return None

    def _owners_for(self, record: Record) -> Owners:
        """A second player's login lasts for a resumed game, but not for the games after it."""
        if self._resumed_uid in ("", record.uid):
            return self._owners
        return {self._user.id: self._owners.get(self._user.id)}

    def _write(self, record: Record) -> SavedGame | None:
        writer, saved = GameWriter(self._db, resumable=not self._remote), self._saved
        if saved and saved.record.uid != record.uid:
            writer.abandon(saved)  # the players have gone on to another game
            saved = None
        if saved is None and self._remote:  # the user may have joined this game before
            saved = writer.find_latest_copy(self._user.id, record.uid)
            if saved and _adds_nothing(record, saved.record):
                return saved
        owners = self._owners_for(record)
        if saved is None:
            played = record.ending or (record.moves and not record.awaits_first_move)
            return writer.insert(record, owners) if played else None
        # Where another process has played on from the same place, each line becomes a game of its
        # own. So does play after a result, for which the first release's server keeps the uid.
        if saved.record.ending or not (self._remote or writer.is_unchanged(saved)):
            copy = replace(record, helped=record.helped or writer.is_helped(saved))
            return writer.insert(copy, owners, writer.uid_for_copy(saved))
        return writer.update(saved, record)

    def _warn_once(self, error: StoreError) -> None:
        if not self._warned:
            self._warned = True
            self._warn(not_saving(error.message))


def not_saving(cause: Message) -> Message:
    return Message("not-saving", "games are not being saved, because {cause}", cause=cause)


def _adds_nothing(record: Record, saved: Record) -> bool:
    """Stepping back through a finished game adds nothing, until a move is played from there."""
    if not saved.ending:
        return record == saved
    if record.moves != saved.moves[: len(record.moves)]:
        return False
    if record.ending:
        return record.uid == saved.uid and record.ending == saved.ending
    return record.undone
