"""A variant with nothing but its rules and one registry entry works in every activity."""

import pytest
from support.toy_variants import Gravity

import noughts
from noughts.protocol.history import HistoryView, ListGames
from noughts.protocol.learn import ExerciseView, StartPuzzle
from noughts.protocol.review import ReviewStoredGame, ReviewView
from noughts.rules import game_for, registry

KEY = "4x3gravity"


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(registry.NAMED_VARIANTS, KEY, lambda: Gravity(4, 3, 3))
    yield
    game_for.cache_clear()


def test_the_library():
    position = noughts.setup(KEY, x=[9, 10], o=[5, 6])
    assert position.legal_moves == ("1", "2", "11", "12")
    assert noughts.parse(position.notation) == position
    assert noughts.hint(position).move == "11"


def test_a_game_is_played_stored_and_reviewed(front_end):
    player = front_end().start(KEY, players=2)
    player.act("values")
    assert set(player.game.values) == {"9", "10", "11", "12"}
    player.play("9 5 10 6 11")
    player.handle(ListGames(KEY), ReviewStoredGame())
    assert [row.outcome for row in player.last(HistoryView).rows] == ["won"]
    assert player.last(ReviewView).progress.chances[-1] == 1


def test_it_has_puzzles(front_end):
    player = front_end()
    player.handle(StartPuzzle(KEY, grade=2, seed=1))
    assert player.last(ExerciseView).grade == 2


def test_the_window_plays_it(visit):
    player = visit(game=KEY, opponents=["level4"])
    player.click("1")
    assert player.view["moves"] == []
    player.play("9")
    player.until(lambda: len(player.view["moves"]) == 2)
