"""Hints, side lines and values on the window's board."""

from PySide6.QtCore import QPointF
from support.hints import give_hint, hint_of
from support.windows import name_of


def show_hint(player, monkeypatch, hint):
    give_hint(monkeypatch, hint)
    player.click("Hint", "Hint")
    player.expect("A hint")


def texts_in(player, cell):
    """The texts whose middles lie in a cell."""
    square = player.find(cell)
    return [
        item.property("text")
        for item in player.items()
        if item.inherits("QQuickText")
        and item.property("text")
        and square.contains(item.mapToItem(square, QPointF(item.width() / 2, item.height() / 2)))
    ]


def count(player, object_name):
    return len([item for item in player.items() if item.objectName() == object_name])


def test_cells_and_boards_that_a_hint_names_can_be_found(visit, monkeypatch):
    player = visit(game="ultimate", players=2)
    player.play("55")
    show_hint(player, monkeypatch, hint_of("ultimate", "56", ["54 55 56"], "68", panels=[5]))
    assert (texts_in(player, "56"), texts_in(player, "68")) == (["56"], ["68"])
    assert name_of(player.find("56")) == "56, free, advised"
    assert name_of(player.find("68")) == "68, closed, named by the coach"
    assert count(player, "namedCell") == 1
    player.until(lambda: count(player, "hintLine") == 1)
    assert [text for text in player.texts() if text.startswith("Board ")] == ["Board 6"]


def test_a_sequence_may_return_to_a_cell_or_take_one_that_is_yet_to_be_vacated(visit, monkeypatch):
    player = visit(game="vanishing", players=2)
    player.play("2 5 1 3 7 4")
    show_hint(player, monkeypatch, hint_of("vanishing", "6", sequence="6 2 5 1 3 7 4 6"))
    assert sorted(texts_in(player, "6")) == ["1", "6", "8"]
    assert name_of(player.find("3")) == "3, O, move 5 to come"
    player.play("6")
    assert "to come" not in name_of(player.find("3"))


def test_only_a_side_lines_marks_are_numbered_whatever_the_setting(visit):
    player = visit(game="gomoku", players=2)
    player.play("h8 h9 i8 j8")
    scene = player.data("scene") | {"line_numbers": {"i8": 1, "j8": 2}}
    player.window.app.setProperty("scene", scene)
    for style in ("marks", "stones"):
        for numbers in ("hidden", "shown"):
            player.window.app.setProperty("boardStyle", style)
            player.window.app.setProperty("moveNumbers", numbers)
            player.wait(0.02)
            assert [texts_in(player, cell) for cell in ("h8", "i8", "j8")] == [[], ["1"], ["2"]]


def test_values_on_layers_are_three_ranks_and_a_heat_map(visit):
    player = visit(game="qubic", players=2)
    player.play("1a4 2b3")
    player.click("Values")
    player.until(lambda: player.view["values"] and not player.view["coaching"])
    ranked = {label["rank"]: move for move, label in player.view["values"].items() if label["rank"]}
    for rank in "ABC":
        assert rank in texts_in(player, ranked[rank])
        assert name_of(player.find(f"Choice {rank}: {ranked[rank]}")).endswith("not proven")
    figures = [item for item in player.items() if str(item.property("text")).endswith("%")]
    assert len(figures) == 6  # on the board, and beside it
    assert count(player, "heatSpot") > 0
