import pytest

from noughts.match import Ending, TimeControl
from noughts.protocol.play import PlayView


def test_an_instant_reply_shows_after_half_a_second_and_stays_marked(front_end):
    player = front_end().start()
    player.play("1")
    player.loop.advance(0.45)
    assert player.game.status.id == "status-thinking"
    player.loop.advance(0.1)
    assert player.game.news.values["move"] == "5"
    player.loop.advance(60)
    assert player.game.board.last == 4


def test_moves_made_while_it_thinks_are_refused(front_end):
    player = front_end().start()
    player.play("5 1 9")
    player.loop.advance(5)
    assert sorted(player.game.board.cells.replace(".", "")) == ["O", "X"]
    assert player.refusals == ["not-your-turn"] * 2


@pytest.mark.parametrize("action", ["undo", "new"])
@pytest.mark.parametrize("search", ["finished", "under way"])
def test_undo_or_new_while_it_thinks_leaves_the_board_empty(front_end, action, search):
    held = []
    player = front_end(spawn=held.append).start()
    player.play("5")
    if search == "finished":
        held.pop()()
        player.loop.advance(0.2)
    player.act(action)
    for job in held:
        job()
    player.loop.advance(5)
    assert player.game.moves == []
    assert player.game.turn == 0


def test_undo_takes_back_the_reply_too_and_redo_plays_both(front_end):
    player = front_end().start()
    player.play("5")
    player.loop.advance(1)
    moves = player.game.moves
    player.act("undo")
    player.loop.advance(5)
    assert player.game.moves == []
    player.act("redo")
    player.loop.advance(5)
    assert player.game.moves == moves
    assert len(moves) == 2


def test_the_computers_opening_move_cannot_be_undone(front_end):
    player = front_end().start(first="other")
    player.loop.advance(1)
    player.act("undo")
    assert player.refusals == ["nothing-to-undo"]


def test_the_flag_falls_with_no_command(front_end):
    player = front_end().start(players=2, time_control=TimeControl(3_000))
    player.play("5")
    player.loop.advance(2.9)
    assert player.game.turn == 1
    player.loop.advance(0.2)
    assert player.record.ending == Ending("time", "X")


def test_the_computer_does_not_dawdle_into_a_loss_on_time(front_end):
    player = front_end().start("4x4", players=0, time_control=TimeControl(600))
    player.loop.advance(10)
    assert player.record.ending == Ending("board", None)


def test_the_starter_is_random_and_a_seed_repeats_the_game(front_end):
    def game(seed):
        player = front_end(seed=seed).start(bot="level1", players=0, first="random")
        player.loop.advance(60)
        return player.all(PlayView)[0].game.turn, player.game.moves

    assert game(7) == game(7)
    assert {game(seed)[0] for seed in range(10)} == {0, 1}


def test_nothing_happens_after_closing(front_end):
    player = front_end().start(time_control=TimeControl(3_000))
    player.play("5")
    player.session.close()
    published = len(player.views)
    player.loop.advance(60)
    assert len(player.views) == published
