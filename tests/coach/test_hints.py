"""The coach's claims on 3x3, checked by code that shares nothing with it."""

import re
from collections import Counter

import pytest
from support.games import EVERY_KIND, after, minimax, random_game, reachable, sign, worth
from support.programs import Terminal, lines, run
from support.records import printed_json

import noughts
from noughts.coach.assessment import assess
from noughts.coach.hints import explain_best_move
from noughts.coach.move_values import values_of
from noughts.engine import Budget
from noughts.rules import Position, game_for

LINES = {
    "top row": "123",
    "middle row": "456",
    "bottom row": "789",
    "left column": "147",
    "middle column": "258",
    "right column": "369",
    "diagonal from the top left": "159",
    "diagonal from the top right": "357",
}


def threats(own, theirs):
    """The cells that would complete a line."""
    lacking = (set(line) - own for line in LINES.values())
    return {min(cells) for cells in lacking if len(cells) == 1 and not cells & theirs}


def fork_cells(own, theirs):
    free = set("123456789") - own - theirs
    return {cell for cell in free if len(threats(own | {cell}, theirs) - threats(own, theirs)) > 1}


def test_in_every_position_the_hint_is_best_and_its_reason_true():
    kinds = Counter()
    for state in (state for state in reachable("3x3") if not state.outcome):
        position, score = Position(state), minimax(state)
        hint = noughts.hint(position, seconds=60)
        move, reason = hint.move, hint.reason
        own = {c for c in position.cells if position[c] == position.turn}
        theirs = {c for c in position.cells if position[c]} - own
        named = [set(cells) for name, cells in LINES.items() if name in reason]
        made = threats(own | {move}, theirs)
        open_lines = sum(move in line and not set(line) & theirs for line in LINES.values())
        holding = [cell for cell in state.legal_moves if worth(state, cell) >= 0]
        facts = {
            "wins now": named and all(line <= own | {move} for line in named),
            "It blocks": named and all(line - theirs == {move} for line in named),
            "two threats at once[:.]": len(made) > 1,
            "It makes two": len(named) == 2
            and all(len(n - own - {move}) == 1 and not n & theirs for n in named),
            "cannot be stopped": score > 0 and f"in {(101 - score) // 2} move" in reason,
            "stops a fork:": reason[-2] in fork_cells(theirs, own)
            and not fork_cells(theirs, own | {move}),
            "forcing a reply": fork_cells(theirs, own)
            and made
            and not made & fork_cells(theirs, own | {move}),
            "only move": len(holding) == 1,
            "holds out longest": score < 0,
            "holds out longer": -98 < score < 0,
            "another threat": threats(theirs, own | {move}),
            "threatens to complete": named and all(line - own - {move} <= made for line in named),
            "keeps the draw": score == 0
            and ("lies on" not in reason or f"on {open_lines} line" in reason),
        }
        claims = [claim for claim in facts if re.search(claim, reason)]
        assert worth(state, int(move) - 1) == score, position
        assert claims, reason
        assert all(facts[claim] for claim in claims), (position, reason)
        kinds.update([*claims, "all"])
    assert kinds["all"] == 4520
    assert all(
        kinds[claim] for claim in ("forcing a reply", "stops a fork:", "only move", "It makes two")
    )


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

    assert reason("gomoku", "h8 a1 i8 a3 j8") == "reason-stops-fork"
    assert reason("gomoku", "h8 a1 i8 a3 j8 a5") == "reason-forks"
    assert reason("ultimate", "") == "reason-sends-safely"


def test_a_first_press_nudges_a_second_shows_and_the_game_is_marked(front_end):
    player = front_end().start(players=2)
    player.play("1 4 2")
    player.act("hint")
    assert player.game.hint.cells == []
    assert player.game.hint.text.id == "nudge-block"
    player.act("hint")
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
    assert "with no time for the first 9 moves" in run("review", "--seconds", 0).stdout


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
