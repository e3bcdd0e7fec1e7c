"""Makes the bank of puzzles from games between the engine's levels, or checks it.

    uv run scripts/puzzle_bank.py [GAME...] [--share 0.1]
    uv run scripts/puzzle_bank.py [GAME...] --check

Every game has a seed and every search a limit on nodes, so the same compiled engine makes the same
bank. `--check` proves every puzzle again, and both ways print what the bank holds.
"""

import argparse
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from random import Random
from typing import NamedTuple

from noughts.coach.patterns.five_in_a_row import pattern_made
from noughts.coach.patterns.marks import Marks
from noughts.coach.puzzles import proofs
from noughts.coach.puzzles.bank import BankEntry, bank_file, bank_of
from noughts.coach.puzzles.bank_check import faults_of
from noughts.coach.puzzles.finding import find_defence, find_win, with_line
from noughts.coach.puzzles.puzzle import GRADES, Puzzle, win_puzzle
from noughts.coach.puzzles.symmetry import position_key
from noughts.coach.puzzles.themes import themes_in
from noughts.coach.registry import coach_for
from noughts.engine import Budget, OutOfBudgetError, is_always_solved
from noughts.players import LEVELS, tactics
from noughts.rules import FEATURED, Game, State, game_for


class Plan(NamedTuple):
    games: int
    plies: range
    """Where in a game puzzles are looked for."""
    level0_plies: int
    """How many moves at the start are played by level 0, so that games differ."""
    wins: tuple[int, ...]
    """The most puzzles to keep of each grade, from 1."""
    defences: tuple[int, ...]


PLANS = {
    "3x3": Plan(1696, range(9), 2, (60, 100, 100), (60, 100, 100)),
    "misere": Plan(1492, range(9), 2, (60, 100, 100, 100), (40, 100, 100, 100, 100)),
    "4x4": Plan(4635, range(4, 14), 4, (60, 200, 200, 200, 200), (60, 200, 200, 100, 100)),
    "vanishing": Plan(
        3000, range(4, 14), 3, (50, 100, 150, 150, 150, 100, 100), (30, 70, 70, 70, 50, 30, 30)
    ),
    "ultimate": Plan(2400, range(28, 58), 2, (80, 280, 420, 420, 360, 280, 200), (30, 70, 100)),
    "qubic": Plan(1540, range(6, 30), 4, (90, 260, 400, 400, 360, 300, 220), (30, 70, 70)),
    "gomoku": Plan(1550, range(7, 44), 3, (40, 90, 240, 240, 220, 200, 160), (20, 50, 110)),
    "renju": Plan(750, range(7, 44), 3, (30, 70, 160, 170, 160, 130, 100), (20, 40, 70)),
}
RARE_THEMES = {"quiet-move": 60, "forbidden-cell": 80, "sacrifice": 120}
"""A puzzle of one of these themes is kept beyond its grade's limit, until there are so many."""

RARE_GRADES = 2, 3, 4
"""The grades that are still searched for those themes when they are full."""

PLAYERS = LEVELS[1], LEVELS[2], LEVELS[2], LEVELS[3], LEVELS[3], LEVELS[3]
MOST_PUZZLES_FROM_A_LARGE_GAME = 3
MOST_ANSWERS = 2
MOST_DEFENCES = 3
NODES_FOR_A_GLANCE = 12_000
NODES_FOR_A_PUZZLE = 500_000
QUIET_MOVES_TRIED = 16
QUIET_GRADES = 4, 5, 6


def play_game(game: Game, plan: Plan, rng: Random) -> list[int]:
    players, state, moves = rng.choices(PLAYERS, k=2), game.start, []
    while not state.outcome and len(moves) < plan.plies.stop:
        player = LEVELS[0] if len(moves) < plan.level0_plies else players[len(moves) % 2]
        moves.append(player.choose(state, rng, Budget()))
        state = state.after(moves[-1])
    return moves


def grade_of_win(before: State, move: int) -> int:
    """In how many moves the opponent can win after a move, or 0. It is a quick first look."""
    after, coach = before.after(move), coach_for(before.game)
    prover, grade = proofs.prover_for(before, Budget(nodes=NODES_FOR_A_GLANCE)), 0
    with suppress(OutOfBudgetError):
        for moves in reversed(GRADES):
            if after.outcome or not prover.loses(move, coach.plies_to_win(moves) + 1):
                break
            grade = moves
    return grade


