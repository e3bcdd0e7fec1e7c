import pytest
from support.games import EVERY_KIND, after

import noughts
from noughts.engine import Budget
from noughts.players import BOTS, opponent_for
from noughts.rules import game_for


def choices(name, moves, key="3x3"):
    state = after(key, moves)
    return {
        state.game.cell_names[cell]
        for cell in opponent_for(name).move_probabilities(state, Budget())
    }


def can_lose(name, side):
    def walk(state):
        if state.outcome:
            return state.outcome.winner not in (None, side)
        moves = (
            opponent_for(name).move_probabilities(state, Budget())
            if state.turn == side
            else state.legal_moves
        )
        return any(walk(state.after(cell)) for cell in moves)

    return walk(after("3x3"))


@pytest.mark.parametrize("side", "XO")
@pytest.mark.parametrize("name", ["level4", "rules"])
def test_no_line_of_play_beats_them(name, side):
    assert not can_lose(name, side)


@pytest.mark.parametrize("name", ["classic", "blocker"])
def test_they_can_be_beaten(name):
    assert can_lose(name, "O")


@pytest.mark.parametrize("name", ["level4", "rules"])
def test_opposite_corners_are_answered_on_a_side(name):
    assert choices(name, "1 5 9") == {"2", "4", "6", "8"}


def test_blocker_takes_the_fork_cell_and_so_loses():
    assert choices("blocker", "1 5 9") == {"3", "7"}
    assert choices("blocker", "1 5 9 3 7") == {"4", "8"}


def test_classic_falls_to_the_line_in_the_manual():
    assert [choices("classic", m) for m in ("6", "6 5 8", "6 5 8 1 9")] == [
        {"5"},
        {"1"},
        {"3"},
    ]
    assert after("3x3", "6 5 8 1 9 3 7").outcome.winner == "X"


def test_classic_wants_the_centre_even_more_than_a_win():
    assert choices("classic", "1 4 2 7") == {"5"}


def test_rules_prefers_centre_then_opposite_corner_then_corner():
    assert choices("rules", "") == {"5"}
    assert choices("rules", "5 1") == {"9"}
    assert choices("rules", "5") == {"1", "3", "7", "9"}


@pytest.mark.parametrize("name", ["level2", "level3", "level4", "classic", "blocker", "rules"])
def test_a_win_now_comes_before_a_win_later(name):
    assert choices(name, "1 2 5 4") == {"9"}


@pytest.mark.parametrize("name", ["classic", "blocker", "rules"])
def test_they_block_on_the_larger_boards(name):
    assert choices(name, "h8 g8 i8 a1 j8 a3 k8", "gomoku") == {"l8"}
    assert choices(name, "2b3 1a1 1b3 1d2 3b3", "qubic") == {"4b3"}


@pytest.mark.parametrize("key", [key for key in EVERY_KIND if key != "26x26"])
def test_each_bot_finishes_every_game_that_it_plays(key):
    for opponent in BOTS:
        position, bot = noughts.start(key), noughts.bot(opponent.key, seed=3)
        if opponent.why_unavailable(game_for(key)):
            with pytest.raises(ValueError, match=r"does not play misère|3x3 only|looks for forks"):
                bot.choose(position)
            continue
        while position.legal_moves:
            position = position.play(bot.choose(position))
        with pytest.raises(noughts.MoveError, match="the game is over"):
            bot.choose(position)


def test_levels_are_known_by_name():
    names = ["beginner", "Easy", "medium", "difficult", "hard", "perfect"]
    assert [opponent_for(name).number for name in names] == [0, 1, 2, 3, 3, 4]
    with pytest.raises(ValueError, match="there is no opponent 'level5'"):
        noughts.bot("level5")
