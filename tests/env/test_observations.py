"""What an agent sees: planes and pictures."""

import numpy as np
import pytest
from support.games import EVERY_KIND, random_game

import noughts
from noughts.env import encode, env
from noughts.rules import other_side
from noughts.theme import LIGHT


@pytest.mark.parametrize("key", EVERY_KIND)
def test_encode_shows_the_movers_marks_first_as_the_environment_does(key):
    positions, moves = random_game(key, seed=1)
    game = env(key, version=2)
    game.reset()
    for position, move in list(zip(positions, moves, strict=False))[:30]:
        planes = encode(position, version=2)
        np.testing.assert_array_equal(planes, game.last()[0]["observation"], strict=True)
        for plane, side in enumerate([position.turn, other_side(position.turn)]):
            marks = [position[cell] == side for cell in position.cells]
            assert planes[..., plane].ravel().tolist() == marks
        game.step(position.cells.index(move))


@pytest.mark.parametrize(
    ("notation", "boards"),
    [
        ("ultimate", [1, 2, 3, 4, 5, 6, 7, 8, 9]),
        ("ultimate x=55 o=51 last=51", [1]),
        ("ultimate x=12,13,11 o=21,31 last=11", [2, 3, 4, 5, 6, 7, 8, 9]),
        ("ultimate x=11,12,13,21,22,23,31,32,33 turn=O", []),
    ],
)
def test_version_2_covers_ultimates_open_boards(notation, boards):
    position = noughts.parse(notation)
    planes = encode(position, version=2)
    assert planes.shape == (9, 3, 3, 3)
    assert planes[..., 2].sum(axis=(1, 2)).tolist() == [9 * (n in boards) for n in range(1, 10)]
    np.testing.assert_array_equal(planes[..., :2], encode(position))


def test_version_2_leaves_other_games_alone():
    position = noughts.start("qubic").play("2b3")
    np.testing.assert_array_equal(encode(position, version=2), encode(position))


def test_encode_wants_a_position():
    with pytest.raises(TypeError, match="expected a position"):
        encode("3x3")


def shows(picture, colour):
    return (picture == list(bytes.fromhex(LIGHT[colour][1:]))).all(axis=2).any()


def test_a_picture_has_each_mark_in_its_cell():
    game = env("3x3", render_mode="rgb_array")
    game.reset()
    game.step(1), game.step(6)
    rows = np.array_split(game.render(), 3)
    cells = [cell for row in rows for cell in np.array_split(row, 3, axis=1)]
    assert [index for index, cell in enumerate(cells) if shows(cell, "red")] == [1]
    assert [index for index, cell in enumerate(cells) if shows(cell, "blue")] == [6]


@pytest.mark.parametrize("key", EVERY_KIND)
def test_every_game_has_pictures_that_a_video_can_be_made_of(key):
    game = env(key, render_mode="rgb_array")
    game.reset()
    empty = game.render()
    game.step(game.action_space("player_1").n - 1)
    marked = game.render()
    assert marked.dtype == np.uint8
    assert marked.shape == empty.shape
    assert [side % 2 for side in marked.shape[:2]] == [0, 0]
    assert shows(marked, "red")
    assert not shows(empty, "red")