def quiet_win(state: State, budget: Budget) -> Puzzle | None:
    """A win that the threat search misses, and that is shorter than any that it finds."""
    likely = proofs.likeliest_first(state)[:QUIET_MOVES_TRIED]
    cells, found = [cell for cell in likely if not pattern_made(Marks.of(state), cell)], None
    for grade in reversed(QUIET_GRADES):
        cells = [cell for cell in cells if proofs.wins_within(state, cell, grade, budget)]
        if not cells:
            break
        found = win_puzzle(state, grade, sorted(cells))
    return None if found is None or proofs.shortest_win(state, budget, found.grade) else found


def is_sound_defence(puzzle: Puzzle, budget: Budget) -> bool:
    """On a large board, no answer may be a mere delay, as far as the longest grade can tell."""
    prover = proofs.prover_for(puzzle.state, budget)
    plies = coach_for(puzzle.state.game).plies_to_lose(GRADES[-1])
    return not any(prover.loses(cell, plies) for cell in puzzle.answers)


def starts_with_a_forced_block(puzzle: Puzzle) -> bool:
    state = puzzle.state
    return (
        proofs.uses_threat_search(state.game)
        and puzzle.grade > 1
        and bool(tactics.blocking_cells(state))
    )


def drags_on(puzzle: Puzzle) -> bool:
    """Whether the loser makes more than one threat, each of which costs a dull move to block."""
    positions = puzzle.state.states_along(puzzle.line)[2:-1:2]
    forced_blocks = [state for state in positions[:-1] if tactics.blocking_cells(state)]
    return proofs.uses_threat_search(puzzle.state.game) and len(forced_blocks) > 1


def find_puzzle(state: State, kind: str) -> Puzzle | None:
    """The puzzle of one kind in a position, if it has one that is fit for the bank."""
    budget = Budget(nodes=NODES_FOR_A_PUZZLE)
    if kind == "defend":
        puzzle = find_defence(state, MOST_DEFENCES, budget)
    else:
        puzzle = find_win(state, budget) if kind == "win" else quiet_win(state, budget)
    if puzzle is None or 2 * len(puzzle.answers) > len(state.legal_moves):
        return None
    if kind == "defend":
        return puzzle if is_sound_defence(puzzle, budget) else None
    if len(puzzle.answers) > MOST_ANSWERS or starts_with_a_forced_block(puzzle):
        return None
    puzzle = with_line(puzzle, budget)
    is_full_length = len(puzzle.line) == coach_for(state.game).plies_to_win(puzzle.grade)
    return puzzle if is_full_length and not drags_on(puzzle) else None


class Lead(NamedTuple):
    """A position of a game that seems to hold a puzzle."""

    ply: int
    kind: str
    """A puzzle's kind, or "quiet" for a win that may start with a quiet move."""
    grade: int

    def overlaps(self, other: "Lead") -> bool:
        """The last moves of a much longer win do not count, since other players will get them."""
        first, second = sorted([self, other])
        return second.ply < first.ply + 2 * first.grade and first.grade - second.grade < 3


