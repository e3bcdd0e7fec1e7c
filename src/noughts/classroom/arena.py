"""A round robin of paired games, on every core."""

import multiprocessing
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from dataclasses import dataclass
from itertools import combinations
from random import Random

from noughts.classroom.bot_game import GameResult, play_bot_game, random_opening, result_of
from noughts.engine import usable_cores, warm_up
from noughts.i18n import Message, NoughtsError
from noughts.players import Opponent
from noughts.protocol.opening import OpeningRule
from noughts.rules import Game, game_for

_MOST_PROCESSES = 60  # Windows cannot wait on many more.


@dataclass(frozen=True, slots=True)
class _GamePair:
    """Two games from one opening, with the sides swapped. In Swap2, each player opens one."""

    game: str
    entrants: tuple[int, int]
    players: tuple[Opponent, Opponent]
    opening: list[int]
    seed: float
    seconds: float
    rule: OpeningRule


def play_round_robin(
    game: Game,
    entrants: Sequence[Opponent],
    pairs: int,
    seconds: float,
    rng: Random,
    *,
    opening: Callable[[Game, Random], list[int]] = random_opening,
    meetings: Sequence[tuple[int, int]] = (),
    rule: OpeningRule = "free",
) -> Iterator[GameResult]:
    """Plays `pairs` pairs of games for each meeting, and gives the results in a fixed order.

    A meeting is the indexes of two entrants. By default, every two entrants meet.
    `opening` gives each pair its first moves, unless the `rule` has the players make their own.
    """
    for entrant in entrants:
        entrant.check_plays(game)
    jobs = [
        _GamePair(game.key, (a, b), (entrants[a], entrants[b]), moves, rng.random(), seconds, rule)
        for moves in [opening(game, rng) if rule == "free" else [] for _ in range(pairs)]
        for a, b in meetings or combinations(range(len(entrants)), 2)
    ]
    batches = _in_batches(jobs)
    # Workers are spawned, because forking a process that has threads is unsafe.
    context = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(
        min(usable_cores(), len(batches), _MOST_PROCESSES), context, _exit_on_interrupt
    )
    try:
        for games in pool.map(_play_batch, batches):
            yield from games
    except BrokenExecutor:
        raise NoughtsError(
            Message(
                "arena-process-killed", "a game's process was killed, perhaps for want of memory"
            )
        ) from None
    finally:
        pool.shutdown(cancel_futures=True)


def _exit_on_interrupt() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def _in_batches(pairs: list[_GamePair]) -> list[list[_GamePair]]:
    """One process plays each batch. A meeting with a bot that follows results is one batch."""
    batches: dict[object, list[_GamePair]] = {}
    for index, pair in enumerate(pairs):
        in_order = any(player.follows_results for player in pair.players)
        batches.setdefault(pair.entrants if in_order else index, []).append(pair)
    return list(batches.values())


def _play_batch(pairs: list[_GamePair]) -> list[GameResult]:
    return [result for pair in pairs for result in _play_pair(pair)]


def _play_pair(pair: _GamePair) -> list[GameResult]:
    game, rng, games = game_for(pair.game), Random(pair.seed), []
    warm_up(game)
    for x, o in ((0, 1), (1, 0)):
        players = pair.players[x], pair.players[o]
        try:
            record, fault = play_bot_game(game, players, rng, pair.seconds, pair.opening, pair.rule)
        finally:
            for player in players:
                player.close()
        for seat, player in enumerate(players):
            if player.follows_results:
                player.observe_result(record.moves, record.side_of(seat), record.winning_side)
        games.append(
            result_of(record, fault, pair.entrants[x], pair.entrants[o], len(pair.opening))
        )
    return games
