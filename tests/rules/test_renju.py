from collections import Counter

import pytest
from support.messages import refused
from support.renju import POINTS, RENJU, crowded, plain_board, plain_foul, renju

import noughts
from noughts.engine import Budget, search_for
from noughts.rules import Outcome, cells_in, set_up

# The marks of X and of O, the move, and the rule that it breaks.
CASES = {
    "two threes": ("f8 g8 h9 h10", "", "h8", "double-three"),
    "two split threes": ("e8 g8 h10 h11", "", "h8", "double-three"),
    "a three that O has closed": ("f8 g8 h9 h10", "e8", "h8", None),
    "a three with no room for a straight four": ("f8 g8 h9 h10", "d8 j8", "h8", None),
    "a three with just enough room": ("f8 g8 h9 h10", "d8 k8", "h8", "double-three"),
    "a three against the edge": ("a8 b8 c9 c10", "", "c8", None),
    "a three whose fours would be too long": ("c8 f8 g8 k8 h9 h10", "", "h8", None),
    "a three that grows only by a double four": ("e8 g8 h9 h10 f5 f6 f7", "f4", "h8", None),
    "a three that grows only by a five": ("e8 g8 h9 h10 f4 f5 f6 f7", "f3", "h8", None),
    "a three that grows only by a double three": ("g8 i8 h7 h6 g5 h5", "", "j8", None),
    "a three that grows by a false double three": (
        "g9 h9 i9 g8 h7 j7 k6 m6 g5 h5 j4",
        "",
        "i6",
        "double-three",
    ),
    "a double three that is false three moves on": (
        "d7 e7 h7 e6 g6 j6 h5 i5 j5 f4 g4 e3 f3 j3",
        "",
        "g5",
        None,
    ),
    "a double three that is real four moves on": (
        "g13 b11 c11 e11 f11 e10 g10 b9 d9 f8 h8 h7 i6",
        "",
        "e8",
        "double-three",
    ),
    "a four and a three": ("e8 f8 g8 h9 h10", "d8", "h8", None),
    "a four and two threes": ("e8 f8 g8 h9 h10 i7 j6", "d8", "h8", "double-three"),
    "a straight four": ("e8 f8 g8", "", "h8", None),
    "two fours": ("e8 f8 g8 h9 h10 h11", "d8 h12", "h8", "double-four"),
    "two fours on a line of seven": ("e8 g8 i8 k8", "", "h8", "double-four"),
    "two fours on a line of eight": ("e8 f8 i8 k8 l8", "", "h8", "double-four"),
    "two fours on a line of nine": ("d8 e8 f8 j8 k8 l8", "", "h8", "double-four"),
    "a four that could only be too long": ("c8 e8 f8 g8 h9 h10 h11", "i8 h12", "h8", None),
    "six": ("e8 f8 g8 i8 j8", "", "h8", "overline"),
    "nine": ("d8 e8 f8 g8 i8 j8 k8 l8", "", "h8", "overline"),
    "five with an overline": ("e8 f8 g8 i8 j8 h4 h5 h6 h7", "", "h8", None),
    "five with two threes": ("d8 e8 f8 g8 h9 h10 i7 j6", "", "h8", None),
    "marks that only wrap round the edge": ("n9 o9 a9 a10", "", "a8", None),
}


@pytest.mark.parametrize(("x", "o", "move", "kind"), CASES.values(), ids=CASES)
def test_known_positions(x, o, move, kind):
    state, cell = renju(x, o), RENJU.parse_move(move)
    foul = RENJU.foul(state, "X", cell)
    assert (foul.kind if foul else None) == kind
    assert (cell in state.legal_moves) == (kind is None)
    assert plain_foul(plain_board(state), POINTS[cell]) in ([kind] if kind else [None, "five"])
    assert (cell in search_for(state, Budget(nodes=0)).moves_by_attack()) == (kind is None)
    assert cell in renju(x, o, turn="O").legal_moves


def test_crowded_positions_agree_with_the_plain_definitions():
    kinds = Counter()
    for seed in range(25):
        state = crowded(seed, x_share=0.3)
        board, legal = plain_board(state), set(state.legal_moves)
        for cell in cells_in(RENJU.board_mask & ~(state.x | state.o)):
            kind, foul = plain_foul(board, POINTS[cell]), RENJU.foul(state, "X", cell)
            assert (foul.kind if foul else None) == (None if kind == "five" else kind), seed
            assert (cell in legal) == (foul is None), seed
            kinds[kind] += 1
    assert min(kinds[kind] for kind in ("five", "overline", "double-four", "double-three")) > 5


@pytest.mark.parametrize(
    ("x", "lines"),
    [
        ("f8 g8 h9 h10", "h10-h9-h8 and f8-g8-h8"),
        ("e8 g8 i8 k8", "e8-g8-h8-i8 and g8-h8-i8-k8"),
        ("e8 f8 g8 i8 j8 k8", "e8-f8-g8-h8-i8-j8-k8"),
    ],
)
def test_a_refusal_names_the_lines(x, lines):
    with pytest.raises(noughts.MoveError, match=f"^h8 is forbidden: it would make .*, {lines}$"):
        noughts.setup("renju", x=x, o="", turn="X").play("h8")


def test_six_wins_for_o():
    state = renju("a1", "e8 f8 g8 i8 j8", turn="O").play("h8")
    assert state.outcome == Outcome("O")
    assert [len(line) for line in RENJU.final_lines(state)] == [6]


def test_only_the_five_is_shown_where_x_also_makes_an_overline():
    state = renju("e8 f8 g8 i8 j8 h4 h5 h6 h7").play("h8")
    assert state.outcome == Outcome("X")
    assert [len(line) for line in RENJU.final_lines(state)] == [5]
    assert noughts.parse(noughts.Position(state).notation).outcome == Outcome("X")


def test_x_draws_when_every_free_cell_is_forbidden():
    # In this pattern no line holds more than two marks of one side together.
    x = sum(1 << cell for cell, (column, row) in enumerate(POINTS) if (column // 2 + row) % 2)
    row, gap = renju("a15 b15 c15 e15 f15").x, 1 << RENJU.parse_move("d15")
    spare = 1 << RENJU.parse_move("o1")
    x = (x | row) & ~(gap | spare | 1 << RENJU.parse_move("g15"))
    state = set_up(RENJU, x, RENJU.board_mask & ~(x | gap | spare), "O").play("o1")
    assert state.outcome == Outcome(None)
    assert RENJU.note(state).id == "only-forbidden-cells"


def test_x_is_told_when_it_cannot_block():
    state = renju("f8 g8 h9 h10 m3", "i7 j6 k5", turn="O").play("l4")
    note = RENJU.note(state)
    assert (note.id, note.values["cell"]) == ("block-is-forbidden", "h8")


def test_a_set_up_cannot_hold_what_x_may_not_make():
    with refused("overline-in-set-up"):
        renju("e8 f8 g8 h8 i8 j8", turn="O")
    with refused("last-move-forbidden", cell="h8"):
        noughts.parse("renju x=f8,g8,h8,h9,h10 turn=O last=h8")
