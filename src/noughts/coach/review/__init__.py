"""Finds the mistakes in a game, and says what was wrong with each."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from msgspec.structs import replace

from noughts.coach.assessment import CHANCES, OPPOSITE, Assessment, assess
from noughts.coach.explanation import Explanation
from noughts.coach.registry import explain
from noughts.engine import MOST_EXACT_CELLS, Budget, is_always_solved
from noughts.i18n import ENGLISH, NO_MESSAGE, Message, Sentences, Verbatim
from noughts.rules import SIDES, Side, State

REVIEW_SECONDS = 10.0
_LARGE_DROP = 0.25
"""An unproven move is a mistake if it lowers the mover's share of the points by this much."""
_SECONDS_PER_MOVE = 0.6
_LEAST_EXACT_SHARE = 0.4
"""On a small board any position may have this share of the time left, and seldom uses it."""

Damage = Literal["win-to-loss", "draw-to-loss", "win-to-draw", "to-loss", "from-win", "estimate"]
"""How a mistake changed the result. The last three are for moves with an end that is unproven."""


class Mistake(NamedTuple):
    ply: int
    """How many moves came before it."""
    damage: Damage
    better: Explanation
    comment: Message


class Review(NamedTuple):
    mistakes: dict[int, Mistake]
    """By ply, in order."""
    chances: list[float]
    """X's share of the points to expect, at the start and after each move."""
    skipped: int
    """How many moves, from the start, there was no time to look at."""


@dataclass(frozen=True, slots=True)
class ReviewedMove:
    """One move of a review, as the library gives it."""

    move: str
    mistake: bool
    """Whether it worsened the proven result, or lost much of the estimate."""
    better: str | None
    """For a mistake, the move to play instead."""
    comment: str
    """For a mistake, what was wrong in words. Its wording may change between releases."""


def review(
    states: Sequence[State],
    budget: Budget,
    marks: Mapping[Side, Message] | None = None,
    on_progress: Callable[[int], None] = lambda positions_done: None,
    *,
    opening_stones: int = 0,
) -> Review:
    """`states` are the positions of a game, from its start. Comments name each side by its mark.

    The `opening_stones` were placed to favour neither side, so none of them is a mistake.
    """
    assessments, skipped = _assess_backwards(states, budget, on_progress)
    found = (
        _mistake_at(ply, states, assessments, marks or {side: Verbatim(side) for side in SIDES})
        for ply in range(opening_stones, len(states) - 1)
    )
    chances = [
        assessment.chance if state.turn == "X" else 1 - assessment.chance
        for state, assessment in zip(states, assessments, strict=True)
    ]
    skipped = skipped if skipped > opening_stones else 0
    return Review({mistake.ply: mistake for mistake in found if mistake}, chances, skipped)


def library_review(states: Sequence[State], budget: Budget) -> list[ReviewedMove]:
    names, mistakes = states[0].game.cell_names, review(states, budget).mistakes
    reviewed = []
    for ply, after in enumerate(states[1:]):
        move = names[_last_move(after)]
        if mistake := mistakes.get(ply):
            better, comment = names[mistake.better.cell], ENGLISH.sentence(mistake.comment)
            reviewed.append(ReviewedMove(move, True, better, comment))
        else:
            reviewed.append(ReviewedMove(move, False, None, ""))
    return reviewed


def _assess_backwards(
    states: Sequence[State], budget: Budget, on_progress: Callable[[int], None]
) -> tuple[list[Assessment], int]:
    """Each position's assessment, and how many were skipped. The end informs what led to it."""
    if is_always_solved(states[0].game):
        budget = budget.untimed()
    assessments: list[Assessment] = []
    skipped = 0
    for ply in reversed(range(len(states))):
        state, share = states[ply], 1 / (ply + 1)
        if budget.spent and assessments:
            own, skipped = _carried_back(assessments[0], states[ply + 1]), skipped + 1
        elif state.game.size <= MOST_EXACT_CELLS:
            own = assess(state, budget.part(max(share, _LEAST_EXACT_SHARE)))
        else:
            own = assess(state, budget.part(share, _SECONDS_PER_MOVE))
        if assessments:
            own = _reconciled(own, assessments[0], states[ply + 1])
        assessments.insert(0, own)
        on_progress(len(assessments))
    return assessments, skipped


def _carried_back(later: Assessment, after: State) -> Assessment:
    """The assessment before a move, supposing that the move was the best."""
    return Assessment(
        "win" if later.result == "loss" else None, None, 1 - later.chance, (_last_move(after),)
    )


def _reconciled(own: Assessment, later: Assessment, after: State) -> Assessment:
    """An estimate is corrected by what the next position turned out to be worth."""
    if own.result is None and (later.result == "loss" or 1 - later.chance > own.chance):
        return _carried_back(later, after)
    if own.result is None and after.last_move in own.best:
        return replace(own, chance=1 - later.chance)
    return own


def _damage(before: Assessment, later: Assessment, cell: int) -> Damage | None:
    result = OPPOSITE[later.result]
    if before.result and result:
        if CHANCES[result] >= CHANCES[before.result]:
            return None
        if result == "draw":
            return "win-to-draw"
        return "win-to-loss" if before.result == "win" else "draw-to-loss"
    if before.chance - (1 - later.chance) < _LARGE_DROP or cell in before.best:
        return None
    if result == "loss":
        return "to-loss"
    return "from-win" if before.result == "win" else "estimate"


def _mistake_at(
    ply: int,
    states: Sequence[State],
    assessments: Sequence[Assessment],
    marks: Mapping[Side, Message],
) -> Mistake | None:
    (state, after), (before, later) = states[ply : ply + 2], assessments[ply : ply + 2]
    names, cell = state.game.cell_names, _last_move(after)
    if (damage := _damage(before, later, cell)) is None:
        return None
    better, punishment = explain(state, before), NO_MESSAGE
    if after.drawn_by_repetition:
        punishment = Message("mistake-repeats", "Now the same position has come up three times")
    elif later.best:
        reply = explain(after, later)
        punishment = Message(
            "mistake-reply",
            "Now {mark} can play {move}, which {reason}",
            mark=marks[after.turn],
            move=names[reply.cell],
            reason=reply.reason,
        )
    comment = Sentences(
        Message(
            "mistake",
            "Move {number}, {mark} at {move}, {damage}",
            number=ply + 1,
            mark=marks[state.turn],
            move=names[cell],
            damage=_describe(damage, before.chance, 1 - later.chance),
        ),
        Message(
            "mistake-better",
            "Better was {move}, which {reason}",
            move=names[better.cell],
            reason=better.reason,
        ),
        punishment,
    )
    return Mistake(ply, damage, better, comment)


def _describe(damage: Damage, chance_before: float, chance_after: float) -> Message:
    match damage:
        case "win-to-loss":
            return Message("damage-win-to-loss", "turns a win into a loss")
        case "draw-to-loss":
            return Message("damage-draw-to-loss", "is the losing move")
        case "win-to-draw":
            return Message("damage-win-to-draw", "lets the win go")
        case "to-loss":
            return Message("damage-to-loss", "loses by force")
        case "from-win":
            return Message("damage-from-win", "may let a proven win go")
        case "estimate":
            return Message(
                "damage-estimate",
                "looks like a mistake: the chances fall from about {before:.0%} to {after:.0%}",
                before=chance_before,
                after=chance_after,
            )


def _last_move(state: State) -> int:
    assert state.last_move is not None
    return state.last_move
