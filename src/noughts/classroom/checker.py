"""Finds out how good a bot is: on nine cells, by trying every line of play against it."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from noughts.classroom.arena import play_round_robin
from noughts.classroom.bot_game import GameResult
from noughts.engine import Budget, solver_for
from noughts.i18n import NO_MESSAGE, Message
from noughts.players import LEVELS, ForfeitError, Opponent
from noughts.players.external import ExternalBot
from noughts.rules import Game, Side, State

MOST_CELLS = 9
SAMPLES = 25
_FIRST_SAMPLES = 3
Moves = tuple[int, ...]


@dataclass(slots=True)
class CheckReport:
    positions: int = 0
    random: bool = False
    sampled: bool = False
    """Whether its choices are known only by asking it again and again."""
    missed_wins: int = 0
    """Positions in which it could force a win, and may play a move that gives that up."""
    lost: Moves | None = None
    """The shortest game that it loses."""
    side: Side = "X"
    """The side that it has there."""
    fault: Message = NO_MESSAGE
    """If so, `lost` leads to the position where it went wrong."""


def check_every_line(game: Game, bot: Opponent, seconds: float, rng: Random) -> CheckReport:
    try:
        report = _search_breadth_first(game, bot, seconds, rng, _FIRST_SAMPLES)
        if report.random and isinstance(bot, ExternalBot) and not report.fault:
            first, report = report, _search_breadth_first(game, bot, seconds, rng, SAMPLES)
            if first.lost and (
                report.lost is None or (len(first.lost) < len(report.lost) and not report.fault)
            ):
                report.lost, report.side = first.lost, first.side
            report.random = report.sampled = True
    finally:
        bot.close()
    return report


def _search_breadth_first(
    game: Game, bot: Opponent, seconds: float, rng: Random, samples: int
) -> CheckReport:
    """Breadth first, so the first loss found is the shortest."""
    report, seen = CheckReport(), set()
    pending = deque[tuple[State, Side, Moves]]([(game.start, "X", ()), (game.start, "O", ())])
    while pending:
        state, side, line = pending.popleft()
        if (state, side) in seen:
            continue
        seen.add((state, side))
        if state.outcome:
            if state.outcome.winner not in (None, side) and report.lost is None:
                report.lost, report.side = line, side
            continue
        moves = state.legal_moves
        if state.turn == side:
            try:
                moves = _moves_chosen(bot, state, seconds, rng, samples)
            except ForfeitError as error:
                report.lost, report.side, report.fault = line, side, error.message
                break
            solver = solver_for(state, Budget())
            report.positions += 1
            report.random |= len(moves) > 1
            if solver.value()[0] == "win":
                report.missed_wins += any(solver.result_of(cell) != "win" for cell in moves)
        pending += [(state.after(cell), side, (*line, cell)) for cell in moves]
    return report


def _moves_chosen(
    bot: Opponent, state: State, seconds: float, rng: Random, samples: int
) -> list[int]:
    if isinstance(bot, ExternalBot):
        return sorted({bot.choose(state, rng, Budget(seconds)) for _ in range(samples)})
    return sorted(bot.move_probabilities(state, Budget()))


def against_levels(
    game: Game, bot: Opponent, pairs: int, seconds: float, rng: Random
) -> Iterator[GameResult]:
    """The levels are entrants 0 to 4, and the bot is 5."""
    meetings = [(level.number, len(LEVELS)) for level in LEVELS]
    return play_round_robin(game, [*LEVELS, bot], pairs, seconds, rng, meetings=meetings)


def shares_by_level(games: list[GameResult]) -> list[float]:
    met = [[g for g in games if level.number in (g.x, g.o)] for level in LEVELS]
    return [sum(game.points(len(LEVELS)) for game in some) / len(some) for some in met]


def level_matched(shares: list[float]) -> int | None:
    """The highest level that it holds its own against, like all those below; None for none."""
    held = next((level for level, share in enumerate(shares) if share < 0.4), len(shares))
    return held - 1 if held else None
