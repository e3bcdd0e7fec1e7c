"""A whole review at once, for the library and for the bot checker."""

from collections import deque
from collections.abc import Sequence

from noughts.coach.review.commentary import Marks, comment_on
from noughts.coach.review.examination import examine
from noughts.coach.review.reviewed_move import ReviewedMove
from noughts.coach.review.story import Story
from noughts.engine import Budget
from noughts.i18n import ENGLISH, Verbatim
from noughts.rules import SIDES, State

PLAIN_MARKS: Marks = {side: Verbatim(side) for side in SIDES}


def story_of(states: Sequence[State], seconds: float | None = None) -> Story:
    """`states` are the positions of a game, from its start."""
    return Story(states, deque(examine(states, Budget(), seconds), maxlen=1).pop().findings)


def reviewed_moves(story: Story) -> list[ReviewedMove]:
    return [_reviewed_move(story, ply) for ply in range(len(story.states) - 1)]


def _reviewed_move(story: Story, ply: int) -> ReviewedMove:
    names, cell = story.states[0].game.cell_names, story.states[ply + 1].last_move
    assert cell is not None
    if (move := story.moves.get(ply)) is None:
        return ReviewedMove(names[cell], False, None, "")
    better, text, is_turning_point = None, "", story.is_turning_point(move)
    if move.is_mistake or is_turning_point:
        comment = comment_on(move, story, PLAIN_MARKS)
        better = names[comment.better_line[0]] if move.is_mistake else None
        text = ENGLISH.sentence(comment.text)
    return ReviewedMove(names[cell], move.is_mistake, better, text, move.grade, is_turning_point)
