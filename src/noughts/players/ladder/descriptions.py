"""A line for players on how a rung plays, which follows from its style in the game."""

from typing import NamedTuple

from noughts.engine import is_always_solved
from noughts.i18n import Message
from noughts.players.ladder.styles import Style
from noughts.rules import Game
from noughts.rules.variants.misere import Misere
from noughts.rules.variants.ultimate import Ultimate


class _Wording(NamedTuple):
    """What a variant calls each degree of care, from the least."""

    beginner: Message
    often_careless: Message
    careless: Message
    sometimes_careless: Message
    seldom_careless: Message
    careful: Message


_MAKE_LINES = _Wording(
    Message("rung-beginner", "Just learning: forgets to block, and can miss a win"),
    Message("rung-often-careless", "Always takes a win, but often forgets to block"),
    Message("rung-careless", "Builds its own line, and may not notice yours"),
    Message("rung-sometimes-careless", "Usually blocks, but can miss a slanting line"),
    Message("rung-seldom-careless", "Nearly always blocks, but falls into traps"),
    Message("rung-careful", "Never misses a win or a block, but you can trap it"),
)
_WORDINGS: dict[type[Game], _Wording] = {
    Misere: _Wording(
        Message("rung-misere-beginner", "Just learning: forgets that making a line loses"),
        Message("rung-misere-often-careless", "Often makes a line by mistake"),
        Message("rung-misere-careless", "Tries not to make a line, but may not notice one"),
        Message("rung-misere-sometimes-careless", "Usually careful, but can miss a slanting line"),
        Message("rung-misere-seldom-careless", "Seldom makes a line by mistake"),
        Message("rung-misere-careful", "Makes no line unless it must, but you can trap it"),
    ),
    Ultimate: _Wording(
        Message("rung-ultimate-beginner", "Just learning: often misses a chance to win a board"),
        Message("rung-ultimate-often-careless", "Likes to win boards, but often forgets to block"),
        Message("rung-ultimate-careless", "Builds its own lines, and may not notice yours"),
        Message("rung-ultimate-sometimes-careless", "Often forgets where its move will send you"),
        Message("rung-ultimate-seldom-careless", "Can plan ahead, but often forgets to"),
        Message("rung-ultimate-careful", "Usually thinks about what you will do next"),
    ),
}

_SOMETIMES_PLANS = Message("rung-sometimes-plans", "Careful, and sometimes plans ahead")
_OFTEN_PLANS = Message("rung-often-plans", "Often plans ahead, but can still be trapped")
_PERFECT = Message("rung-perfect", "Never makes a mistake")

_SEARCHERS = {
    6: Message("rung6-about", "Looks ahead, unless it is busy with its own plan"),
    7: Message("rung7-about", "Plans ahead, but sometimes daydreams"),
    8: Message("rung8-about", "Plans well, and seldom daydreams"),
    9: Message("rung9-about", "Very watchful: hardly ever daydreams"),
    10: Message("rung10-about", "Always pays attention"),
    11: Message("rung11-about", "Thinks hard about every move"),
    12: Message("rung12-about", "The strongest of all: looks as far ahead as it can"),
}
"""By number, for the rungs of a deep game that overlook nothing one move ahead."""


def describe(number: int, style: Style, game: Game) -> Message:
    wording = _WORDINGS.get(type(game), _MAKE_LINES)
    if style.missed_wins:
        return wording.beginner
    if style.missed_blocks >= 0.55:
        return wording.often_careless
    if style.missed_blocks >= 0.35:
        return wording.careless
    if style.missed_blocks >= 0.15:
        return wording.sometimes_careless
    if style.missed_blocks:
        return wording.seldom_careless
    if not is_always_solved(game):
        return _SEARCHERS.get(number, wording.careful)
    if style.own_plan >= 0.78:
        return wording.careful
    if style.own_plan >= 0.6:
        return _SOMETIMES_PLANS
    return _OFTEN_PLANS if style.own_plan else _PERFECT
