"""How often each level loses 3x3 to three kinds of player, calculated over the whole game tree.

With --calibrate, prints the slip rates that keep the 80/60/40/20 promise instead.
"""

import sys
from collections.abc import Callable
from functools import cache

from noughts.engine import Budget, solver_for
from noughts.players import LEVELS, variant_tactics
from noughts.players.levels import Level
from noughts.rules import Side, State, game_for

Player = Callable[[State], list[int]]
SIDES: tuple[Side, Side] = ("X", "O")


@cache
def flawless(state: State) -> list[int]:
    solver = solver_for(state, Budget())
    result, _ = solver.value()
    return [cell for cell in state.legal_moves if solver.result_of(cell) == result]


PLAYERS: dict[str, Player] = {
    "flawless": flawless,
    "wins and blocks": variant_tactics.careful_moves,
    "random": lambda state: state.legal_moves,
}


def chance_of_beating(level: Level, side: Side, player: Player) -> float:
    @cache
    def chance(state: State) -> float:
        if state.outcome:
            return float(state.outcome.winner not in (None, side))
        if state.turn == side:
            odds = level.move_probabilities(state, Budget())
            return sum(share * chance(state.after(cell)) for cell, share in odds.items())
        moves = player(state)
        return sum(chance(state.after(cell)) for cell in moves) / len(moves)

    return chance(game_for("3x3").start)


def calibrate(level: Level, side: Side) -> float:
    low, high = 0.0, 1.0
    while high - low > 1e-4:
        rate = (low + high) / 2
        trial = Level(level.number, "", "", (rate, rate))
        too_easy = chance_of_beating(trial, side, flawless) > 0.8 - 0.2 * level.number
        low, high = (low, rate) if too_easy else (rate, high)
    return round(low, 3)


def main() -> None:
    if "--calibrate" in sys.argv:
        for level in LEVELS[:-1]:
            print(level.key, tuple(calibrate(level, side) for side in SIDES))
        return
    print("Per cent of games that the player wins: computer starts / player starts")
    print(" " * 8 + "".join(f"{name:>18}" for name in PLAYERS))
    for level in LEVELS:
        rows = ([100 * chance_of_beating(level, s, p) for s in SIDES] for p in PLAYERS.values())
        print(f"{level.key:8}" + "".join(f"{one:11.1f} / {two:4.1f}" for one, two in rows))


if __name__ == "__main__":
    main()
