"""`import` and `review` read what the arena writes."""

import json

import pytest
from support.messages import ids_in
from support.programs import run
from support.records import printed_json

from noughts import formats
from noughts.formats.arena import ArenaGame, write_csv

WON = ArenaGame("=ann", "ben;1", "X", ["1", "4", "2", "5", "3"])
FORFEITED = ArenaGame("ann", "ben", "O", [], "ann exited")


def test_both_files_of_an_arena_hold_the_same_games(tmp_path):
    sheet, report = tmp_path / "games.csv", tmp_path / "games.json"
    played = printed_json("arena", "level0", "rules", "--games", 4, "--seed", 1, "--csv", sheet)
    report.write_text(
        json.dumps(dict(reversed(played.items())), indent=2), "utf-16"
    )  # as PowerShell's > saves it
    records = [entry.record for entry in formats.read(report)]
    assert [record.move_names for record in records] == [game["moves"] for game in played["games"]]
    assert [entry.record.uid for entry in formats.read(sheet)] == [r.uid for r in records]
    assert "Imported 4 games" in run("import", report).stdout
    assert "--index" in run("review", report).stderr
    review = printed_json("review", sheet, "--index", 3)
    assert [move["move"] for move in review["moves"]] == played["games"][2]["moves"]


def test_names_forfeits_and_repeated_games_are_kept(tmp_path):
    write_csv(sheet := tmp_path / "games.csv", "3x3", [WON, WON, FORFEITED])
    first, second, third = (entry.record for entry in formats.read(sheet))
    assert [seat.name for seat in first.seats] == ["=ann", "ben;1"]
    assert first.uid != second.uid
    assert third.winning_side == "O"


def test_a_sheet_that_was_saved_again_and_has_bad_rows():
    text = (
        "Week 3\rX;O;Game;Winner;Moves;Fault\ra;b;3x3;X;1 4 2 5 3;\r;;;;;\r"
        "a;b;3x3;O;1 4 2 5 3;\ra;b;3x3;X;1 4;\ra;b;3x3;X;1 1;\r"
    )
    good, *bad = formats.scan(formats.pasted(text), formats.ReadOptions())
    assert good.record.winning_side == "X"
    causes = [ids_in(error.message)[-1] for error in bad]
    assert causes == ["result-disagrees", "arena-game-cut-off", "cell-taken"]
    assert "line 5" in str(bad[0])
    with pytest.raises(formats.FormatError, match="only 4 games"):
        formats.numbered_game(formats.pasted(text), 5)


def test_swap2_choices_are_read():
    moves = ["h8", "a1", "h9", "a3", "h10", "a5", "h11", "a7", "h12"]
    game = {"x": "ann", "o": "ben", "winner": "X", "moves": moves, "fault": None, "choices": ["X"]}
    record = formats.only_game(formats.pasted(json.dumps({"game": "gomoku", "games": [game]})))
    assert [choice.option for choice in record.choices] == ["X"]
    assert record.seats[record.winning_seat].name == "ann"
