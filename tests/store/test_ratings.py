"""New games are rated against measured figures, and what was stored stays as it was."""

from random import Random
from statistics import fmean

import pytest
from support.ladders import draw_score
from support.records import DRAWN, LOST, WON, record_of, store

from noughts.match import HistoryEntry
from noughts.players import rating_of, rungs_for
from noughts.rules import game_for
from noughts.store import Accounts, Games, Statistics, import_games, ratings

GAME = game_for("3x3")
SETTLED_DEVIATION = 3.15


def curve(db, account=0):
    return Statistics(db, account).ratings("3x3")


@pytest.mark.parametrize("opponent", ["level1", "level4", "rung3"])
def test_even_results_against_a_computer_settle_on_its_measured_rating(db, opponent):
    for moves in [WON, LOST] * 25:
        store(db, moves, bot=opponent)
    assert curve(db)[-1] == pytest.approx(rating_of(opponent, GAME), abs=60)


def test_games_that_the_release_rated_work_out_as_they_did(db):
    """The figures are openskill's alone, as the release's were. The last two wins are upsets."""
    games = [(WON, 15), (DRAWN, 25), (LOST, 15), (LOST, 20), (LOST, 15), (WON, 35), (WON, 35)]
    entries = [
        HistoryEntry(record_of(moves, started=number), 0, (mu, 1.0))
        for number, (moves, mu) in enumerate(games)
    ]
    import_games(db, 0, entries)
    assert curve(db) == [1074, 1063, 885, 764, 641, 809, 963]


def test_measuring_again_changes_no_stored_rating(db, monkeypatch):
    for moves in (WON, LOST, WON, DRAWN):
        store(db, moves, bot="rung2")
    before, exported = curve(db), list(Games(db, 0).history(oldest_first=True))
    monkeypatch.setattr(ratings, "rating_of", lambda key, game: 2500)
    for name in ("Ann", "Bob"):
        Accounts(db).sign_up(name, "")
    import_games(db, 0, exported)
    assert curve(db) == before
    import_games(db, 1, exported)
    assert curve(db, 1) == before
    Games(db, 2).adopt_guest_games("Bob")
    assert curve(db, 2) == before
    store(db, WON, bot="rung2")
    assert curve(db, 2)[:-1] == before


def test_a_first_rating_is_near_the_first_opponents_but_a_loss_never_flatters():
    weak, strong = (ratings.computers_skill(key, game_for("gomoku")) for key in ("rung1", "rung12"))

    def first_rating(against, result):
        return ratings.shown_rating(ratings.skill_after(ratings.NEWCOMER, against, result))

    assert 0 < first_rating(weak, "won") - ratings.shown_rating(weak) < 200
    assert first_rating(strong, "lost") <= ratings.shown_rating(ratings.NEWCOMER)


def test_a_rating_stops_at_zero_and_rises_with_the_next_win(db):
    for _ in range(60):
        store(db, LOST, bot="rung1")
    store(db, WON, bot="rung1")
    assert min(curve(db)) >= 0
    assert curve(db)[-1] > curve(db)[-2]
    assert ratings.shown_rating((-3.0, 3.0)) == 0


@pytest.mark.parametrize("start", [ratings.NEWCOMER, (25.0, SETTLED_DEVIATION)])
@pytest.mark.parametrize("true_rung", [0, 5, -2])
def test_a_new_or_old_rating_is_near_the_truth_after_thirty_games(start, true_rung):
    """The player goes up a rung after each win, and down after each loss."""
    game, rng, errors = game_for("ultimate"), Random(1), []
    rungs = rungs_for(game)
    truth = rating_of(rungs[true_rung].key, game)
    for _ in range(20):
        skill, place = start, 0
        for _ in range(30):
            won = draw_score(truth, rungs[place], game, rng)
            against = ratings.computers_skill(rungs[place].key, game)
            skill = ratings.skill_after(skill, against, "won" if won else "lost")
            place = min(place + 1, len(rungs) - 1) if won else max(place - 1, 0)
        errors.append(abs(ratings.shown_rating(skill) - truth))
    assert fmean(errors) < 250
