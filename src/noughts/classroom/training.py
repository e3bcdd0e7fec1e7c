"""MENACE plays another bot, and learns."""

import math
from collections.abc import Iterator
from random import Random

from noughts.classroom.duel import duel
from noughts.players import ForfeitError, Opponent
from noughts.players.menace import GAME, Menace
from noughts.rules import Side

Lesson = tuple[tuple[int, ...], Side, Side | None]
"""A game's moves, MENACE's side, and the winner."""


def train(
    menace: Menace, teacher: Opponent, sides: str, games: int, rng: Random
) -> Iterator[Lesson]:
    """`sides` are those that MENACE takes in turn: "X", "O" or "XO"."""
    teacher.check(GAME)
    try:
        for number in range(games):
            starts = sides[number % len(sides)] == "X"
            players = (menace, teacher) if starts else (teacher, menace)
            record, fault = duel(GAME, players, rng, math.inf)
            if fault:
                raise ForfeitError(fault)
            lesson: Lesson = (
                record.moves,
                "X" if starts else "O",
                record.winning_side,
            )
            menace.finished(*lesson)
            yield lesson
    finally:
        teacher.close()
