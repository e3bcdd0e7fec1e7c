"""The compiled rules give what the same source gives interpreted, and are as safe."""

import importlib.util
import os
import pickle
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support.games import EVERY_KIND, after, random_game

import noughts
from noughts.rules import state_of

PACKAGE = Path(noughts.__file__).parent
REPLAY = """
import pickle, sys, noughts
assert noughts.rules.position.__file__.endswith(".py")
seen = []
for key, moves in pickle.load(sys.stdin.buffer):
    positions = [noughts.start(key)]
    for move in moves:
        positions.append(positions[-1].play(move))
    seen.append([(position, position.legal_moves, position.outcome) for position in positions])
pickle.dump(seen, sys.stdout.buffer)
"""


def test_interpreted_rules_play_the_same_games(tmp_path):
    unwanted = shutil.ignore_patterns("*.so", "*.pyd", "desktop", "web")
    shutil.copytree(PACKAGE, tmp_path / "noughts", ignore=unwanted)
    games = [(key, *random_game(key, seed=5)) for key in EVERY_KIND]
    replayed = subprocess.check_output(
        [sys.executable, "-c", REPLAY],
        input=pickle.dumps([(key, moves) for key, _, moves in games]),
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
    )
    for (key, positions, _), seen in zip(games, pickle.loads(replayed), strict=True):
        assert seen == [(p, p.legal_moves, p.outcome) for p in positions], key


def test_the_rules_are_compiled_whenever_the_engine_is():
    for name in ("state", "position", "line_rules", "variants.ultimate_rules"):
        origin = importlib.util.find_spec(f"noughts.rules.{name}").origin
        assert origin.endswith(".py") != noughts.engine.COMPILED, name


@pytest.mark.parametrize("key", ["3x3", "vanishing"])
def test_a_position_cannot_be_changed(key):
    position = noughts.start(key)
    for target, name in [(position, "turn"), (position, "extra"), (state_of(position), "x")]:
        with pytest.raises(AttributeError):
            setattr(target, name, 1)


def test_a_position_is_not_iterable():
    with pytest.raises(TypeError, match="legal_moves"):
        list(noughts.start())


@pytest.mark.parametrize("move", [None, ["5"], 5.0, True, b"5", -1, 10**30])
def test_a_move_of_the_wrong_kind_is_a_move_error(move):
    with pytest.raises(noughts.MoveError, match="there is no cell"):
        noughts.start().play(move)


@pytest.mark.parametrize("key", ["3x3", "ultimate"])
def test_a_cell_off_the_board_is_an_error_and_no_crash(key):
    state = after(key)
    with pytest.raises(IndexError):
        state.game.place(state, 1000)
    with pytest.raises(ValueError, match="negative"):
        state.after(-1)


@pytest.mark.parametrize("key", ["ultimate", "renju", "vanishing"])
@pytest.mark.parametrize("ply", [0, 4])
def test_a_state_survives_the_pickling_that_sends_it_to_a_worker(key, ply):
    state = state_of(random_game(key, seed=1)[0][ply])
    copy = pickle.loads(pickle.dumps(state))
    assert copy == state
    assert copy.last_move == state.last_move
    assert copy.after(copy.legal_moves[0]) == state.after(state.legal_moves[0])


def test_a_position_with_no_state_is_an_error_and_no_crash():
    with pytest.raises(AttributeError):
        noughts.Position(None).play("5")
