"""What the coach says about the vanishing game must be true of it."""

from random import Random

from support.games import vanishing_cycle
from support.messages import ids_in

import noughts
from noughts.coach.hints import explain_best_move
from noughts.coach.review import review
from noughts.engine import Budget, solve
from noughts.rules import game_for, parse_state

GAME = game_for("vanishing")


def wins_next(state):
    return [cell for cell in state.legal_moves if state.after(cell).outcome]


def test_every_hint_is_a_best_move_and_its_reason_holds():
    rng, reasons = Random(1), set()
    for _ in range(60):
        state = GAME.start
        while not state.outcome:
            hint = explain_best_move(state, Budget())
            reason, after = hint.reason.id, state.after(hint.cell)
            reasons.add(reason)
            assert GAME.cell_names[hint.cell] in solve(state, Budget()).best
            answers = [bool(wins_next(after.after(cell))) for cell in after.legal_moves]
            others = [state.after(cell) for cell in state.legal_moves if cell != hint.cell]
            if reason == "reason-unblockable":
                assert all(answers)
            elif reason == "reason-threatens":
                assert answers.count(False) == 1
            elif reason.startswith("reason-blocks"):
                assert not wins_next(after)
                assert all(map(wins_next, others))
            elif reason == "reason-cannot-block":
                assert all(map(wins_next, [after, *others]))
            elif reason == "reason-false-threat":
                assert not wins_next(after)
            state = state.after(rng.choice([hint.cell, *state.legal_moves]))
    assert reasons >= {
        "reason-completes-line",
        "reason-unblockable",
        "reason-threatens",
        "reason-blocks",
        "reason-cannot-block",
        "reason-false-threat",
        "reason-forced-win-in",
    }


def test_a_line_through_a_fading_mark_is_no_threat():
    state = parse_state("vanishing x=1,2,6 o=5,7,9 turn=O")
    top_row = GAME.lines.index((0, 1, 2))
    assert top_row not in GAME.missing_cells(state, "X")


def test_a_review_knows_that_the_third_repetition_ended_the_game():
    cells = map(GAME.parse_move, vanishing_cycle(22))
    found = review(GAME.start_of_match(GAME.start).states_along(cells), Budget())
    assert found.chances[-1] == 0.5
    assert found.mistakes[21].damage == "win-to-draw"
    assert "mistake-repeats" in ids_in(found.mistakes[21].comment)


def test_a_review_names_the_opening_that_lets_the_win_go():
    first, second = noughts.review("vanishing", "5 1")
    assert first.better in "2468"
    assert not second.mistake
