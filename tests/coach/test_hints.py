"""Hints, values and reviews, as the library and a game give them."""

import pytest
from support.games import EVERY_KIND, after, minimax, random_game, reachable, sign, worth
from support.line_claims.reasons import check_explanation
from support.programs import Terminal, lines, run
from support.records import printed_json

import noughts
from noughts.app.nudges import nudge_view
from noughts.coach.assessment import assess
from noughts.coach.hints import explain_best_move
from noughts.coach.move_values import values_of
from noughts.coach.registry import explain
from noughts.engine import Budget
from noughts.i18n import NO_MESSAGE
from noughts.rules import FEATURED, game_for


def test_in_every_3x3_position_the_hint_is_best_and_its_reason_true():
    states = [state for state in reachable("3x3") if not state.outcome]
    assert len(states) == 4520
    for state in states:
        assessment = assess(state, Budget())
        hint = explain(state, assessment)
        assert worth(state, hint.cell) == minimax(state)
        check_explanation(state, assessment, hint)


@pytest.mark.parametrize("key", ["3x3", "misere", "4x3"])
def test_review_marks_exactly_the_moves_that_worsen_the_result(key):
    for seed in range(120):
        positions, moves = random_game(key, seed)
        for position, reviewed in zip(positions, noughts.review(key, moves, 60), strict=False):
            state = noughts.rules.state_of(position)
            worse = sign(worth(state, state.game.parse_move(reviewed.move))) < sign(minimax(state))
            assert reviewed.mistake == worse
            assert not worse or worth(state, state.game.parse_move(reviewed.better)) == minimax(
                state
            )


@pytest.mark.parametrize("key", EVERY_KIND)
def test_every_game_gets_hints_values_and_a_review(key):
    positions, moves = random_game(key, 2)
    for position in (positions[1], positions[-2]):
        assert noughts.hint(position, 0.05).move in position.legal_moves
    state = noughts.rules.state_of(positions[-2])
    *_, values = values_of(state, Budget(nodes=60_000))
    assert sorted(values) == state.legal_moves
    assert [reviewed.move for reviewed in noughts.review(key, moves, 0.2)] == moves


def test_reasons_in_the_deeper_games():
    def reason(key, moves):
        return explain_best_move(after(key, moves), Budget(nodes=60_000)).reason.id

    assert reason("gomoku", "h8 a1 i8 a3 j8") == "reason-blocks-three"
    assert reason("gomoku", "h8 a1 i8 a3 j8 a5") == "reason-wins-with"


@pytest.mark.parametrize("key", FEATURED)
def test_a_nudge_with_no_marks_to_show_hides_the_move_among_three(key):
    state, places = game_for(key).start, set()
    for _ in range(4):
        for cell in state.legal_moves:
            named = nudge_view(NO_MESSAGE, state, cell).named_cells
            assert len(named) == 3
            assert set(named) <= set(state.legal_moves)
            places.add(named.index(cell))
        state = state.after(state.legal_moves[0])
    assert places == {0, 1, 2}


def test_a_first_press_nudges_a_second_shows_and_the_game_is_marked(front_end):
    player = front_end().start(players=2)
    player.play("1 4 2")
    player.act("hint")
    assert player.game.hint.cells == []
    assert player.game.hint.text.id == "nudge-block"
    assert player.game.hint.named_cells == [0, 1]
    assert player.game.hint.is_nudge
    player.act("hint")
    assert not player.game.hint.is_nudge
    assert (player.game.hint.cells, player.game.hint.lines) == ([2], [[0, 1, 2]])
    player.act("undo", "redo")
    assert player.game.hint is None
    assert player.record.helped


def test_at_a_piped_prompt_and_help_makes_the_game_unrated():
    said = run("play", "--players", 2, typed=lines("1 4 2 5 moves hint hint 3")).stdout
    assert "Wins in 1 move: 3\nDraws: 6\nLoses in 1 move: 7 8 9\n" in said
    assert "Play 3: it wins now, with the top row." in said
    assert printed_json("history")[0]["helped"]


def test_review_from_history_by_keyboard_and_try_again():
    run("play", "--players", 2, "--first", "me", typed=lines("1 5 9 3 7 4 8"))
    found = printed_json("review", 1)
    assert (found["game"], found["winner"]) == ("3x3", "X")
    assert [move["mistake"] for move in found["moves"]] == [ply == 3 for ply in range(7)]
    with Terminal("review", size=(50, 80)) as terminal:
        terminal.expect("Move 4, O at 3, is the losing move.")
        terminal.type("go 3", "Move 3, X at 9")
        terminal.type("2", "A side line: 2.")
        terminal.type("go 4")
        terminal.type("try", "O to move")
        terminal.type("moves", "2 D")
        terminal.type("2", "plays 8")


def test_reviewing_an_unfinished_game_is_help():
    run("play", "--players", 2, typed=lines("1 5 9 3"))
    run("review")
    run("play", "--resume", typed=lines("7 4 8"))
    assert printed_json("history")[0]["helped"]


def test_the_real_samples(samples):
    found = [printed_json("review", sample, "--seconds", 1) for sample in samples]
    assert [(len(game["moves"]), game["winner"]) for game in found] == [
        (23, None),
        (49, "X"),
        (16, "O"),
    ]


def test_a_review_with_no_time_says_so():
    run("play", "gomoku", "--players", 2, typed=lines("a1 a9 b1 b9 c1 c9 d1 d9 e1"))
    assert "no time for the first 9 moves" in run("review", "--seconds", 0).stdout


@pytest.mark.parametrize("key", ["3x3", "misere", "4x3", "4x4"])
def test_a_small_game_is_exact_with_no_time_at_all(key):
    positions, moves = random_game(key, 3)
    assert noughts.review(key, moves, 0) == noughts.review(key, moves, 60)
    for position in positions[:-1]:
        state, verdict = noughts.rules.state_of(position), noughts.solve(position, 60)
        assert noughts.solve(position, 0) == verdict
        assert noughts.hint(position, 0).move in verdict.best
        assert noughts.bot("level4", 1).choose(position, 0) in verdict.best
        assert list(values_of(state, Budget(0)))[-1] == list(values_of(state, Budget()))[-1]


@pytest.mark.parametrize("key", ["4x4", "5x5", "ultimate", "qubic", "gomoku"])
@pytest.mark.parametrize("level", range(4))
def test_levels_0_to_3_choose_the_same_move_whatever_the_time(key, level):
    for seed, position in enumerate(random_game(key, 1)[0][2:6]):
        hurried, calm = (noughts.bot(f"level{level}", seed).choose(position, s) for s in (0, 60))
        assert hurried == calm


@pytest.mark.parametrize("game", ["gomoku", "renju"])
def test_a_position_that_there_was_no_time_for_is_not_called_even(game):
    state = game_for(game).start
    for move in ["h8", "i7", "g8", "j6", "f8"]:
        state = state.play(move)
    assert assess(state, Budget(seconds=0)).chance < 0.4
