from random import Random

import pytest
from support.ladders import score_after_ten_games

import noughts
from noughts.classroom.arena import play_round_robin
from noughts.classroom.bot_game import play_bot_game
from noughts.players import opponent_for, rating_of, rungs_for
from noughts.players.adaptive import PastResult, suitable_rung
from noughts.rules import game_for

SMALL, DEEP = game_for("3x3"), game_for("ultimate")


@pytest.mark.parametrize("key", ["3x3", "ultimate", "qubic", "gomoku"])
def test_a_player_of_any_rungs_strength_scores_about_half_after_ten_games(key):
    game, rng = game_for(key), Random(1)
    for rung in rungs_for(game):
        score = score_after_ten_games(rating_of(rung.key, game), game, 25, rng, further_games=5)
        assert 0.4 <= score <= 0.6, rung.key


def test_it_starts_in_the_lower_half_and_counts_results_against_levels():
    first = suitable_rung(DEEP, [])
    assert first.number <= len(rungs_for(DEEP)) / 2
    assert suitable_rung(DEEP, [PastResult("level3", 1)] * 3).number > first.number
    assert suitable_rung(DEEP, [PastResult("random", 1)] * 3) is first


def test_it_follows_a_change_of_player():
    results = [PastResult("rung12", 1)] * 22
    for _ in range(8):
        results.append(PastResult(suitable_rung(DEEP, results).key, 0))
    assert suitable_rung(DEEP, results).number <= 4


def test_only_a_result_changes_its_rung_and_only_in_that_game():
    adaptive, rng = opponent_for("adaptive"), Random(1)
    small, deep = adaptive.rung_for(SMALL), adaptive.rung_for(DEEP)
    for _ in range(4):
        rung = adaptive.rung_for(SMALL)
        play_bot_game(SMALL, (adaptive, opponent_for("random")), rng, 1)
        assert adaptive.rung_for(SMALL) is rung
        adaptive.observe_result((), "X", "O")
    assert adaptive.rung_for(SMALL).number > small.number
    assert adaptive.rung_for(DEEP) is deep
    assert opponent_for("adaptive").rung_for(SMALL) is small


def test_the_librarys_bot_stops_losing_to_a_perfect_player():
    adaptive, perfect, winners = noughts.bot("adaptive", 1), noughts.bot("level4", 1), []
    for _ in range(30):
        position = noughts.start("3x3")
        while not position.outcome:
            bot = perfect if position.turn == "X" else adaptive
            position = position.play(bot.choose(position))
        winners.append(position.outcome.winner)
        adaptive.observe_winner(winners[-1])
    assert "X" in winners[:10]
    assert winners[10:].count("X") <= 5


def test_in_an_arena_it_suits_itself_to_each_entrant():
    entrants = [opponent_for(key) for key in ("adaptive", "rung1", "level4")]
    games = list(play_round_robin(SMALL, entrants, 40, 1, Random(1), meetings=[(0, 1), (0, 2)]))
    for entrant in (1, 2):
        later = [game for game in games if entrant in (game.x, game.o)][10:]
        assert sum(game.points(entrant) for game in later) / len(later) == pytest.approx(
            0.5, abs=0.15
        )
