from datetime import date, timedelta
from random import Random

import pytest
from support.messages import ids_in
from support.puzzles import play, wins_within

from noughts.coach.puzzles import PuzzleAttempt, proofs
from noughts.coach.puzzles.bank import bank_file, bank_of, choose_entry, themes_in_bank
from noughts.coach.puzzles.bank_check import faults_of
from noughts.coach.puzzles.daily import daily_puzzle
from noughts.coach.puzzles.finding import find_win, with_line
from noughts.coach.puzzles.judging import Right, Slower, Wrong
from noughts.coach.puzzles.puzzle import GRADES
from noughts.coach.puzzles.rating import rating_after
from noughts.coach.puzzles.symmetry import position_key
from noughts.coach.puzzles.themes import themes_of
from noughts.coach.registry import coach_for
from noughts.engine import Budget
from noughts.rules import FEATURED, Outcome, game_for, other_side, parse_state

DEEP_GAMES = "ultimate", "qubic", "gomoku", "renju"


def sample(key, count, holds=lambda entry: True):
    entries = list(filter(holds, bank_of(game_for(key))))
    return Random(key).sample(entries, min(count, len(entries)))


def win_at(position):
    return with_line(find_win(parse_state(position), Budget()), Budget())


def test_the_bank_is_small_and_has_every_length_in_the_deep_games():
    assert sum(bank_file(game_for(key)).stat().st_size for key in FEATURED) < 1_000_000
    for key in DEEP_GAMES:
        wins = [entry for entry in bank_of(game_for(key)) if entry.kind == "win"]
        assert {entry.grade for entry in wins} == set(GRADES)
    for entries in (bank_of(game_for(key)) for key in FEATURED):
        assert len({entry.id for entry in entries}) == len(entries)


@pytest.mark.parametrize("key", FEATURED)
def test_a_sample_is_proven_again_and_can_be_solved_in_any_mirror_image(key):
    for image, entry in enumerate(sample(key, 25)):
        assert list(faults_of(entry)) == [], entry.text
        puzzle = entry.puzzle(image)
        assert position_key(puzzle.state) == position_key(entry.puzzle().state)
        attempt = PuzzleAttempt(puzzle)
        for _ in range(puzzle.grade if puzzle.kind == "win" else 1):
            assert isinstance(play(attempt, attempt.answers[-1]), Right)
            if attempt.solved:
                break
        assert attempt.solved
        if puzzle.kind == "win":
            assert attempt.state.outcome == Outcome(puzzle.state.turn)


def test_the_check_finds_a_false_puzzle():
    (win,) = sample("gomoku", 1, lambda entry: entry.kind == "win" and entry.grade == 4)
    assert "an answer does not win in time" in faults_of(win._replace(grade=3))
    (defence,) = sample("gomoku", 1, lambda entry: entry.kind == "defend")
    assert list(faults_of(defence._replace(answers="a1"))) != []


@pytest.mark.parametrize(
    ("key", "most_moves", "count"),
    [
        ("3x3", 7, 30),
        ("misere", 7, 30),
        ("4x4", 3, 6),
        ("vanishing", 5, 10),
        ("ultimate", 3, 8),
        ("qubic", 2, 2),
    ],
)
def test_exactly_the_right_moves_are_accepted_at_every_step(key, most_moves, count):
    """The rules alone say which those are."""
    coach = coach_for(game_for(key))
    for entry in sample(key, count, lambda each: each.kind == "win" and each.grade <= most_moves):
        attempt, moves = PuzzleAttempt(entry.puzzle()), entry.grade
        while not attempt.solved:
            state, plies = attempt.state, coach.plies_to_win(moves)
            right = [
                c for c in state.legal_moves if wins_within(state.after(c), state.turn, plies - 1)
            ]
            wrong = [cell for cell in state.legal_moves if cell not in right]
            for cell in right:
                assert isinstance(attempt.judge(cell, Budget()), Right), entry.text
            for cell in wrong[: 9 if state.game.size == 9 else 1]:
                assert not isinstance(attempt.judge(cell, Budget()), Right), entry.text
            play(attempt, right[-1])
            moves -= 1
    wins_within.cache_clear()


@pytest.mark.parametrize("key", FEATURED)
def test_any_other_move_than_a_defence_is_refuted_to_the_end(key):
    for entry in sample(key, 4, lambda each: each.kind == "defend"):
        state, attempt = entry.puzzle().state, PuzzleAttempt(entry.puzzle())
        cell = next(c for c in proofs.likeliest_first(state) if c not in attempt.answers)
        wrong = play(attempt, cell)
        end = state.states_along([cell, *wrong.refutation])[-1]
        assert end.outcome == Outcome(other_side(state.turn))
        assert not attempt.faultless


