"""The examples that search and learn."""

import random
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import noughts
from noughts.rules import FEATURED

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture
def mcts():
    random.seed(1)
    choose = runpy.run_path(EXAMPLES / "mcts.py")["choose"]
    choose.__globals__["SECONDS"] = 60
    return choose


@pytest.mark.parametrize(
    ("notation", "best"),
    [
        ("3x3 x=1,2 o=4,5", {"3"}),
        ("3x3 x=1,2 o=5", {"3"}),
        ("3x3 x=1,9 o=5", {"2", "4", "6", "8"}),
        ("misere x=1,2,6 o=4,5,9", {"7", "8"}),
    ],
)
def test_the_tree_search_wins_blocks_and_sees_a_fork(mcts, notation, best):
    assert mcts(noughts.parse(notation)) in best


def test_the_tree_search_has_a_move_in_every_game_even_with_no_time(mcts):
    mcts.__globals__["SECONDS"] = 0
    for key in FEATURED:
        assert mcts(noughts.start(key)) in noughts.start(key).legal_moves


def test_a_little_training_teaches_the_network_to_win_and_has_it_checked(tmp_path):
    script = shutil.copy(EXAMPLES / "dqn.py", tmp_path)
    with pytest.raises(FileNotFoundError, match="has not been trained"):
        runpy.run_path(script)["choose"](noughts.start())
    done = subprocess.run([sys.executable, script, "500"], capture_output=True, text=True)
    assert "Missed wins" in done.stdout, done.stderr

    choose, rng, wins = runpy.run_path(script)["choose"], random.Random(1), 0
    for _ in range(100):
        position = noughts.start()
        while not position.outcome:
            move = choose(position) if position.turn == "X" else rng.choice(position.legal_moves)
            position = position.play(move)
        wins += position.outcome.winner == "X"
    assert wins >= 90  # Random moves win 58 games in 100.
