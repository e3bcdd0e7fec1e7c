import pytest
from support.messages import ids_in
from support.renju import RENJU, crowded, renju

from noughts.coach.hints import explain_best_move
from noughts.coach.move_values import values_of
from noughts.coach.review.commentary import comment_on
from noughts.coach.review.library import PLAIN_MARKS, story_of
from noughts.engine import Budget
from noughts.players import BOTS, tactics

# X may not play h8, and O has three marks on a line through it.
TRAP = renju("f8 g8 h9 h10 m3", "j6 k5 l4", turn="O")


def explained(state):
    return explain_best_move(state, Budget(nodes=200_000))


def test_a_hint_says_that_the_block_is_forbidden():
    hint = explained(TRAP)
    assert RENJU.cell_names[hint.cell] == "i7"
    assert ids_in(hint.reason) == ["reason-unblockable-four", "foul-double-three"]
    assert len(hint.lines) == 3
    assert all(RENJU.parse_move("h8") in line for line in hint.lines)


def test_the_trapped_side_is_told_why_it_has_lost():
    state = TRAP.play("i7")
    hint = explained(state)
    assert hint.cell in state.legal_moves
    assert (hint.reason.id, hint.reason.values["cell"]) == ("reason-block-is-forbidden", "h8")


def test_a_longer_win_names_the_forbidden_block_that_ends_it():
    # O's four at k5 must be blocked at j5, and gives O its third mark on the line through h8.
    state = renju("f8 g8 h9 h10 m3 o5", "j6 l4 l5 m5 n5", turn="O")
    hint = explained(state)
    threat = hint.reason.values["threat"]
    assert (threat.id, threat.values["cell"]) == ("threat-with-forbidden-block", "h8")


def test_a_review_blames_the_move_that_allowed_the_trap():
    states = renju("f8 g8 h9 h10 m3", "j6 k5 l4").states_along(
        map(RENJU.parse_move, ["a1", "i7", "a3", "h8"])
    )
    story = story_of(states)
    assert [ply for ply, move in story.moves.items() if move.is_mistake] == [0]
    assert "reason-unblockable-four" in ids_in(comment_on(story.moves[0], story, PLAIN_MARKS).text)


def test_a_forbidden_double_four_is_no_fork():
    x, o = "e8 f8 g8 h9 h10 h11", "d8 h12"
    assert tactics.forks(renju(x, o, turn="O"), "X") == []
    assert tactics.forks(renju(o, x), "O") == [RENJU.parse_move("h8")]


@pytest.mark.parametrize("seed", range(6))
def test_no_advice_or_bot_names_a_forbidden_cell(seed):
    state = crowded(seed, x_share=0.2, o_share=0.14)
    assert explain_best_move(state, Budget(nodes=5000)).cell in state.legal_moves
    for values in values_of(state, Budget(nodes=5000)):
        assert set(values) <= set(state.legal_moves)
    for bot in BOTS:
        if not bot.why_unavailable(RENJU):
            assert set(bot.move_probabilities(state, Budget())) <= set(state.legal_moves)