def test_a_slower_win_is_sent_back_and_not_counted_as_a_fault():
    attempt = PuzzleAttempt(win_at("3x3 x=1,5 o=2,8 turn=X"))
    assert play(attempt, 3) == Slower(3)
    assert attempt.faultless
    assert attempt.state == attempt.puzzle.state


def test_a_move_that_lets_the_win_go_is_answered_with_the_reply_that_holds():
    puzzle = win_at("gomoku x=h8,i8,j8 o=h9,i9,a1 turn=X")
    attempt, names = PuzzleAttempt(puzzle), puzzle.state.game.cell_names
    wrong = play(attempt, names.index("o15"))
    assert isinstance(wrong, Wrong)
    assert names[wrong.refutation[0]] in ("g8", "k8")
    assert "does-not-win-in" in ids_in(attempt.annotation.text)


def test_a_quiet_win_that_the_threat_search_misses_is_accepted():
    entries = sample("gomoku", 9, lambda each: "quiet-move" in each.themes and each.grade == 5)
    puzzles = (entry.puzzle() for entry in entries)
    puzzle = next(each for each in puzzles if not proofs.winning_moves(each.state, 5, Budget()))
    attempt = PuzzleAttempt(puzzle._replace(line=(), answers=()))
    assert play(attempt, puzzle.line[0]).next_step.grade == 4


def test_a_longer_win_is_played_out_where_a_quicker_one_cannot_be_ruled_out():
    def longer_wins():
        for entry in sample("qubic", 20, lambda each: each.kind == "win" and each.grade == 5):
            puzzle = entry.puzzle()
            for cell in proofs.winning_moves(puzzle.state, 6, Budget()):
                if not proofs.wins_within(puzzle.state, cell, 5, Budget()):
                    yield puzzle, cell

    puzzle, cell = next(longer_wins())
    attempt = PuzzleAttempt(puzzle)
    assert isinstance(play(attempt, cell), Right)
    while not attempt.solved:
        assert isinstance(play(attempt, attempt.answers[0]), Right)
    assert attempt.state.outcome == Outcome(puzzle.state.turn)
    assert attempt.faultless


@pytest.mark.parametrize(
    ("position", "themes"),
    [
        ("3x3 x=1,2 o=4,5 turn=X", ["finish"]),
        ("3x3 x=1,5 o=2,9 turn=X", ["fork"]),
        ("3x3 x=1 o=2 turn=X", ["forcing-run"]),
        ("gomoku x=h8,i8,j8 o=a1,a3,a5 turn=X", ["open-four"]),
        ("gomoku x=f8,g8,h9,h10 o=a1,a3,a5,a15 turn=X", ["double-three"]),
        ("gomoku x=e8,f8,g8,h9,h10 o=d8,a1,a2,a3,a15 turn=X", ["four-three"]),
        ("renju x=f8,g8,h9,h10,c3 o=d4,e5,f6,a15,o1 turn=O", ["forbidden-cell"]),
    ],
)
def test_themes_follow_from_the_solution(position, themes):
    assert [theme.key for theme in themes_of(win_at(position))] == themes


def test_the_deep_games_have_their_own_themes():
    keys = {key: {theme.key for theme in themes_in_bank(game_for(key))} for key in FEATURED}
    assert keys["gomoku"] >= {"four-three", "double-three", "run-of-fours", "quiet-move"}
    assert keys["renju"] >= {"forbidden-cell", "defence"}
    assert keys["ultimate"] >= {"sending", "free-move", "sacrifice"}
    assert keys["qubic"] >= {"fork", "forcing-run"}
    assert keys["misere"] == {"safe-moves", "defence"}


def test_no_daily_puzzle_comes_twice_in_four_years():
    days = (date(2027, 1, 1) + timedelta(days) for days in range(4 * 365))
    entries = [daily_puzzle(day).entry for day in days]
    assert len(set(entries)) == len(entries)


def test_when_every_suitable_puzzle_has_been_seen_the_oldest_returns():
    entries = [entry for entry in bank_of(game_for("3x3")) if "fork" in entry.themes][:5]
    seen = [entry.id for entry in reversed(entries)]
    assert choose_entry(entries, 800, seen, Random(1)) == entries[-1]
    assert choose_entry(entries, 800, seen[:-1], Random(1)) == entries[0]


def test_a_rating_settles_near_the_players_strength():
    rng, rating = Random(3), 700
    for count in range(300):
        puzzle = rating + rng.randint(-150, 150)
        solved = rng.random() < 1 / (1 + 10 ** ((puzzle - 1500) / 400))
        rating = rating_after(rating, puzzle, count, faultless=solved)
    assert rating == pytest.approx(1500, abs=120)
