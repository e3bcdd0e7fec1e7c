"""Builds a record out of what another program's file says."""

import hashlib

from msgspec.structs import replace

from noughts.formats.decoding import FormatError
from noughts.i18n import Message
from noughts.match import Ending, Record, Seat, cleaned_name
from noughts.rules import Game, MoveError


class RecordBuilder:
    def __init__(self, game: Game) -> None:
        self.state = game.start
        self._moves: list[int] = []
        self._spent_ms: list[int] = []

    def play(self, move: str, place: Message, spent_ms: int = 0) -> None:
        try:
            cell = self.state.game.parse_move(move)
            self.state = self.state.after(cell)
        except MoveError as error:
            raise FormatError(
                Message(
                    "at-place-and-move",
                    "{place}, move {number}: {cause}",
                    place=place,
                    number=len(self._moves) + 1,
                    cause=error.message,
                )
            ) from None
        self._moves.append(cell)
        self._spent_ms.append(spent_ms)

    def play_at(self, column: int, row: int, place: Message, spent_ms: int = 0) -> None:
        """Both count from 0, at the top left."""
        game = self.state.game
        width, height = game.layout.width, game.layout.height
        if not (0 <= column < width and 0 <= row < height):
            number = len(self._moves) + 1
            raise FormatError(
                Message(
                    "move-off-board",
                    "{place}, move {number}: that is off the {width}x{height} board",
                    place=place,
                    number=number,
                    width=width,
                    height=height,
                )
            )
        self.play(game.cell_names[row * width + column], place, spent_ms)

    def record(
        self, names: tuple[str, str] = ("", ""), stated: Ending | None = None, date: str = ""
    ) -> Record:
        """The board decides the result, where it can. The same game always gets the same uid."""
        game, outcome = self.state.game, self.state.outcome
        seats = Seat("X", cleaned_name(names[0])), Seat("O", cleaned_name(names[1]))
        record = Record(game.start, seats, moves=tuple(self._moves), spent_ms=tuple(self._spent_ms))
        identity = ascii(
            (
                game.key,
                record.move_names,
                seats[0].name,
                seats[1].name,
                date,
                stated and stated.winner,
            )
        )
        return replace(
            record,
            ending=Ending("board", outcome.winner) if outcome else stated,
            uid=hashlib.sha256(identity.encode()).hexdigest()[:32],
        )


def check_board(game: Game, width: int, height: int) -> Game:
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
    return game
