"""The measured ratings of the rungs and levels."""

import math

import pytest
from support.games import EVERY_KIND

from noughts.players import (
    BOTS,
    LEVELS,
    POINTS_PER_LOG_ODDS,
    RUNGS,
    has_measured_ratings,
    rating_of,
    rungs_for,
)
from noughts.players.named_games import NAMED_GAMES
from noughts.rules import game_for
from noughts.store import ratings as stored


@pytest.mark.parametrize("key", sorted({*EVERY_KIND, *NAMED_GAMES}))
def test_ratings_rise_with_each_rung_and_level_and_end_together(key):
    game = game_for(key)
    for opponents in (rungs_for(game), LEVELS):
        ratings = [rating_of(opponent.key, game) for opponent in opponents]
        assert ratings == sorted(set(ratings))
        assert ratings[0] >= 100
        assert ratings[-1] == rating_of(RUNGS[-1].key, game)


def test_other_opponents_have_no_rating():
    assert {rating_of(key, game_for("3x3")) for key in ["bot.py", *(b.key for b in BOTS)]} == {None}


@pytest.mark.parametrize(
    ("key", "named"),
    [
        ("4x3", "3x3"),
        ("4x4-exact", "4x4"),
        ("4x4-misere", "misere"),
        ("19x19", "gomoku"),
        ("9x9-exact", "gomoku-exact"),
        ("7x7", "qubic"),
        ("7x6k4", "qubic"),
    ],
)
def test_another_size_borrows_from_the_named_game_most_like_it(key, named):
    game, lender = game_for(key), game_for(named)
    assert [rating_of(r.key, game) for r in RUNGS] == [rating_of(r.key, lender) for r in RUNGS]
    assert has_measured_ratings(lender)
    assert not has_measured_ratings(game)


def test_the_store_settles_a_player_at_the_rating_that_their_share_implies():
    opponent, skill, leads = stored.computers_skill("rung5", game_for("qubic")), stored.NEWCOMER, []
    for result in ["won", "won", "lost", "won"] * 100:
        skill = stored.skill_after(skill, opponent, result)
        leads.append(stored.shown_rating(skill) - stored.shown_rating(opponent))
    assert sum(leads[-4:]) / 4 == pytest.approx(POINTS_PER_LOG_ODDS * math.log(3), rel=0.05)
