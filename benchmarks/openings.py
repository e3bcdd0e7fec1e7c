"""Prints even openings for five in a row, as judged by Rapfi and not by our own engine.

    openings.py PATH/TO/pbrain-rapfi gomoku|gomoku-exact|renju COUNT > FILE

The file's first line is the game, and each other line is an opening of three to five stones.
"""

import re
import subprocess
import sys
from itertools import cycle
from pathlib import Path
from random import Random

from noughts.rules import Game, game_for

RULE_BITS = {"gomoku": 0, "gomoku-exact": 1, "renju": 4}
EVEN_SCORE = 70
NODES_BY_ROUND = 3_000, 60_000
"""Most random openings are so uneven that a glance is enough to reject them."""


class Openings:
    """Gives the openings of a file in turn."""

    def __init__(self, path: Path) -> None:
        key, *lines = path.read_text().splitlines()
        self.game, self.count = game_for(key), len(lines)
        self._lines = cycle(lines)

    def next(self, game: Game, rng: Random) -> list[int]:
        return [game.parse_move(move) for move in next(self._lines).split()]


def random_stones(game: Game, rng: Random) -> list[int]:
    width = game.layout.width
    middle = width * rng.randint(3, width - 4) + rng.randint(3, width - 4)
    near = [middle + width * row + column for row in range(-3, 4) for column in range(-3, 4)]
    return rng.sample(near, rng.randint(3, 5))


def score(rapfi: subprocess.Popen, game: Game, cells: list[int], nodes: int) -> int:
    width, last_score = game.layout.width, None
    stones = [
        f"{cell % width},{cell // width},{1 + (len(cells) - ply) % 2}"
        for ply, cell in enumerate(cells)
    ]
    print(
        f"INFO max_node {nodes}", "BOARD", *stones, "DONE", sep="\n", file=rapfi.stdin, flush=True
    )
    while not re.fullmatch(
        r"\d+,\d+\s*", line := rapfi.stdout.readline() or sys.exit("Rapfi ended")
    ):
        if found := re.search(r"Eval (-?\d+)", line):
            last_score = int(found[1])
    return 10_000 if last_score is None else last_score


def main(path: str, key: str, count: str) -> None:
    game, rng, found = game_for(key), Random(1), 0
    print(key)
    with subprocess.Popen(
        [path], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as rapfi:
        print(f"INFO rule {RULE_BITS[key]}\nSTART {game.layout.width}", file=rapfi.stdin)
        while found < int(count):
            cells = random_stones(game, rng)
            glance, longer = NODES_BY_ROUND
            if abs(score(rapfi, game, cells, glance)) > 2 * EVEN_SCORE:
                continue
            if abs(score(rapfi, game, cells, longer)) <= EVEN_SCORE:
                found += 1
                print(*(game.cell_names[cell] for cell in cells), flush=True)
        print("END", file=rapfi.stdin)


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) == 4 else sys.exit(__doc__)
