"""Builds a record from the moves in another program's file, and checks them on the way."""

import hashlib

from msgspec.structs import replace

from noughts.formats.errors import FormatError, error_at, errors_at
from noughts.i18n import Message
from noughts.match import Ending, Record, Seat, cleaned_name
from noughts.rules import Game

UID_LENGTH = 32


class RecordBuilder:
    def __init__(self, game: Game) -> None:
        self._game, self._state = game, game.start_of_match(game.start)
        self._moves: list[int] = []
        self._spent_ms: list[int] = []

    @property
    def move_count(self) -> int:
        return len(self._moves)

    def play(self, move: str, spent_ms: int = 0) -> None:
        with errors_at(self._next_move_place()):
            cell = self._game.parse_move(move)
            self._state = self._state.after(cell)
        self._moves.append(cell)
        self._spent_ms.append(spent_ms)

    def play_at(self, column: int, row: int, spent_ms: int = 0) -> None:
        """Both count from 0, at the top left."""
        width, height = self._game.layout.width, self._game.layout.height
        if not (0 <= column < width and 0 <= row < height):
            cause = Message(
                "move-off-board",
                "that is off the {width}x{height} board",
                width=width,
                height=height,
            )
            raise error_at(self._next_move_place(), cause)
        self.play(self._game.cell_names[row * width + column], spent_ms)

    def record(
        self, names: tuple[str, str] = ("", ""), stated: Ending | None = None, date: str = ""
    ) -> Record:
        """`stated` is the result that the file gives. It counts where the board shows none."""
        outcome = self._state.outcome
        if outcome and stated and outcome.winner != stated.winner:
            raise FormatError(
                Message("result-disagrees", "the result does not agree with the moves")
            )
        seats = Seat("X", cleaned_name(names[0])), Seat("O", cleaned_name(names[1]))
        record = Record(
            self._game.start,
            seats,
            moves=tuple(self._moves),
            spent_ms=tuple(self._spent_ms),
            ending=Ending.of_position(self._state) or stated,
        )
        return replace(record, uid=_uid(record, stated, date))

    def _next_move_place(self) -> Message:
        return Message("place-move", "move {number}", number=self.move_count + 1)


def _uid(record: Record, stated: Ending | None, date: str) -> str:
    """The same game always gets the same uid, so that importing it twice adds nothing.

    Stored games have uids from this formula, so it is fixed.
    """
    first, second = record.seats
    winner = stated.winner if stated else None
    identity = ascii((record.game.key, record.move_names, first.name, second.name, date, winner))
    return hashlib.sha256(identity.encode()).hexdigest()[:UID_LENGTH]


def check_board(game: Game, width: int, height: int) -> None:
    """The board that a file states must be the game's."""
    layout = game.layout
    if (layout.kind, layout.width, layout.height) != ("flat", width, height):
        raise FormatError(
            Message(
                "board-of-other-size",
                "its board is {width}x{height}, which is not that of {game}",
                width=width,
                height=height,
                game=game.key,
            )
        )
