"""One game between two computer players, for the arena, the checker and the benchmarks."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from statistics import fmean

from noughts.engine import Budget
from noughts.i18n import NO_MESSAGE, Message
from noughts.match import Match, Record, Seat
from noughts.players import ForfeitError, Opponent
from noughts.protocol.play import GameCommand
from noughts.rules import Game, cells_in

_MOST_CELLS_WITHOUT_OPENING = 25
_OPENING_RADIUS = 3  # On a flat board, the opening is within this many cells of the centre.


@dataclass(frozen=True, slots=True)
class GameResult:
    """A finished game, in a form that can be sent between processes."""

    x: int
    """Who started, as an index into the entrants."""
    o: int
    moves: tuple[str, ...]
    winner: str | None
    fault: Message = NO_MESSAGE
    """Why the loser forfeited, if it did."""
    seconds: tuple[float, float] = (0, 0)
    """The mean time that X took for a move, and O."""

    def points(self, entrant: int) -> float:
        if self.winner is None:
            return 0.5
        winning_entrant = self.x if self.winner == "X" else self.o
        return 1.0 if entrant == winning_entrant else 0.0


def play_bot_game(
    game: Game,
    players: tuple[Opponent, Opponent],
    rng: Random,
    seconds: float,
    opening: Sequence[int] = (),
) -> tuple[Record, Message]:
    """The first player starts. Returns the record, and why the loser forfeited if it did."""
    match, fault = Match(Record(game.start, (Seat("X"), Seat("O")))), NO_MESSAGE
    now = 0
    match.start(now)
    while (turn := match.record.turn) is not None:
        ply, began = len(match.record.moves), time.perf_counter()
        try:
            if ply < len(opening):
                cell = opening[ply]
            else:
                players[turn].observe_moves(match.record.moves)
                cell = players[turn].choose(match.state, rng, Budget(seconds))
            command = GameCommand("move", game.cell_names[cell])
        except ForfeitError as error:
            command, fault = GameCommand("resign"), error.message
        now += round((time.perf_counter() - began) * 1000)
        match.apply(command, [turn], now)
    return match.record, fault


def result_of(record: Record, fault: Message, x: int, o: int, opening_plies: int = 0) -> GameResult:
    """The moves of the opening were given, so they do not count towards the mean times."""

    def mean_seconds(seat: int) -> float:
        plies = range(opening_plies, len(record.moves))
        spent_ms = [record.spent_ms[ply] for ply in plies if record.mover(ply) == seat]
        return fmean(spent_ms) / 1000 if spent_ms else 0

    seconds = mean_seconds(0), mean_seconds(1)
    return GameResult(x, o, tuple(record.move_names), record.winning_side, fault, seconds)


def random_opening(game: Game, rng: Random) -> list[int]:
    """Two moves on a large board, so that even bots that never vary play different games."""
    if game.size <= _MOST_CELLS_WITHOUT_OPENING:
        return []
    if game.layout.kind == "flat":
        width, (centre,) = game.layout.width, cells_in(game.centres)
        near = [
            cell
            for cell in range(game.size)
            if abs(cell // width - centre // width) <= _OPENING_RADIUS
            and abs(cell % width - centre % width) <= _OPENING_RADIUS
        ]
        return rng.sample(near, 2)
    first = rng.choice(game.start.legal_moves)
    return [first, rng.choice(game.start.after(first).legal_moves)]
