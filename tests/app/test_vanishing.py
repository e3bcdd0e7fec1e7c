"""A match of the vanishing game, in which cells are played again and positions come back."""

from itertools import pairwise
from random import Random

from msgspec.structs import replace
from support.games import vanishing_cycle
from support.messages import ids_in, refused

from noughts.classroom.bot_game import play_bot_game
from noughts.match import Ending, from_data, to_data
from noughts.players import LEVELS, opponent_for
from noughts.protocol.play import LinesView, PlayView, ShowLines, ShowPly
from noughts.protocol.review import GoToPly, ReviewStoredGame, ReviewView, TryMove
from noughts.rules import game_for
from noughts.store import Games

GAME = game_for("vanishing")


def cycled(front_end, plies):
    player = front_end().start("vanishing", players=2)
    player.play(" ".join(vanishing_cycle(plies)))
    return player


def test_the_third_repetition_draws_after_a_warning_and_can_be_undone(front_end):
    player = cycled(front_end, 21)
    assert "position-repeated" in ids_in(player.game.detail)
    player.play("8")
    assert player.record.ending == Ending("repetition", None)
    assert player.game.detail.id == "ended-repetition"
    assert player.game.draws == 1
    assert player.game.board.fading == []
    player.act("undo")
    player.play("5")
    assert player.record.ending is None


def test_a_resumed_game_remembers_its_repetitions(front_end):
    cycled(front_end, 21).session.close()
    player = front_end()
    player.session.new_game.resume(None)
    player.play("8")
    [entry] = Games(player.context.database, player.context.user.id).history()
    assert entry.result == "drawn"
    assert entry.record.ending.reason == "repetition"


def test_a_stored_ending_must_agree_with_the_repetitions(front_end):
    data = to_data(cycled(front_end, 22).record)
    assert from_data(data).ending.reason == "repetition"
    for wrong in (
        replace(data, ended=None),
        replace(data, moves=data.moves[:14], spent_ms=[0] * 14),
    ):
        with refused("result-disagrees"):
            from_data(wrong)


def test_views_show_what_fades_and_number_only_the_marks_that_remain(front_end):
    player = cycled(front_end, 9)
    assert player.game.news.values["cell"] == "2"
    assert player.game.board.fading == [5, 3]
    assert "fading-both" in ids_in(player.last(PlayView).announcement)
    numbers = player.last(PlayView).scene.move_numbers
    assert numbers == {"4": 4, "6": 5, "8": 6, "7": 7, "9": 8, "1": 9}
    player.handle(ShowPly(2), ShowLines())
    assert player.last(PlayView).scene.move_numbers == {"1": 1, "3": 2}
    assert "dead" not in {line.status for line in player.last(LinesView).lines}


def test_a_side_line_in_a_review_is_numbered_too(front_end):
    player = cycled(front_end, 22)
    player.handle(ReviewStoredGame(), GoToPly(1), TryMove("5"))
    assert player.last(ReviewView).scene.move_numbers == {"1": 1, "5": 2}


def test_level_4_finishes_the_win_against_every_level():
    rng = Random(1)
    for level in LEVELS:
        for _ in range(4):
            record, _ = play_bot_game(GAME, (LEVELS[4], level), rng, 0)
            assert record.ending == Ending("board", "X")
            assert len(record.moves) <= 13


def test_each_level_outscores_the_one_below():
    rng = Random(1)
    for worse, better in pairwise(LEVELS):
        pairs = [(better, worse), (worse, better)] * 20
        seats = [play_bot_game(GAME, pair, rng, 0)[0].winning_seat for pair in pairs]
        winners = [pair[seat] for pair, seat in zip(pairs, seats, strict=True) if seat is not None]
        assert winners.count(better) > winners.count(worse)


def test_bots_that_never_vary_still_finish():
    classic = opponent_for("classic")
    assert play_bot_game(GAME, (classic, classic), Random(1), 0)[0].ending
