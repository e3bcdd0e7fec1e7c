"""The puzzle of the day. It follows from the date and the bank alone."""

from datetime import date
from typing import NamedTuple

from noughts.coach.puzzles.bank import BankEntry, bank_of
from noughts.coach.puzzles.puzzle import Puzzle
from noughts.rules import game_for

_WEEK = (
    ("gomoku", (3,)),
    ("ultimate", (3,)),
    ("qubic", (3, 4)),
    ("vanishing", (3, 4, 5)),
    ("renju", (4, 5)),
    ("ultimate", (4, 5)),
    ("gomoku", (5, 6)),
)
"""From Monday, each day's game and the grades of its wins. No two days share a puzzle."""


class DailyPuzzle(NamedTuple):
    entry: BankEntry
    puzzle: Puzzle


def daily_puzzle(day: date) -> DailyPuzzle:
    """A weekday takes its puzzles in turn, and starts again with their next mirror images."""
    key, grades = _WEEK[day.weekday()]
    wins = [each for each in bank_of(game_for(key)) if each.kind == "win" and each.grade in grades]
    image, index = divmod(day.toordinal() // len(_WEEK), len(wins))
    return DailyPuzzle(wins[index], wins[index].puzzle(image))
