"""Builds a record from the moves in another program's file, and checks them on the way."""

import hashlib
from collections.abc import Sequence

from msgspec.structs import replace

from noughts.formats.dates import timestamp_of
from noughts.formats.errors import FormatError, error_at, errors_at
from noughts.formats.grid import grid_size, name_at
from noughts.i18n import Message
from noughts.match import Ending, Record, Seat, Swap2, cleaned_name
from noughts.rules import Game, MoveError, Side, State, format_state, game_for

UID_LENGTH = 32
MOST_MOVES = 1000
"""It is more than any board has cells. Only a game whose marks vanish can be longer, and the time
to replay that grows with the square of its length."""
GAME_TOO_LONG = Message("game-too-long", "it is over the limit of {most:,} moves", most=MOST_MOVES)


class RecordBuilder:
    """A forbidden move is no fault in a file: it ends the game, and its player loses."""

    def __init__(self, game: Game, start: State | None = None) -> None:
        self._game, self._start = game, start or game.start
        self._state = game.start_of_match(self._start)
        self._moves: list[int] = []
        self._spent_ms: list[int] = []
        self._forfeit: Ending | None = None
        self._goes_on_after_forbidden_move = False

    @property
    def move_count(self) -> int:
        return len(self._moves)

    @property
    def turn(self) -> Side:
        return self._state.turn

    @property
    def is_over(self) -> bool:
        return self._state.outcome is not None or self._forfeit is not None

    def play(self, move: str, spent_ms: int = 0) -> None:
        if self.move_count >= MOST_MOVES:
            raise FormatError(GAME_TOO_LONG)
        try:
            cell = self._game.parse_move(move)
            if self._forfeit:
                self._goes_on_after_forbidden_move = True
            elif forfeit := Ending.by_forbidden_move(self._state, cell):
                self._forfeit = forfeit
            else:
                self._state = self._state.after(cell)
                self._moves.append(cell)
                self._spent_ms.append(spent_ms)
        except MoveError as error:
            raise error_at(self._next_move_place(), error.message) from None

    def play_all(self, moves: Sequence[str]) -> None:
        """The same as playing each in turn, but quicker where all are legal."""
        space = MOST_MOVES - self.move_count
        try:
            cells = [self._game.cells_by_name[move] for move in moves[:space]]
            self._state = self._game.play_through(self._state, cells)
        except (KeyError, MoveError):
            for move in moves:
                self.play(move)
        else:
            self._moves += cells
            self._spent_ms += [0] * len(cells)
            if len(moves) > space:
                raise FormatError(GAME_TOO_LONG)

    def play_at(self, column: int, row: int, spent_ms: int = 0) -> None:
        """Both count from 0, at the top left."""
        with errors_at(self._next_move_place()):
            name = name_at(self._game, column, row)
        self.play(name, spent_ms)

    def record(
        self,
        names: tuple[str, str] = ("", ""),
        stated: Ending | None = None,
        date: str = "",
        opening: Swap2 | None = None,
    ) -> Record:
        """`names` are those of X and O once any `opening` is over.

        `stated` is the result that the file gives. It counts where the moves show none.
        """
        x, o = Seat("X", cleaned_name(names[0])), Seat("O", cleaned_name(names[1]))
        record = Record(
            self._start,
            (o, x) if opening and opening.changes_sides else (x, o),
            moves=tuple(self._moves),
            spent_ms=tuple(self._spent_ms),
            ending=self._ending(stated),
            opening=opening,
        )
        started = timestamp_of(date)
        return replace(
            record,
            uid=_uid(record, stated, date),
            started=record.started if started is None else started,
        )

    def _ending(self, stated: Ending | None) -> Ending | None:
        shown = self._forfeit or Ending.of_position(self._state)
        # Players who overlook a forbidden move play on, and then it may have decided nothing.
        if shown and shown.forbidden_move is not None and self._goes_on_after_forbidden_move:
            if stated and stated.winner == shown.winner:
                return shown
            why = self._game.why_illegal(self._state, shown.forbidden_move)
            cause = Message("play-after-forbidden", "{why}, and yet the game goes on", why=why)
            raise error_at(self._next_move_place(), cause)
        if (
            stated
            and stated.reason == "forbidden"
            and stated != Ending.by_forbidden_move(self._state)
        ):
            stated = Ending("stated", stated.winner)  # By our rules, that cannot be the reason.
        if shown and stated and shown.winner != stated.winner:
            raise FormatError(
                Message("result-disagrees", "the result does not agree with the moves")
            )
        return shown or stated

    def _next_move_place(self) -> Message:
        return Message("place-move", "move {number}", number=self.move_count + 1)


def _uid(record: Record, stated: Ending | None, date: str) -> str:
    """The same game always gets the same uid, so that importing it twice adds nothing.

    Stored games have uids from this formula, so it is fixed.
    """
    first, second = record.seats
    winner = stated.winner if stated else None
    identity = ascii((record.game.key, record.move_names, first.name, second.name, date, winner))
    if record.start != record.game.start:
        identity += format_state(record.start)
    return hashlib.sha256(identity.encode()).hexdigest()[:UID_LENGTH]


def five_in_a_row(given: Game | None, width: int, height: int, *, exact: bool = False) -> Game:
    """The game of a file that states a board, unless the user has `given` one for that board."""
    game = given or game_for(f"{width}x{height}k5{'-exact' if exact else ''}")
    check_board(game, width, height)
    return game


def check_board(game: Game, width: int, height: int, *, flat_only: bool = True) -> None:
    """The board that a file states must be the game's."""
    if grid_size(game) != (width, height) or (flat_only and game.layout.kind != "flat"):
        raise FormatError(
            Message(
                "board-of-other-size",
                "its board is {width}x{height}, which is not that of {game}",
                width=width,
                height=height,
                game=game.key,
            )
        )
