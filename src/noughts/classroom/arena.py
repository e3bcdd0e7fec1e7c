"""A round robin of paired games, on every core."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from dataclasses import dataclass
from itertools import combinations
from random import Random

from noughts.classroom.bot_game import GameResult, play_bot_game, random_opening, result_of
from noughts.engine import warm_up
from noughts.i18n import Message, NoughtsError
from noughts.players import Opponent
from noughts.rules import Game, game_for


@dataclass(frozen=True, slots=True)
class _Pair:
    """Two games from one opening, with the sides swapped."""

    game: str
    entrants: tuple[int, int]
    players: tuple[Opponent, Opponent]
    opening: list[int]
    seed: float
    seconds: float


def play_round_robin(
    game: Game,
    entrants: Sequence[Opponent],
    pairs: int,
    seconds: float,
    rng: Random,
    *,
    opening: Callable[[Game, Random], list[int]] = random_opening,
    meetings: Sequence[tuple[int, int]] = (),
) -> Iterator[GameResult]:
    """The games of each meeting, by default everyone's with everyone, in a fixed order."""
    for entrant in entrants:
        entrant.check_plays(game)
    jobs = [
        _Pair(game.key, (a, b), (entrants[a], entrants[b]), moves, rng.random(), seconds)
        for moves in [opening(game, rng) for _ in range(pairs)]
        for a, b in meetings or combinations(range(len(entrants)), 2)
    ]
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    # Started afresh, as on Windows and macOS: forking a process that has threads is unsafe.
    context = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(min(cores or 1, len(jobs), 60), context, _exit_on_interrupt)
    try:
        for games in pool.map(_play, jobs):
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


def _play(pair: _Pair) -> list[GameResult]:
    game, rng, games = game_for(pair.game), Random(pair.seed), []
    warm_up(game)
    for x, o in ((0, 1), (1, 0)):
        players = pair.players[x], pair.players[o]
        try:
            record, fault = play_bot_game(game, players, rng, pair.seconds, pair.opening)
        finally:
            for player in players:
                player.close()
        games.append(
            result_of(record, fault, pair.entrants[x], pair.entrants[o], len(pair.opening))
        )
    return games
