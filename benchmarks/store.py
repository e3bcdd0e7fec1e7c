"""How the store's costs grow with the number of games in it."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random

from measure import ENV, NOUGHTS, medians, report, until_it_says

from noughts import formats
from noughts.match import Ending, HistoryEntry, Record, Seat
from noughts.rules import game_for

SIZES = 100, 10_000, 100_000


def games(count: int) -> Iterator[HistoryEntry]:
    rng, game = Random(1), game_for("3x3")
    for number in range(count):
        state, moves = game.start, []
        while not state.outcome:
            moves.append(rng.choice(state.legal_moves))
            state = state.after(moves[-1])
        seats, spent = (Seat("X"), Seat("O", "Computer", "level2")), (900,) * len(moves)
        ending = Ending("board", state.outcome.winner)
        record = Record(game.start, seats, 0, None, tuple(moves), spent, 0, ending, started=number)
        yield HistoryEntry(record, 0, (25.0, 1.0))


def run(home: Path, *arguments: object) -> tuple[float, float]:
    """Seconds and peak megabytes."""
    began, env = time.perf_counter(), ENV | {"NOUGHTS_HOME": str(home)}
    process = subprocess.Popen([NOUGHTS, *map(str, arguments)], env=env, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{arguments} failed")
    return time.perf_counter() - began, usage.ru_maxrss / 1024


def first_move(home: Path) -> tuple[float, float]:
    """Until the computer's opening move has been saved and shown."""
    command = [NOUGHTS, "play", "--first", "other"]
    return until_it_says(command, b"plays", {"NOUGHTS_HOME": str(home)})


def main(folder: Path) -> None:
    homes, costs = [folder / str(size) for size in SIZES], {"import": [], "export": []}
    for size, home in zip(SIZES, homes, strict=True):
        formats.write(folder / "games.jsonl", games(size))
        for command, found in costs.items():
            found.append(run(home, command, folder / "games.jsonl"))
    jobs = {"Starting a game": first_move, "First page of history": lambda h: run(h, "history")}
    for what, job in jobs.items():
        (few, _), (many, _) = medians(15, partial(job, homes[0]), partial(job, homes[-1]))
        figure = f"{many / few:.2f} times {few * 1000:.0f} ms"
        report(what, figure, "1.5 times", many <= 1.5 * few)
    for command, (_, (seconds, size), (more_seconds, more_size)) in costs.items():
        figure = f"{more_seconds / seconds:.1f} times, to {more_seconds:.1f} s"
        report(f"{command}, ten times the games", figure, "12 times", more_seconds <= 12 * seconds)
        figure = f"{size:.1f} MB, then {more_size:.1f} MB"
        report(f"{command}'s memory", figure, "no growth (5%)", more_size <= 1.05 * size)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
