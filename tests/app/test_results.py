"""A finished game is final, an unplayed one is not kept, and our own faults decide nothing."""

import pytest
from msgspec.structs import replace
from support.records import LOST, WON, record_of, recorder_for, store

from noughts.app import advice
from noughts.app.review import coach_work
from noughts.match import TimeControl
from noughts.players import LEVELS
from noughts.protocol.base import Failure
from noughts.protocol.play import PlayView
from noughts.protocol.review import ReviewStoredGame, ReviewView
from noughts.store import Accounts, Games, Statistics


def history(db, account=0):
    entries = Games(db, account).history(oldest_first=True)
    return [(" ".join(e.record.move_names), e.result, bool(e.against)) for e in entries]


@pytest.fixture
def rivals(front_end, db):
    """Ann has just won a rated game against Bob."""
    accounts = Accounts(db)
    for name in ("Ann", "Bob"):
        accounts.sign_up(name, "")
    ann, bob = accounts.all()
    player = front_end(ann).start(players=2, partner=bob)
    assert player.last(PlayView).rating.id == "rated"
    player.play(WON)
    return player


@pytest.mark.parametrize(
    "actions", ["undo new", "undo redo", "undo undo redo redo new", "undo hint redo"]
)
def test_a_result_stands_whatever_follows(rivals, db, actions):
    ratings = Statistics(db, 1).leaderboard("3x3")
    rivals.act(*actions.split())
    rivals.session.close()
    assert [seat.score for seat in rivals.game.seats] == [1, 0]
    assert history(db, 1) == [(WON, "won", True)]
    assert history(db, 2) == [(WON, "lost", True)]
    assert Statistics(db, 1).leaderboard("3x3") == ratings


def test_playing_on_from_an_undo_is_a_new_unrated_game(rivals, db):
    rivals.act("undo")
    assert rivals.last(PlayView).rating.id == "unrated-by-undo"
    rivals.play("9 6")
    assert history(db, 1) == [(WON, "won", True), ("1 4 2 5 9 6", "lost", False)]


def test_a_result_stands_when_the_first_releases_server_reopens_the_game(db):
    won = record_of(WON, bot=None)
    for _ in range(2):  # the second time, after joining again
        recorder = recorder_for(db)
        recorder.begin_remote(0)
        recorder.save(won)
    for moves in ("1 4 2 5", "1 4 2 5 9", "1 4 2 5 9 6"):
        recorder.save(replace(record_of(moves, bot=None, undone=True), uid=won.uid))
    recorder.begin_remote(0)  # and once more
    recorder.save(replace(record_of("1 4 2 5 9 6", bot=None, undone=True), uid=won.uid))
    assert history(db) == [(WON, "won", False), ("1 4 2 5 9 6", "lost", False)]


def test_looking_back_at_a_finished_timed_game_loses_nothing_on_time(front_end, db):
    player = front_end().start(players=2, time_control=TimeControl(3_000))
    player.play(WON)
    player.act("undo")
    player.loop.advance(600)
    assert history(db) == [(WON, "won", False)]
    assert not any(timer.live for timer in player.loop.timers)
    player.play("9")
    player.loop.advance(4)
    assert player.record.ending.reason == "time"


def test_a_review_of_the_game_on_the_board_shows_it_as_unrated(front_end):
    player = front_end().start()
    player.play("5")
    assert player.last(PlayView).rated
    player.handle(ReviewStoredGame(ask_coach=True))
    assert not player.last(PlayView).rated


@pytest.mark.parametrize("first", ["me", "other"])
def test_a_timed_game_in_which_the_player_never_moves_is_neither_lost_nor_kept(
    front_end, db, first
):
    player = front_end().start(first=first, time_control=TimeControl(3_000))
    player.loop.advance(600)
    assert "move" in player.game.can
    player.session.close()
    assert history(db) == []


def test_values_switch_off_for_the_rematch_which_is_rated(front_end):
    player = front_end().start()
    player.act("values")
    assert player.last(PlayView).rating.id == "unrated-by-help"
    player.act("resign", "new")
    player.loop.advance(1)
    assert player.game.values is None
    assert player.last(PlayView).rating.id == "rated"
    assert player.notices == ["values-off"]


def test_waiting_for_a_thread_costs_the_computer_no_time(front_end):
    queued = []
    player = front_end(spawn=queued.append).start(time_control=TimeControl(3_000))
    player.play("1")
    player.loop.advance(60)
    queued.pop()()
    player.loop.advance(0)
    assert player.game.moves == ["1", "5"]
    assert player.game.seats[1].left_ms == 3_000


def crash(*arguments):
    raise ZeroDivisionError("made to fail")


def test_a_search_that_raises_is_told_and_logged_and_the_game_is_kept(
    front_end, db, home, monkeypatch
):
    player = front_end().start(time_control=TimeControl(3_000))
    with monkeypatch.context() as patch:
        patch.setattr(LEVELS[4], "choose", crash)
        player.play("1")
        player.loop.advance(600)
    assert player.notices == ["internal-error"]
    assert player.game.status.id == "status-search-failed"
    assert history(db) == [("1", None, False)]
    log = (home / "noughts.log").read_text()
    assert "Traceback" in log
    assert "ZeroDivisionError: made to fail" in log
    player.session.new_game.resume()
    player.loop.advance(1)
    assert player.game.moves == ["1", "5"]


@pytest.mark.parametrize(
    ("action", "function"), [("hint", "explain_best_move"), ("values", "values_of")]
)
def test_advice_that_raises_is_told_and_ends_the_wait(front_end, monkeypatch, action, function):
    monkeypatch.setattr(advice, function, crash)
    player = front_end().start()
    player.act(action)
    assert player.notices == ["internal-error"]
    assert not player.game.coaching


def test_a_review_that_raises_is_told(front_end, db, monkeypatch):
    monkeypatch.setattr(coach_work, "examine", crash)
    store(db, LOST)
    player = front_end()
    player.handle(ReviewStoredGame())
    assert player.last(Failure).message.id == "internal-error"
    assert not player.last(ReviewView).coached
