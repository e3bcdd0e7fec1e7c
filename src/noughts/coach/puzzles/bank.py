"""The puzzles that come with the program. `scripts/puzzle_bank.py` makes and checks them.

Each featured game has a file in `banks/`, with a puzzle on each line:

    kind grade rating themes moves answers line

`moves` are those of the game in which the puzzle came up. `answers` are the right first moves that
are known, and `line` is a win's solution. Themes have commas between them, and so do cells whose
names could not be told apart without. An empty field is a hyphen.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple, Self
from zlib import crc32

from noughts.coach.puzzles.puzzle import Puzzle, defence_puzzle, win_puzzle
from noughts.coach.puzzles.rating import estimate_rating
from noughts.coach.puzzles.symmetry import symmetries_of
from noughts.coach.puzzles.themes import Theme, themes_in, themes_of
from noughts.rules import FEATURED, Game

_EMPTY = "-"
# A puzzle suits a player if its rating is this near theirs, or is among this many of the nearest.
_NEAR_RATING = 150
_FEWEST_TO_CHOOSE_FROM = 12


class BankEntry(NamedTuple):
    game: Game
    kind: str
    grade: int
    rating: int
    themes: tuple[str, ...]
    moves: str
    answers: str
    line: str

    @classmethod
    def of(cls, moves: Sequence[int], puzzle: Puzzle) -> Self:
        """For the puzzle in the position after some moves. A win must have its line."""
        game = puzzle.state.game
        separator = "" if game.move_pattern.fullmatch(game.cell_names[0]) else ","

        def written(cells: Iterable[int]) -> str:
            return separator.join(game.cell_names[cell] for cell in cells)

        themes = tuple(theme.key for theme in themes_of(puzzle))
        cells = written(moves), written(puzzle.answers), written(puzzle.line)
        return cls(game, puzzle.kind, puzzle.grade, estimate_rating(puzzle), themes, *cells)

    @classmethod
    def parse(cls, game: Game, text: str) -> Self:
        kind, grade, rating, themes, *cells = ("" if f == _EMPTY else f for f in text.split())
        return cls(
            game, kind, int(grade), int(rating), tuple(filter(None, themes.split(","))), *cells
        )

    @property
    def text(self) -> str:
        fields = (
            self.kind,
            self.grade,
            self.rating,
            ",".join(self.themes),
            self.moves,
            self.answers,
            self.line,
        )
        return " ".join(str(field or _EMPTY) for field in fields)

    @property
    def id(self) -> int:
        """It stays the same when the bank changes. Stored progress depends on it."""
        return crc32(self.moves.encode())

    def cells(self, written: str) -> list[int]:
        return list(map(self.game.parse_move, self.game.split_moves(written)))

    def puzzle(self, image: int = 0) -> Puzzle:
        """`image` is any number, and picks one of the puzzle's mirror images."""
        symmetries = symmetries_of(self.game)
        symmetry = symmetries[image % len(symmetries)]
        moves, answers, line = (
            [symmetry[cell] for cell in self.cells(written)]
            for written in (self.moves, self.answers, self.line)
        )
        state = self.game.play_through(self.game.start, moves)
        if self.kind == "win":
            return win_puzzle(state, self.grade, sorted(answers), line)
        return defence_puzzle(state, self.grade, sorted(answers))


def bank_file(game: Game) -> Path:
    return Path(__file__).with_name("banks") / f"{game.key}.txt"


def bank_of(game: Game) -> tuple[BankEntry, ...]:
    """It is empty for a game that is not featured."""
    return _read_bank(game) if game.key in FEATURED else ()


@cache
def _read_bank(game: Game) -> tuple[BankEntry, ...]:
    lines = bank_file(game).read_text(encoding="ascii").splitlines()
    return tuple(BankEntry.parse(game, line) for line in lines)


def themes_in_bank(game: Game) -> list[Theme]:
    present = {key for entry in bank_of(game) for key in entry.themes}
    return [theme for theme in themes_in(game) if theme.key in present]


def choose_entry(
    entries: Sequence[BankEntry], rating: int, seen: Sequence[int], rng: Random
) -> BankEntry:
    """One that suits a player's rating: a new one, or else the one that they saw longest ago.

    `seen` are the ids of the entries that they have been shown, oldest first.
    """
    nearest_first = sorted(entries, key=lambda entry: abs(entry.rating - rating))
    last_seen = {entry_id: order for order, entry_id in enumerate(seen)}

    def within(points: int) -> list[BankEntry]:
        near = [entry for entry in nearest_first if abs(entry.rating - rating) <= points]
        return max(near, nearest_first[:_FEWEST_TO_CHOOSE_FROM], key=len)

    for points in (_NEAR_RATING, 2 * _NEAR_RATING):
        if new := [entry for entry in within(points) if entry.id not in last_seen]:
            return rng.choice(new)
    return min(within(2 * _NEAR_RATING), key=lambda entry: last_seen[entry.id])
