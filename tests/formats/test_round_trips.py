"""What is exported is imported as the same game."""

from random import Random

import pytest
from msgspec.structs import replace
from support.game_files import GAMES
from support.programs import run
from support.records import record_of

from noughts import formats
from noughts.match import HistoryEntry, Seat
from noughts.rules import Game, MoveError, game_for, parse_state


def text_game(text, game=None):
    return formats.only_game(text.encode(), game and game_for(game))


PLAYOK = '[Black "ann"][White "bob"][GameType "61,15"]\n1. h8 i9 2. g7 '
RECORDS = {
    "forbidden move": formats.only_game(GAMES / "renju-overline.sgf"),
    "resigned": formats.only_game(GAMES / "no-semicolons.sgf"),
    "forfeit": formats.only_game(GAMES / "forfeit.psq"),
    "set up": formats.only_game(GAMES / "problem.sgf"),
    "O starts": replace(record_of("5 1"), start=parse_state("3x3 turn=O")),
    "swapped": text_game(PLAYOK + "black 3. f6 h7 1-0"),
    "two more stones": text_game(PLAYOK + "f6 3. -- h7 4. white -- 5. a1 0-1"),
    "before 1970": text_game("(;DT[1958-08-02];B[hh])"),
    "a cell played twice": text_game("1 2 3 4 8 7 6 9 1 2", "vanishing"),
    "repetition": text_game("1 2 3 4 8 7 6 9 " * 2 + "1 2 3 4 8 7", "vanishing"),
    "marks out of order": replace(
        record_of("4", game="vanishing"), start=parse_state("vanishing x=8,3,1 o=7,2,9 turn=X")
    ),
}


def essence(record):
    names = [seat.name for seat in record.seats]
    return record.start, record.moves, record.ending, record.opening, names


def through(path, record):
    assert formats.write(path, [HistoryEntry(record)]) == (1, 0)
    return formats.only_game(path)


@pytest.mark.parametrize("name", RECORDS)
def test_our_own_format_and_sgf(tmp_path, name):
    record = RECORDS[name]
    assert through(tmp_path / "game.jsonl", record) == record
    copy = through(tmp_path / "game.sgf", record)
    assert essence(copy) == essence(record)
    assert (copy.uid, copy.started // 86_400) == (record.uid, record.started // 86_400)


@pytest.mark.parametrize("name", ["forbidden move", "forfeit"])
def test_psq(tmp_path, name):
    assert essence(through(tmp_path / "game.psq", RECORDS[name])) == essence(RECORDS[name])


@pytest.mark.parametrize("name", ["8,8", "15", "Piskvorky 9x9", "1. 2,3"])
def test_psq_leaves_out_a_name_that_would_be_misread(tmp_path, name):
    record = replace(record_of("h8", game="gomoku"), seats=(Seat("X", name), Seat("O", "Bob")))
    copy = through(tmp_path / "game.psq", record)
    assert ([seat.name for seat in copy.seats], copy.moves) == (["", "Bob"], record.moves)


@pytest.mark.parametrize("names", [["set up"], ["repetition"], ["forfeit", "resigned"]])
def test_psq_refuses_what_it_cannot_hold(tmp_path, names):
    with pytest.raises(formats.FormatError, match="PSQ"):
        formats.write(tmp_path / "game.psq", [HistoryEntry(RECORDS[name]) for name in names])
    assert not (tmp_path / "game.psq").exists()


def test_one_game_is_exported_by_its_id(tmp_path):
    run("import", GAMES / "renju-overline.sgf", GAMES / "old.rec")
    assert run("export", tmp_path / "game.psq", "--id", "1").returncode == 0
    assert formats.only_game(tmp_path / "game.psq").game.key == "renju"


def test_renjus_quick_replay_agrees_with_playing_each_move():
    game, rng = game_for("renju"), Random(1)
    middle = [row * 15 + column for row in range(4, 11) for column in range(4, 11)]

    def result(play_through, cells):
        try:
            state = play_through(game, game.start, cells)
        except MoveError as error:
            return error.message.id
        return state, state.outcome, state.last_move

    results = set()
    for _ in range(400):
        cells = rng.sample(middle, rng.randrange(1, 49))
        if rng.random() < 0.1:
            cells.insert(rng.randrange(len(cells)), rng.choice(cells))
        expected = result(Game.play_through, cells)
        assert result(type(game).play_through, cells) == expected
        results.add(expected)
    assert {"cell-taken", "cell-forbidden", "game-over"} <= results
