import pytest

from noughts.app.scenes import scene_of
from noughts.rules import FEATURED, game_for
from noughts.terminal.play.live.board_drawing import Overlay, Size, draw_board
from noughts.terminal.play.live.cursor import first_cursor, moved_cursor
from noughts.terminal.styles import CURSOR

STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


@pytest.mark.parametrize(
    ("key", "start", "step", "end"),
    [
        ("3x3", "5", "up", "2"),
        ("3x3", "3", "right", "3"),
        ("gomoku", "h8", "up", "h9"),
        ("ultimate", "16", "right", "24"),
        ("ultimate", "28", "down", "52"),
        ("ultimate", "99", "down", "99"),
        ("qubic", "1d2", "right", "2a2"),
    ],
)
def test_a_step_goes_to_the_neighbour_on_screen(key, start, step, end):
    game = game_for(key)
    cell = moved_cursor(game.layout, game.parse_move(start), *STEPS[step])
    assert game.cell_names[cell] == end


@pytest.mark.parametrize(
    ("key", "moves", "cell"),
    [("3x3", "", "5"), ("gomoku", "", "h8"), ("gomoku", "a1", "a2"), ("ultimate", "53", "35")],
)
def test_the_cursor_first_appears_where_the_play_is(key, moves, cell):
    game = game_for(key)
    state = game.start.states_along(map(game.parse_move, moves.split()))[-1]
    assert game.cell_names[first_cursor(scene_of(state))] == cell


@pytest.mark.parametrize("key", [*FEATURED, "26x26"])
def test_in_a_small_room_the_cursor_is_always_in_sight(key):
    game, room = game_for(key), Size(rows=6, columns=20)
    for cell in range(0, game.size, max(1, game.size // 20)):
        canvas = draw_board(scene_of(game.start), Overlay(cursor=cell), room, unicode=True)
        highlighted = [glyph for row in canvas.rows for glyph in row if CURSOR in glyph.style]
        assert len(highlighted) == 3
        assert canvas.height <= room.rows
        assert canvas.width <= room.columns
