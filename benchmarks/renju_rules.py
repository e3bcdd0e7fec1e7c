"""Compares Renju's forbidden cells with those that Rapfi's YXSHOWFORBID lists.

    uv run benchmarks/renju_rules.py PATH/TO/pbrain-rapfi [--positions 100000] [--seed 0]

Both the rules and the engine's board are compared. It exits with 1 if either ever disagrees.
"""

import argparse
import subprocess
import sys
from collections import Counter
from pathlib import Path
from random import Random

from noughts.engine import Budget, search_for
from noughts.rules import State, cells_in, format_state, game_for, mask_of
from noughts.rules.variants.renju_fouls import FoulFinder

RENJU = game_for("renju")
SIDE = RENJU.layout.width
MASKS_THROUGH = [[RENJU.line_masks[index] for index in lines] for lines in RENJU.lines_through]


class Rapfi:
    def __init__(self, process: "subprocess.Popen[str]") -> None:
        assert process.stdin
        assert process.stdout
        self._input, self._output = process.stdin, process.stdout
        self._ask(f"INFO rule 4\nSTART {SIDE}", "OK")

    def forbidden_mask(self, state: State) -> int:
        """Rapfi adds passes between one side's marks. O's come last, so that X is to move."""
        marks = [
            f"{cell % SIDE},{cell // SIDE},{player}"
            for player, mask in enumerate((state.x, state.o), 1)
            for cell in cells_in(mask)
        ]
        digits = self._ask("\n".join(["YXBOARD", *marks, "DONE", "YXSHOWFORBID"]), "FORBID")
        points = (digits[start : start + 4] for start in range(0, len(digits), 4))
        return mask_of(int(point[2:]) * SIDE + int(point[:2]) for point in points)

    def _ask(self, commands: str, answer: str) -> str:
        print(commands, file=self._input, flush=True)
        for line in self._output:
            if line.startswith("ERROR"):
                sys.exit(f"Rapfi says {line}")
            if line.startswith(answer):
                return line.removeprefix(answer).strip(" .\r\n")
        sys.exit("Rapfi has stopped")


class WithoutRecursion(FoulFinder):
    """It takes for a three whatever could become a straight four, by any move at all."""

    def _may_straighten(self, x: int, o: int, cell: int) -> bool:
        return True


class WithOneStep(FoulFinder):
    """It asks whether a three's next move is forbidden, but takes that move's threes on trust."""

    def _may_straighten(self, x: int, o: int, cell: int) -> bool:
        return not self._makes_five(x, cell) and not WITHOUT_RECURSION.foul(x, o, cell)


WITHOUT_RECURSION, WITH_ONE_STEP = WithoutRecursion(RENJU), WithOneStep(RENJU)


def crowded_position(rng: Random) -> State:
    """Marks scattered over a square, which may touch the edges. No five are in a row."""
    side = rng.randint(7, 12)
    left, top = rng.randint(0, SIDE - side), rng.randint(0, SIDE - side)
    square = [(top + row) * SIDE + left + column for row in range(side) for column in range(side)]
    counts = round(len(square) * rng.uniform(0.18, 0.4)), rng.randint(1, len(square) // 5)
    cells, marks = rng.sample(square, sum(counts)), [0, 0]
    for index, cell in enumerate(cells):
        player = 0 if index < counts[0] else 1
        grown = marks[player] | 1 << cell
        if not any(grown & mask == mask for mask in MASKS_THROUGH[cell]):
            marks[player] = grown
    return RENJU.open_state(marks[0], marks[1], "X")


def count_kinds(state: State, forbidden: int, counts: Counter[str]) -> None:
    for cell in cells_in(forbidden):
        if foul := RENJU.foul(state, "X", cell):
            counts[foul.kind] += 1
            if foul.kind == "double-four" and len(set(foul.lines[0]) & set(foul.lines[1])) > 1:
                counts["  of which on one line"] += 1
    apparent = WITHOUT_RECURSION.forbidden_mask(state.x, state.o)
    counts["allowed, because a three is false"] += (apparent & ~forbidden).bit_count()
    shallow = WITH_ONE_STEP.forbidden_mask(state.x, state.o)
    counts["settled only by a second step or more"] += (shallow ^ forbidden).bit_count()


def main() -> int:
    parser = argparse.ArgumentParser(description="Compare Renju's forbidden cells with Rapfi's.")
    parser.add_argument("rapfi", type=Path)
    parser.add_argument("--positions", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    rng, counts, disagreements = Random(options.seed), Counter[str](), 0
    pipe = subprocess.PIPE
    with subprocess.Popen([options.rapfi.resolve()], stdin=pipe, stdout=pipe, text=True) as process:
        rapfi = Rapfi(process)
        for _ in range(options.positions):
            state = crowded_position(rng)
            free, theirs = RENJU.board_mask ^ state.x ^ state.o, rapfi.forbidden_mask(state)
            engine_moves = mask_of(search_for(state, Budget(nodes=0)).moves_by_attack())
            for name, legal in (("rules", state.legal_mask), ("engine", engine_moves)):
                if differing := cells_in(free ^ legal ^ theirs):
                    disagreements += 1
                    print(name, [RENJU.cell_names[c] for c in differing], format_state(state))
            counts["positions"] += 1
            counts["marks"] += state.mark_count
            count_kinds(state, free ^ state.legal_mask, counts)
        process.kill()
    for what, count in [*counts.items(), ("disagreements", disagreements)]:
        print(f"{what:40}{count:12,}")
    return 1 if disagreements else 0


if __name__ == "__main__":
    sys.exit(main())
