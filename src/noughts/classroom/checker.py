"""Finds out how good a bot is: on nine cells, by trying every line of play against it."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random
from statistics import fmean

from noughts.classroom.arena import play_round_robin
from noughts.classroom.bot_game import GameResult
from noughts.engine import Budget, solver_for
from noughts.i18n import NO_MESSAGE, Message
from noughts.players import LEVELS, ForfeitError, Opponent
from noughts.players.external import ExternalBot
from noughts.rules import Game, Side, State

_MOST_CELLS = 9
SAMPLES = 25
_FIRST_SAMPLES = 3
_SHARE_TO_MATCH = 0.4
_BOT_ENTRANT = len(LEVELS)

Moves = tuple[int, ...]


@dataclass(frozen=True, slots=True)
class CheckReport:
    positions: int = 0
    """How many positions the bot was asked about."""
    random: bool = False
    """Whether it has more than one move in some position."""
    sampled: bool = False
    """Whether its moves were found by asking it many times, so that a rare one may be missing."""
    missed_wins: int = 0
    """Positions in which it could force a win, and may play a move that gives that up."""
    lost: Moves | None = None
    """The shortest game that it loses. After a fault, the moves that lead to the fault."""
    side: Side = "X"
    """The side that it has in that game."""
    fault: Message = NO_MESSAGE
    """Why it failed to move, if it did."""


def can_try_every_line(game: Game) -> bool:
    """Where marks leave the board, even nine cells have too many positions to ask a bot about."""
    return game.size <= _MOST_CELLS and game.most_marks is None


def check_every_line(game: Game, bot: Opponent, seconds: float, rng: Random) -> CheckReport:
    """An external bot whose answers vary is checked again, with more samples."""
    try:
        first = _search_breadth_first(game, bot, seconds, rng, _FIRST_SAMPLES)
        if first.fault or not first.random or not isinstance(bot, ExternalBot):
            return first
        second = _search_breadth_first(game, bot, seconds, rng, SAMPLES)
    finally:
        bot.close()
    report = replace(second, random=True, sampled=True)
    if first.lost and not second.fault and (not second.lost or len(first.lost) < len(second.lost)):
        return replace(report, lost=first.lost, side=first.side)
    return report


def _search_breadth_first(
    game: Game, bot: Opponent, seconds: float, rng: Random, samples: int
) -> CheckReport:
    """Tries every move against the bot, from both sides. The first loss found is the shortest."""
    report, seen = CheckReport(), set()
    pending = deque[tuple[State, Side, Moves]]([(game.start, "X", ()), (game.start, "O", ())])
    while pending:
        state, side, line = pending.popleft()
        if (state, side) in seen:
            continue
        seen.add((state, side))
        if state.outcome:
            if state.outcome.winner not in (None, side) and report.lost is None:
                report = replace(report, lost=line, side=side)
            continue
        moves = state.legal_moves
        if state.turn == side:
            try:
                moves = _moves_chosen(bot, state, seconds, rng, samples)
            except ForfeitError as error:
                return replace(report, lost=line, side=side, fault=error.message)
            report = replace(report, positions=report.positions + 1)
            if len(moves) > 1:
                report = replace(report, random=True)
            if _gives_up_win(state, moves):
                report = replace(report, missed_wins=report.missed_wins + 1)
        pending += [(state.after(cell), side, (*line, cell)) for cell in moves]
    return report


def _gives_up_win(state: State, moves: list[int]) -> bool:
    solver = solver_for(state, Budget())
    result, _ = solver.value()
    return result == "win" and any(solver.result_of(cell) != "win" for cell in moves)


def _moves_chosen(
    bot: Opponent, state: State, seconds: float, rng: Random, samples: int
) -> list[int]:
    if isinstance(bot, ExternalBot):
        return sorted({bot.choose(state, rng, Budget(seconds)) for _ in range(samples)})
    return sorted(bot.move_probabilities(state, Budget()))


def against_levels(
    game: Game, bot: Opponent, pairs: int, seconds: float, rng: Random
) -> Iterator[GameResult]:
    """In the results, each level is the entrant of its number, and the bot comes after them."""
    meetings = [(level.number, _BOT_ENTRANT) for level in LEVELS]
    return play_round_robin(game, [*LEVELS, bot], pairs, seconds, rng, meetings=meetings)


def shares_by_level(games: list[GameResult]) -> list[float]:
    """The bot's share of the points against each level, given the results of `against_levels`."""
    return [
        fmean(game.points(_BOT_ENTRANT) for game in games if level.number in (game.x, game.o))
        for level in LEVELS
    ]


def level_matched(shares: list[float]) -> int | None:
    """The highest level such that the bot took enough points from it and from all below it."""
    matched = None
    for level, share in enumerate(shares):
        if share < _SHARE_TO_MATCH:
            break
        matched = level
    return matched