class BankMaker:
    def __init__(self, game: Game) -> None:
        self._game, self._plan = game, PLANS[game.key]
        self._tried: set[tuple[State, str]] = set()
        self._counts = Counter[tuple[str, int] | str]()
        self.entries: dict[str, BankEntry] = {}
        """By their positions' keys."""

    def add_game(self, seed: int) -> None:
        """The puzzles that the bank lacks most are taken first."""
        moves = play_game(self._game, self._plan, Random(f"{self._game.key} {seed}"))
        states = self._game.start.states_along(moves)
        taken: list[Lead] = []
        for lead in sorted(self._leads(states, moves), key=self._fullness):
            if not is_always_solved(self._game) and (
                len(taken) == MOST_PUZZLES_FROM_A_LARGE_GAME or any(map(lead.overlaps, taken))
            ):
                continue
            if self._fullness(lead) < 1 or self._may_be_rare(lead):
                puzzle = self._try_once(states[lead.ply], lead.kind)
                if puzzle and self._keep(moves[: lead.ply], puzzle):
                    taken.append(lead)

    def _try_once(self, state: State, kind: str) -> Puzzle | None:
        """On a small board the same positions come up again and again."""
        if (state, kind) in self._tried:
            return None
        self._tried.add((state, kind))
        with suppress(OutOfBudgetError):
            return find_puzzle(state, kind)
        return None

    def _leads(self, states: list[State], moves: list[int]) -> Iterator[Lead]:
        plies = [ply for ply in self._plan.plies if ply < len(moves)]
        grades = defaultdict[int, int](int)
        for ply in plies:
            grades[ply + 1] = grade_of_win(states[ply], moves[ply])
        for ply in plies[1:]:
            if grades[ply]:
                yield Lead(ply, "win", grades[ply])
            elif 0 < grades[ply + 1] <= len(self._plan.defences):
                yield Lead(ply, "defend", grades[ply + 1])
            attack_follows = grades[ply + 2] and not 0 < grades[ply] <= QUIET_GRADES[0]
            if self._game.line_length == 5 and attack_follows and self._lacks("quiet-move"):
                yield Lead(ply, "quiet", QUIET_GRADES[0])

    def _keep(self, moves: list[int], puzzle: Puzzle) -> bool:
        entry, key = BankEntry.of(moves, puzzle), position_key(puzzle.state)
        is_full = self._fullness(Lead(len(moves), puzzle.kind, puzzle.grade)) >= 1
        if key in self.entries or (is_full and not any(map(self._lacks, entry.themes))):
            return False
        self.entries[key] = entry
        self._counts.update([(puzzle.kind, puzzle.grade), *entry.themes])
        return True

    def _may_be_rare(self, lead: Lead) -> bool:
        is_lacking = any(
            self._lacks(theme.key) for theme in themes_in(self._game) if theme.key != "quiet-move"
        )
        return is_lacking and lead.kind == "win" and lead.grade in RARE_GRADES

    def _lacks(self, theme: str) -> bool:
        return self._counts[theme] < RARE_THEMES.get(theme, 0)

    def _fullness(self, lead: Lead) -> float:
        """How much of the room for its kind and grade is used."""
        if lead.kind == "quiet":
            return 0
        limits = self._plan.wins if lead.kind == "win" else self._plan.defences
        if lead.grade > len(limits):
            return 1
        return self._counts[lead.kind, lead.grade] / limits[lead.grade - 1]


def make_bank(game: Game, share: float) -> list[BankEntry]:
    maker = BankMaker(game)
    for seed in range(round(PLANS[game.key].games * share)):
        maker.add_game(seed)
    # The ids are as good as random, and the daily puzzles come in this order.
    entries = sorted(maker.entries.values(), key=lambda entry: entry.id)
    bank_file(game).write_text("".join(f"{entry.text}\n" for entry in entries), encoding="ascii")
    return entries


def describe(game: Game, entries: list[BankEntry]) -> None:
    kinds = Counter((entry.kind, entry.grade) for entry in entries)
    themes = Counter(theme for entry in entries for theme in entry.themes)
    ratings = [entry.rating for entry in entries]
    print(f"{game.key}: {len(entries)} puzzles, rated {min(ratings)} to {max(ratings)}")
    for kind in ("win", "defend"):
        print(f"  {kind}, by grade:", *(kinds[kind, grade] for grade in GRADES))
    print(" ", ", ".join(f"{theme} {count}" for theme, count in themes.most_common()))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", metavar="GAME", help="by default, every featured one")
    parser.add_argument("--check", action="store_true", help="prove every puzzle again")
    parser.add_argument("--share", type=float, default=1, help="of the games, for a trial run")
    options, faults = parser.parse_args(), []
    for game in map(game_for, options.games or FEATURED):
        started = time.process_time()
        entries = list(bank_of(game)) if options.check else make_bank(game, options.share)
        if options.check:
            faults += [f"{each.text}: {fault}" for each in entries for fault in faults_of(each)]
        describe(game, entries)
        print(f"  {time.process_time() - started:.0f} s of CPU", flush=True)
    for fault in faults:
        print(fault)
    return 1 if faults else 0


if __name__ == "__main__":
    raise SystemExit(main())
