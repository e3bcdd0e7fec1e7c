"""What the coach says about the vanishing game must be true of it."""

from support.games import vanishing_cycle
from support.messages import ids_in

import noughts
from noughts.coach.review.commentary import comment_on
from noughts.coach.review.library import PLAIN_MARKS, story_of
from noughts.rules import game_for, parse_state

GAME = game_for("vanishing")


def test_a_line_through_a_fading_mark_is_no_threat():
    state = parse_state("vanishing x=1,2,6 o=5,7,9 turn=O")
    top_row = GAME.lines.index((0, 1, 2))
    assert top_row not in GAME.missing_cells(state, "X")


def test_a_review_knows_that_the_third_repetition_ended_the_game():
    cells = map(GAME.parse_move, vanishing_cycle(22))
    story = story_of(GAME.start_of_match(GAME.start).states_along(cells))
    assert story.chances[-1] == 0.5
    said = ids_in(comment_on(story.moves[21], story, PLAIN_MARKS).text)
    assert {"damage-win-to-draw", "mistake-repeats"} <= set(said)


def test_a_review_names_the_opening_that_lets_the_win_go():
    first, second = noughts.review("vanishing", "5 1")
    assert first.better in "2468"
    assert not second.mistake
