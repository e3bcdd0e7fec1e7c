"""A game that runs in this process."""

from noughts.app.play.game_connection import RATED, UNRATED, GameListener
from noughts.app.play.runner import MatchRunner
from noughts.i18n import Message
from noughts.match import Record
from noughts.protocol.play import GameCommand
from noughts.store import GUEST, GameRecorder


class LocalGame:
    """A `GameConnection` for someone who plays every human seat."""

    remote = False

    def __init__(self, runner: MatchRunner, recorder: GameRecorder | None = None) -> None:
        self._runner, self._recorder = runner, recorder
        self._listener: GameListener | None = None

    def open(self, listener: GameListener) -> None:
        self._listener = listener
        self._runner.attach(listener, self._runner.human_seats)

    def rating_status(self, record: Record) -> Message:
        if not (self._recorder and self._recorder.has_rated_players(record)):
            return UNRATED
        if record.undone:
            return Message("unrated-by-undo", "Unrated, because a move was taken back")
        if record.helped:
            return Message("unrated-by-help", "Unrated, because the coach helped")
        return RATED

    def reward(self, record: Record) -> None:
        return None

    def picture_at(self, record: Record, seat: int) -> str:
        return (self._recorder.account_at(record, seat) if self._recorder else GUEST).picture

    def stored_id(self, record: Record) -> int | None:
        return self._recorder.id_of(record) if self._recorder else None

    def set_paused(self, paused: bool) -> None:
        self._runner.set_paused(paused)

    def send(self, command: GameCommand) -> None:
        if self._listener:
            self._runner.apply(command, self._listener)

    def show_stones(self, shown: bool) -> None:
        """Its views hold messages, which the front end puts into the words that it wants."""
        if self._listener:
            self._runner.resend(self._listener)

    def close(self) -> None:
        self._runner.close()
