import pytest

from noughts.terminal.tables import Column, table

COLUMNS = [Column("", "right"), Column("Name"), Column("Points", "right")]


def test_columns_line_up_whatever_script_they_hold():
    assert table(COLUMNS, [(1, "猫猫猫", 12), (10, "", 3)]).splitlines() == [
        "    Name    Points",
        " 1  猫猫猫      12",
        "10               3",
    ]


@pytest.mark.parametrize("name", ["[red]Bob[/red]", "[/]", ":cat:", "many words " * 50 + "end"])
def test_a_cell_is_printed_whole_and_as_it_is(name, monkeypatch):
    monkeypatch.setenv("COLUMNS", "20")
    monkeypatch.setenv("FORCE_COLOR", "1")
    heading, row = table(COLUMNS, [(1, name, 123456)]).splitlines()
    assert heading.split() == ["Name", "Points"]
    assert row == f"1  {name:4}  123456"
