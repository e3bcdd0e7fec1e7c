"""Qubic's layers in the window."""

import pytest


def box_of(item):
    return item.mapRectToScene(item.boundingRect())


def corners(player):
    """Where the first cell of each layer is."""
    return [box_of(player.find(f"{layer}a4")).topLeft() for layer in "1234"]


def rows_and_columns(player):
    points = corners(player)
    return len({point.y() for point in points}), len({point.x() for point in points})


@pytest.mark.parametrize(
    ("size", "arrangement", "least_cell"),
    [
        ((360, 560), (2, 2), 24),
        ((1040, 720), (2, 2), 50),
        ((1920, 1080), (2, 2), 85),
        ((1900, 560), (1, 4), 65),
        ((360, 1200), (4, 1), 42),
    ],
    ids=str,
)
def test_layers_stand_as_the_room_allows_and_arrows_follow(visit, size, arrangement, least_cell):
    player = visit(game="qubic", players=2, size=size)
    assert rows_and_columns(player) == arrangement
    cell = box_of(player.find("1d1"))
    assert cell.width() == cell.height() >= least_cell
    player.click("1d1")
    player.press("Right")
    assert player.focus.startswith("1d1" if arrangement == (4, 1) else "2a1")
    player.press("Down")
    below = {(2, 2): "4a4", (1, 4): "2a1", (4, 1): "2d4"}
    assert player.focus.startswith(below[arrangement])


def test_the_arrangement_does_not_depend_on_what_shares_the_window(visit):
    player = visit(game="qubic", players=2, size=(360, 1200))
    player.find("Board").parentItem().setHeight(300)
    player.wait(0.02)
    assert rows_and_columns(player) == (4, 1)


def test_the_cell_under_the_pointer_is_echoed_on_the_other_layers(visit):
    player = visit(game="qubic", players=2)
    player.hover("2c3")
    echoed = [item.property("name") for item in player.items() if item.property("inPillar")]
    assert echoed == ["1c3", "2c3", "3c3", "4c3"]


@pytest.mark.parametrize(
    ("moves", "dotted"),
    [("1a4 1d4 2b3 2a1 3c2 4b3 4d1", True), ("1a1 2a1 1b1 2b1 1c1 2c1 1d1", False)],
)
def test_a_win_is_dotted_only_between_layers_and_is_also_on_the_cube(visit, moves, dotted):
    player = visit(game="qubic", players=2)
    player.play(moves)

    def strokes():
        lines = [item for item in player.items() if item.property("dotted") is not None]
        return {line.parentItem().objectName(): line.property("dotted") for line in lines}

    player.until(lambda: len(strokes()) == 2)
    assert strokes() == {"": dotted, "cube": False}
