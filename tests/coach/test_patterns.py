"""The recognisers of patterns, on positions that show each definition."""

import pytest
from support.line_claims import definitions
from support.renju import crowded

from noughts.coach.patterns.five_in_a_row import blocks_of, double_threes, open_threes, pattern_made
from noughts.coach.patterns.forcing_runs import find_run
from noughts.coach.patterns.marks import Marks
from noughts.coach.patterns.planes import plane_holding, planes
from noughts.rules import SIDES, game_for, mask_of, set_up


def marks_of_x(key, x, o=""):
    game = game_for(key)
    return Marks(game, "X", *(mask_of(map(game.parse_move, cells.split())) for cells in (x, o)))


def named(marks, cells):
    return " ".join(marks.game.cell_names[cell] for cell in cells)


@pytest.mark.parametrize(
    ("key", "x", "o", "kind"),
    [
        ("gomoku", "d8 e8 f8 g8", "", "five"),
        ("gomoku", "e8 f8 g8", "", "open-four"),
        ("gomoku", "e8 f8 g8", "d8", "four"),
        ("gomoku", "d8 e8 f8", "", "four"),
        ("gomoku", "e8 g8 i8 k8", "", "double-four"),
        ("gomoku", "e8 f8 g8 h9 h10 h11", "d8 h12", "double-four"),
        ("gomoku", "e8 f8 g8 h9 h10", "d8", "four-three"),
        ("gomoku", "f8 g8 h9 h11", "", "double-three"),
        ("gomoku", "f8 g8", "", "open-three"),
        ("gomoku", "e8 f8", "", "open-three"),
        ("gomoku", "f8 g8", "d8 j8", None),
        ("gomoku", "f8 j8", "", None),
        ("gomoku", "e8 f8 g8 j8", "", "open-four"),
        ("gomoku-exact", "e8 f8 g8 j8", "", "four"),
        ("gomoku", "e8 f8 g8 j8", "d8", "four"),
        ("gomoku-exact", "e8 f8 g8 j8", "d8", None),
        ("gomoku", "c8 f8 g8 k8", "", "open-three"),
        ("gomoku-exact", "c8 f8 g8 k8", "", None),
        ("renju", "f8 g8 h9 h10", "", None),
        ("renju", "e8 f8 g8 h9 h10", "d8", "four-three"),
        # The one cell that would make an open four of this three, g8, would make a double four.
        ("gomoku", "e8 f8 g9 g10 g11", "g12", "open-three"),
        ("renju", "e8 f8 g9 g10 g11", "g12", None),
    ],
)
def test_what_a_move_at_h8_makes(key, x, o, kind):
    marks = marks_of_x(key, x, o)
    made = pattern_made(marks, marks.game.parse_move("h8"))
    assert (made and made.kind) == kind


def test_a_four_is_unblockable_only_in_renju():
    for key, kind in (("renju", "unblockable-four"), ("gomoku", "open-four")):
        marks = marks_of_x(key, "f8 g8 h9 h10", "j6 k5 l4").opponent
        if key == "renju":
            marks = marks.with_reply(marks.game.parse_move("m3"))
        assert pattern_made(marks, marks.game.parse_move("i7")).kind == kind


@pytest.mark.parametrize(
    ("x", "o", "blocks"),
    [("g8 h8 i8", "", "f8 j8"), ("g8 h8 i8", "e8", "f8 j8 k8"), ("g8 h8 j8", "", "f8 i8 k8")],
)
def test_the_blocks_of_an_open_three(x, o, blocks):
    marks = marks_of_x("gomoku", x, o)
    (three,) = open_threes(marks)
    assert named(marks, blocks_of(marks, three)) == blocks


@pytest.mark.parametrize("key", ["gomoku", "gomoku-exact", "renju"])
def test_no_open_three_or_double_three_is_missed_in_a_crowded_position(key):
    game, found = game_for(key), 0
    for seed in range(12):
        scattered = crowded(seed, side=8, x_share=0.2, o_share=0.2)
        state = set_up(game, scattered.x, scattered.o, "O")
        for side in SIDES:
            marks = Marks.of(state, side)
            threes = {frozenset(three.marks) for three in open_threes(marks)}
            assert threes == set(definitions.open_threes(state, side))
            for pattern in double_threes(marks):
                assert definitions.makes("kind-double-three", state, side, pattern.cell)
            found += len(threes)
    assert found > 10


def test_a_run_goes_on_only_if_it_blocks_the_four_that_a_reply_makes():
    x = "e8 f8 g8 h9 h10"
    assert find_run(marks_of_x("gomoku", x, "d8"))
    assert not find_run(
        marks_of_x("gomoku", x, "d8 i9 i10 i11"), game_for("gomoku").parse_move("h8")
    )


def test_each_of_qubics_18_planes_holds_ten_lines():
    lines = game_for("qubic").lines
    assert len({plane.cells for plane in planes()}) == 18
    for plane in planes():
        assert sum(set(line) <= set(plane.cells) for line in lines) == 10
        assert set(plane.lines) <= set(lines)
        assert plane_holding(plane.corners) == plane
