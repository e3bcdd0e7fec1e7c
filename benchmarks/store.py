"""How the store's costs grow with the number of games in it.

With the argument `renjunet`, it measures only the import of a RenjuNet database.
"""

import os
import resource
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
from noughts.rules import cells_in, game_for

SIZES = 100, 10_000, 100_000
PLAYERS, TOURNAMENTS = 10_000, 3_000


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


def renju_moves(rng: Random) -> str:
    """Up to 45 random moves on the middle 9x9, which makes a board as crowded as a real game's."""
    game = game_for("renju")
    middle = sum(1 << row * 15 + column for row in range(3, 12) for column in range(3, 12))
    state, names = game.start, []
    for _ in range(45):
        cell = rng.choice(cells_in(state.legal_mask & middle))
        if (state := state.after(cell)).outcome:
            break
        names.append(game.cell_names[cell])
    return " ".join(names)


def write_renjunet(path: Path, count: int) -> None:
    """A database with RenjuNet's layout. Its games differ by their players and rounds."""
    rng = Random(1)
    lines = [renju_moves(rng) for _ in range(1000)]
    with path.open("w", encoding="utf-8") as file:
        file.write("<database>\n<players>\n")
        for n in range(PLAYERS):
            file.write(f'<player id="{n}" name="Ann" surname="Number {n}"/>\n')
        file.write("</players>\n<tournaments>\n")
        for n in range(TOURNAMENTS):
            file.write(f'<tournament id="{n}" start="{1990 + n // 100}-{n % 12 + 1:02}-01"/>\n')
        file.write("</tournaments>\n<games>\n")
        for n in range(count):
            black, white = rng.sample(range(PLAYERS), 2)
            file.write(
                f'<game id="{n}" tournament="{n * TOURNAMENTS // count}" round="{n}" rule="1"'
                f' black="{black}" white="{white}" bresult="1">\n'
                f"<move>{lines[n % len(lines)]}</move>\n</game>\n"
            )
        file.write("</games>\n</database>\n")


def run(home: Path, *arguments: object) -> tuple[float, float]:
    """Seconds and peak megabytes."""
    began = time.perf_counter()
    usage = usage_of(home, *arguments)
    return time.perf_counter() - began, usage.ru_maxrss / 1024


def usage_of(home: Path, *arguments: object) -> resource.struct_rusage:
    env = ENV | {"NOUGHTS_HOME": str(home)}
    process = subprocess.Popen([NOUGHTS, *map(str, arguments)], env=env, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{arguments} failed")
    return usage


def first_move(home: Path) -> tuple[float, float]:
    """Until the computer's opening move has been saved and shown."""
    command = [NOUGHTS, "play", "--first", "other"]
    return until_it_says(command, b"plays", {"NOUGHTS_HOME": str(home)})


def renjunet(folder: Path) -> None:
    """In processor time, which a busy machine changes least."""
    costs = []
    for size in SIZES[1:]:
        write_renjunet(folder / "games.rif", size)
        usage = usage_of(folder / f"renjunet-{size}", "import", folder / "games.rif")
        costs.append((usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024))
    report_growth("RenjuNet", *costs)


def report_growth(what: str, smaller: tuple[float, float], larger: tuple[float, float]) -> None:
    """Each cost is in seconds and megabytes, and the larger is that of ten times the games."""
    (seconds, size), (more_seconds, more_size) = smaller, larger
    figure = f"{more_seconds / seconds:.1f} times, to {more_seconds:.1f} s"
    report(f"{what}, ten times the games", figure, "12 times", more_seconds <= 12 * seconds)
    figure = f"{size:.1f} MB, then {more_size:.1f} MB"
    report(f"{what}'s memory", figure, "no growth (5%)", more_size <= 1.05 * size)


def own_games(folder: Path) -> None:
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
    for command, (_, smaller, larger) in costs.items():
        report_growth(command, smaller, larger)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        if sys.argv[1:] != ["renjunet"]:
            own_games(Path(scratch))
        renjunet(Path(scratch))
