"""The solver against easyAI's negamax, each from an empty table."""

import time

from easyAI import Negamax, TranspositionTable, TwoPlayerGame
from measure import medians, report

import noughts
from noughts.rules import game_for

GAME = game_for("4x4")
THROUGH = [[GAME.line_masks[line] for line in lines] for lines in GAME.lines_through]


class FourByFour(TwoPlayerGame):
    """On bitboards and with `unmake_move`, which is easyAI at its fastest."""

    def __init__(self) -> None:
        self.current_player, self.marks, self.won = 1, [0, 0, 0], False

    def possible_moves(self) -> list[int]:
        taken = self.marks[1] | self.marks[2]
        return [cell for cell in range(16) if not taken >> cell & 1]

    def make_move(self, cell: int) -> None:
        own = self.marks[self.current_player] = self.marks[self.current_player] | 1 << cell
        self.won = any(own & mask == mask for mask in THROUGH[cell])

    def unmake_move(self, cell: int) -> None:
        self.marks[self.current_player] ^= 1 << cell
        self.won = False

    def is_over(self) -> bool:
        return self.won or self.marks[1] | self.marks[2] == 0xFFFF

    def scoring(self) -> int:
        return -100 if self.won else 0

    def ttentry(self) -> int:
        return self.marks[1] << 16 | self.marks[2]


def peer() -> tuple[float]:
    search, began = Negamax(16, tt=TranspositionTable(), win_score=100), time.perf_counter()
    search(FourByFour())
    assert search.alpha == 0
    return (time.perf_counter() - began,)


def ours(key: str, result: str) -> tuple[float]:
    began = time.perf_counter()
    assert noughts.solve(noughts.start(key), seconds=600).result == result
    return (time.perf_counter() - began,)


def main() -> None:
    work = [("4x4", "draw", 1 / 200), ("5x5k4", "draw", 1), ("6x5k4", "win", 10)]
    work += [("qubic", "win", 100)]
    (theirs,), *times = medians(3, peer, *(lambda w=w: ours(*w[:2]) for w in work))
    for (key, result, allowed), (seconds,) in zip(work, times, strict=True):
        figure = f"{seconds * 1000:.1f} ms, {seconds / theirs:.2g} times {theirs:.2f} s"
        report(f"{key}, a {result}", figure, f"{allowed:g} times", seconds <= allowed * theirs)


if __name__ == "__main__":
    main()
