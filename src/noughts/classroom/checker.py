"""Finds out how good a bot is: on nine cells, by trying every line of play against it."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from noughts.classroom.arena import tournament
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
class Findings:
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


def examine(game: Game, bot: Opponent, seconds: float, rng: Random) -> Findings:
    try:
        findings = _walk(game, bot, seconds, rng, _FIRST_SAMPLES)
        if findings.random and isinstance(bot, ExternalBot) and not findings.fault:
            first, findings = findings, _walk(game, bot, seconds, rng, SAMPLES)
            if first.lost and (
                findings.lost is None
                or (len(first.lost) < len(findings.lost) and not findings.fault)
            ):
                findings.lost, findings.side = first.lost, first.side
            findings.random = findings.sampled = True
    finally:
        bot.close()
    return findings


def _walk(game: Game, bot: Opponent, seconds: float, rng: Random, samples: int) -> Findings:
    """Breadth first, so the first loss found is the shortest."""
    findings, seen = Findings(), set()
    pending = deque[tuple[State, Side, Moves]]([(game.start, "X", ()), (game.start, "O", ())])
    while pending:
        state, side, line = pending.popleft()
        if (state, side) in seen:
            continue
        seen.add((state, side))
        if state.outcome:
            if state.outcome.winner not in (None, side) and findings.lost is None:
                findings.lost, findings.side = line, side
            continue
        moves = state.legal_moves
        if state.turn == side:
            try:
                moves = _moves_chosen(bot, state, seconds, rng, samples)
            except ForfeitError as error:
                findings.lost, findings.side, findings.fault = line, side, error.message
                break
            solver = solver_for(state, Budget())
            findings.positions += 1
            findings.random |= len(moves) > 1
            if solver.value()[0] == "win":
                findings.missed_wins += any(solver.result_of(cell) != "win" for cell in moves)
        pending += [(state.after(cell), side, (*line, cell)) for cell in moves]
    return findings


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
    return tournament(game, [*LEVELS, bot], pairs, seconds, rng, meetings=meetings)


def shares_by_level(games: list[GameResult]) -> list[float]:
    met = [[g for g in games if level.number in (g.x, g.o)] for level in LEVELS]
    return [sum(game.points(len(LEVELS)) for game in some) / len(some) for some in met]


def level_matched(shares: list[float]) -> int | None:
    """The highest level that it holds its own against, like all those below; None for none."""
    held = next((level for level, share in enumerate(shares) if share < 0.4), len(shares))
    return held - 1 if held else None
