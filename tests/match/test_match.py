import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from noughts.i18n import NoughtsError
from noughts.match import CommandError, GameCommand, Match, Record, Seat, TimeControl, view_of
from noughts.rules import game_for

BOTH = (0, 1)


def begin(game="3x3", clock=None, starter=0, seats=None):
    control = clock and TimeControl.read(clock)
    match = Match(Record(game_for(game), seats or (Seat("X"), Seat("O")), starter, control))
    match.start(0)
    return match


def play(match, moves, now=0):
    for move in moves.split():
        match.apply(GameCommand("move", move), BOTH, now)


def clocks(match):
    return [seat["left_ms"] for seat in view_of(match, BOTH)["seats"]]


def test_two_lines_at_once_score_one_point():
    match = begin()
    play(match, "1 2 3 4 5 7 6 8 9")
    assert (match.record.result, match.score(0), match.score(None)) == ("X wins", 1, 0)


def test_moves_after_the_end_are_refused():
    match = begin()
    play(match, "1 4 2 5 3")
    for move in "69":
        with pytest.raises(CommandError, match="the game is over"):
            play(match, move)
    assert (match.record.move_names, match.score(0)) == (list("14253"), 1)


def test_whoever_chose_o_may_start_and_is_side_x():
    match = begin(starter=1, seats=(Seat("X"), Seat("O", "Ann")))
    play(match, "1 4 2 5 3")
    view = view_of(match, BOTH)
    assert (view["status"], match.record.ending.winner) == ("Ann (O) wins", "X")
    assert [(seat["side"], seat["colour"]) for seat in view["seats"]] == [("O", 0), ("X", 1)]


def test_in_misere_the_line_loses():
    match = begin("misere")
    play(match, "1 4 2 5 3")
    assert (match.record.result, match.record.why) == ("O wins", "X made a line")


def test_rematches_alternate_the_starter_and_keep_the_score():
    match, starters = begin(), []
    for moves in ("1 4 2 5 3", "1 4 2 5 3", "1 2 3 5 4 6 8 7 9", "1 4 2 5 3"):
        starters.append(match.record.starter)
        play(match, moves)
        match.apply(GameCommand("new"), BOTH, 0)
    assert starters == [0, 1, 0, 1]
    assert [match.score(seat) for seat in (0, 1, None)] == [1, 2, 1]


def test_an_abandoned_game_changes_neither_starter_nor_score():
    match = begin()
    play(match, "5")
    match.apply(GameCommand("new"), BOTH, 0)
    assert (match.record.moves, match.record.starter, match.score(None)) == ((), 0, 0)


def test_undoing_a_win_takes_back_its_point_and_redo_restores_it():
    match = begin()
    play(match, "1 4 2 5 3")
    match.apply(GameCommand("undo"), BOTH, 0)
    assert (match.score(0), match.record.turn, match.record.undone) == (0, 0, True)
    match.apply(GameCommand("redo"), BOTH, 0)
    assert (match.score(0), match.record.turn, match.record.undone) == (1, None, True)


def test_a_new_move_ends_the_redos():
    match = begin()
    play(match, "1 2")
    match.apply(GameCommand("undo"), BOTH, 0)
    play(match, "3")
    with pytest.raises(CommandError, match="nothing to redo"):
        match.apply(GameCommand("redo"), BOTH, 0)


def test_a_move_meant_for_a_position_since_undone_is_dropped():
    match = begin()
    play(match, "5")
    late = GameCommand("move", "1", match.revision)
    match.apply(GameCommand("undo"), BOTH, 0)
    play(match, "1")
    with pytest.raises(CommandError, match="the board changed"):
        match.apply(late, BOTH, 0)


def test_undo_puts_the_clocks_back_as_they_stood():
    match = begin(clock="1")
    play(match, "5", now=10_000)
    play(match, "1", now=35_000)
    assert clocks(match) == [50_000, 35_000]
    match.apply(GameCommand("undo"), BOTH, 38_000)
    assert (clocks(match), match.record.elapsed_ms) == ([50_000, 60_000], 10_000)
    match.tick(39_000)
    assert clocks(match) == [50_000, 59_000]


def test_each_move_adds_the_increment():
    match = begin(clock="3+2", starter=1)
    play(match, "5", now=500)
    assert clocks(match) == [180_000, 181_500]


def test_a_move_that_comes_after_the_flag_loses_on_time():
    match = begin(clock="1+5")
    assert match.apply(GameCommand("move", "5"), BOTH, 60_000) == "X ran out of time"
    assert (match.record.result, match.record.moves, clocks(match)) == ("O wins", (), [0, 60_000])


def test_clocks_stand_still_while_paused_and_after_the_end():
    match = begin()
    match.pause(1_000)
    match.start(50_000)
    play(match, "1 4 2 5 3", now=51_000)
    match.tick(99_000)
    assert match.record.elapsed_ms == 2_000


def test_resigning_is_final():
    match = begin()
    play(match, "5")
    assert match.apply(GameCommand("resign"), [0], 0) == "X resigned"
    assert view_of(match, [0])["board"]["playable"] == []
    with pytest.raises(CommandError, match="the game is over"):
        match.apply(GameCommand("undo"), BOTH, 0)


def test_between_two_people_apart_an_undo_needs_consent():
    match = begin()
    play(match, "5 1")
    match.apply(GameCommand("undo"), [0], 0)
    assert [view_of(match, by)["offer"] for by in ([0], [1], [])] == ["", "undo", ""]
    with pytest.raises(CommandError, match="no offer"):
        match.apply(GameCommand("accept"), [0], 0)
    match.apply(GameCommand("decline"), [1], 0)
    assert len(match.record.moves) == 2
    match.apply(GameCommand("undo"), [0], 0)
    assert match.apply(GameCommand("accept"), [1], 0) == "Took back 5 and 1"


@pytest.mark.parametrize("text", ["", "0", "3+", "-1", "nan", "1e9", "3+2+1", "601", "1+601"])
def test_a_wrong_clock_is_refused(text):
    with pytest.raises(NoughtsError, match=r"clock|at most"):
        TimeControl.read(text)


@pytest.mark.parametrize("text", ["3+2", "0.5+0", "10+0.25"])
def test_a_clock_is_written_as_it_is_read(text):
    assert str(TimeControl.read(text)) == text


COMMANDS = st.builds(GameCommand, st.just("move"), st.sampled_from("0123456789")) | st.builds(
    GameCommand, st.sampled_from(["undo", "redo", "resign", "new", "accept", "decline"])
)


@given(st.lists(st.tuples(COMMANDS, st.sampled_from([(), (0,), (1,), BOTH]), st.integers(0, 9000))))
def test_any_commands_keep_the_match_whole(steps):
    match, now = begin(clock="0.3+1"), 0
    for command, by, wait in steps:
        match.tick(now := now + wait)
        before = view_of(match, by)
        try:
            match.apply(command, by, now)
        except NoughtsError:
            assert view_of(match, by) == before
        else:
            assert command.action in before["can"]
        assert match.state == match.record.state()
        assert json.loads(json.dumps(view_of(match, by))) == view_of(match, by)
