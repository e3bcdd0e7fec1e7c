"""MENACE plays another bot, and learns."""

import math
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from noughts.classroom.bot_game import play_bot_game
from noughts.players import ForfeitError, Opponent
from noughts.players.menace import GAME, Menace
from noughts.rules import Side


class TrainingGame(NamedTuple):
    moves: tuple[int, ...]
    side: Side
    """The side that MENACE had."""
    winner: Side | None


def train(
    menace: Menace, teacher: Opponent, sides: str, games: int, rng: Random
) -> Iterator[TrainingGame]:
    """`sides` are those that MENACE takes in turn: "X", "O" or "XO"."""
    teacher.check_plays(GAME)
    try:
        for number in range(games):
            side: Side = "X" if sides[number % len(sides)] == "X" else "O"
            players = (menace, teacher) if side == "X" else (teacher, menace)
            record, fault = play_bot_game(GAME, players, rng, math.inf)
            if fault:
                raise ForfeitError(fault)
            game_played = TrainingGame(record.moves, side, record.winning_side)
            menace.observe_result(*game_played)
            yield game_played
    finally:
        teacher.close()
