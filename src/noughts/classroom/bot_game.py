"""One game between two computer players, for the arena, the checker and the benchmarks."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from noughts.engine import Budget
from noughts.i18n import NO_MESSAGE, Message
from noughts.match import Match, Record, Seat
from noughts.players import ForfeitError, Opponent
from noughts.protocol.play import GameCommand
from noughts.rules import Game, cells_in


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
        return 0.5 if self.winner is None else float((self.winner == "X") == (entrant == self.x))


def play_bot_game(
    game: Game,
    players: tuple[Opponent, Opponent],
    rng: Random,
    seconds: float,
    opening: Sequence[int] = (),
) -> tuple[Record, Message]:
    """The first player starts. Returns the record, and why the loser forfeited if it did."""
    match, fault = Match(Record(game.start, (Seat("X"), Seat("O")))), NO_MESSAGE
    match.start(now := 0)
    while (turn := match.record.turn) is not None:
        ply, began = len(match.record.moves), time.perf_counter()
        try:
            cell = opening[ply] if ply < len(opening) else None
            if cell is None:
                players[turn].observe_moves(match.record.moves)
                cell = players[turn].choose(match.state, rng, Budget(seconds))
            command = GameCommand("move", game.cell_names[cell])
        except ForfeitError as error:
            command, fault = GameCommand("resign"), error.message
        now += round((time.perf_counter() - began) * 1000)
        match.apply(command, [turn], now)
    return match.record, fault


def result_of(record: Record, fault: Message, x: int, o: int, skipped: int = 0) -> GameResult:
    """`skipped` is how many opening moves were given."""
    times = [record.spent_ms[skipped + (side + skipped) % 2 :: 2] for side in (0, 1)]
    first, second = (sum(ms) / 1000 / max(1, len(ms)) for ms in times)
    winner = record.winning_side
    return GameResult(x, o, tuple(record.move_names), winner, fault, (first, second))


def random_opening(game: Game, rng: Random) -> list[int]:
    """On a large board, two moves, so that bots that never vary still meet many positions."""
    if game.size <= 25:
        return []
    if game.layout.kind == "flat":
        width, (centre,) = game.layout.width, cells_in(game.centres)
        near = [
            cell
            for cell in range(game.size)
            if abs(cell // width - centre // width) <= 3 and abs(cell % width - centre % width) <= 3
        ]
        return rng.sample(near, 2)
    first = rng.choice(game.start.legal_moves)
    return [first, rng.choice(game.start.after(first).legal_moves)]
