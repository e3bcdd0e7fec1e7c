import pytest
from support.tables import Sitting

from noughts.match import TimeControl


def test_an_instant_reply_shows_after_half_a_second_and_stays_marked():
    table = Sitting()
    table.play("1")
    table.loop.advance(0.45)
    assert table.view["status"] == "Computer (O) is thinking"
    table.loop.advance(0.1)
    assert table.view["news"] == "Computer (O) plays 5"
    table.loop.advance(60)
    assert table.view["board"]["last"] == 4


def test_moves_made_while_it_thinks_are_refused():
    table = Sitting()
    table.play("5 1 9")
    table.loop.advance(5)
    assert sorted(table.view["board"]["cells"].replace(".", "")) == ["O", "X"]
    assert table.refusals == ["it is not your turn"] * 2


@pytest.mark.parametrize("action", ["undo", "new"])
@pytest.mark.parametrize("search", ["finished", "under way"])
def test_undo_or_new_while_it_thinks_leaves_the_board_empty(action, search):
    held = []
    table = Sitting(spawn=held.append)
    table.play("5")
    if search == "finished":
        held.pop()()
        table.loop.advance(0.2)
    table.send(action)
    for job in held:
        job()
    table.loop.advance(5)
    assert (table.view["moves"], table.view["status"]) == ([], "X to move")


def test_undo_takes_back_the_reply_too_and_redo_plays_both():
    table = Sitting()
    table.play("5")
    table.loop.advance(1)
    moves = table.view["moves"]
    table.send("undo")
    table.loop.advance(5)
    assert (table.view["moves"], table.view["status"]) == ([], "X to move")
    table.send("redo")
    table.loop.advance(5)
    assert table.view["moves"] == moves


def test_the_computers_opening_move_cannot_be_undone():
    table = Sitting(first="other")
    table.loop.advance(1)
    table.send("undo")
    assert table.refusals == ["you have no move to undo"]


def test_the_flag_falls_with_no_command():
    table = Sitting(control=TimeControl(3_000))
    table.loop.advance(2.9)
    assert table.view["turn"] == 0
    table.loop.advance(0.2)
    assert (table.view["status"], table.view["detail"]) == (
        "Computer (O) wins",
        "X ran out of time",
    )


def test_the_computer_does_not_dawdle_into_a_loss_on_time():
    table = Sitting("4x4", players=0, control=TimeControl(600))
    table.loop.advance(10)
    assert table.view["status"] == "Draw"


def test_the_starter_is_random_and_a_seed_repeats_the_game():
    def game(seed):
        table = Sitting(bot="level1", players=0, first="random", seed=seed)
        table.loop.advance(60)
        return table.views[0]["turn"], table.view["moves"]

    assert game(7) == game(7)
    assert {game(seed)[0] for seed in range(10)} == {0, 1}


def test_nothing_happens_after_closing():
    table = Sitting(control=TimeControl(3_000))
    table.play("5")
    table.runner.close()
    table.loop.advance(60)
    assert (table.runner.match.record.move_names, table.runner.match.record.ending) == (["5"], None)
