"""How rounds run by themselves, whatever the players do or fail to do."""

import pytest
from support.tournaments import CODE, DRAWN, WON_BY_STARTER

from noughts.app.tournament.director import SECONDS_FOR_RETURNS
from noughts.app.tournament.refereed_game import PATIENCE_SECONDS
from noughts.app.tournament.timetable import (
    OVERTIME_SECONDS,
    SECONDS_BETWEEN_GAMES,
    SECONDS_BETWEEN_ROUNDS,
)
from noughts.i18n import NoughtsError
from noughts.protocol import tournament as commands
from noughts.protocol.play import PlayView

FOUR = "Ann Bob Cy Di"


def draw_the_round(room):
    for _ in range(2):
        for board in range(len(room.tournament.rounds[-1].pairs)):
            room.play(DRAWN, board + 1)
        room.wait(SECONDS_BETWEEN_GAMES + 0.25)


def test_a_pairing_is_two_games_with_the_starts_swapped(classroom):
    room = classroom().start()
    first, second = room.board()
    room.play(WON_BY_STARTER)
    room.wait(SECONDS_BETWEEN_GAMES + 0.25)
    assert room.board() == [second, first]
    assert [seat.mark for seat in second.game.seats if seat.yours] == ["X"]
    room.play(DRAWN)
    room.wait(1)
    assert room.points() == {first.entry.name: 1.5, second.entry.name: 0.5}
    assert first.entry.finished
    assert room.results == ["1-1-1", "1-1-2"]


def test_with_swap2_it_is_one_game_and_the_point_follows_the_player(classroom):
    room = classroom(game="gomoku", opening="swap2").start()
    opener, chooser = room.board()
    for move in ("a1", "h8", "a2"):
        opener.act("move", move)
    chooser.act("choose", "X")
    room.play("h9 a3 h10 a4 o15 a5")
    room.wait(1)
    assert room.points() == {chooser.entry.name: 1, opener.entry.name: 0}
    assert room.tournament.phase == "finished"


def test_rounds_follow_one_another_and_more_are_added_if_they_end_early(classroom):
    room = classroom("A B C D E F", minutes=6).start()
    assert room.tournament.rounds_planned == 2
    while room.tournament.phase != "finished":
        draw_the_round(room)
        room.wait(SECONDS_BETWEEN_ROUNDS)
    assert len(room.tournament.rounds) == 4
    assert room.tournament.seconds_played <= 6 * 60


@pytest.mark.parametrize("action", ["undo", "new", "claim", "hint", "values"])
def test_a_game_has_no_undo_restart_or_help(classroom, action):
    room = classroom().start()
    room.play("1 2")
    mover, _ = room.board()
    assert mover.game.can == ["move", "resign"]
    mover.act(action)
    assert mover.refusal in ("refereed", "no-coach")


def test_a_pupil_who_never_moves_loses_and_rests_until_they_are_back(classroom):
    room = classroom(FOUR, clock="5", rounds=3).start()
    idle, other = room.board()
    room.play(DRAWN, board=2)
    room.wait(PATIENCE_SECONDS - 2)
    room.play(DRAWN, board=2)
    assert idle.game.turn is not None
    room.wait(2 + SECONDS_BETWEEN_GAMES + 1)
    other.act("move", "5")
    room.wait(PATIENCE_SECONDS + 2)
    assert room.points()[other.entry.name] == 2
    assert idle.entry.status == "resting"
    room.wait(SECONDS_BETWEEN_ROUNDS)
    assert idle.entry.game == ""
    assert len(room.tournament.rounds[-1].pairs) == 1
    idle.handle(commands.Rest(False))
    room.start()
    assert idle.entry.game


def test_a_tablet_that_is_shut_in_mid_game_costs_one_wait_and_not_two(classroom):
    room = classroom(clock="5").start()
    room.play("1 2")
    gone, other = room.board()
    gone.controller.set_present(False)
    room.wait(PATIENCE_SECONDS + SECONDS_BETWEEN_GAMES + 2)
    assert room.tournament.phase == "finished"
    assert room.points() == {other.entry.name: 2, gone.entry.name: 0}


def test_a_screen_that_locks_for_half_a_minute_loses_nothing(classroom):
    room = classroom(clock="5").start()
    room.play("1 2")
    mover, _ = room.board()
    mover.controller.set_present(False)
    room.wait(30)
    mover.controller.set_present(True)
    room.wait(60)
    assert "move" in mover.game.can


def test_if_neither_player_comes_neither_scores(classroom):
    room = classroom("Ann Bob Cy")
    for device in room.by_name.values():
        device.controller.set_present(False)
    room.start()
    room[room.tournament.players[room.tournament.rounds[0].bye].name].controller.set_present(True)
    room.wait(SECONDS_FOR_RETURNS + PATIENCE_SECONDS + SECONDS_BETWEEN_GAMES + 2)
    assert room.tournament.phase == "break"
    assert sorted(room.points().values()) == [0, 0, 2]


def test_while_every_device_is_away_no_time_passes(classroom):
    room = classroom().start()
    room.play("1 2")
    mover, other = room.board()
    for device in (mover, other):
        device.controller.set_present(False)
    room.wait(600)
    other.controller.set_present(True)
    room.wait(SECONDS_FOR_RETURNS - 2)
    mover.controller.set_present(True)
    assert "move" in mover.game.can
    assert min(seat.left_ms for seat in mover.game.seats) > 58_000


def test_a_game_that_outlasts_the_round_is_drawn(classroom):
    room = classroom(game="gomoku", clock="2+1").start()
    room.play("h8 h9")
    room.tournament.seconds_left = 2
    room.wait(OVERTIME_SECONDS + 3)
    assert room.points() == {"Ann": 1, "Bob": 1}
    assert {game.words.id for game in room["Ann"].entry.pairings[0].games} == {"game-draw-time"}


def test_a_bye_is_worth_a_won_pairing_and_leaves_the_coach_in_reach(classroom):
    room = classroom("Ann Bob Cy").start()
    (free,) = [device for device in room.by_name.values() if device.entry.has_bye]
    assert room.points()[free.entry.name] == 2
    assert not room.director.forbids_coach(free.account)


def test_the_coach_is_away_for_both_games_and_for_a_second_profile(classroom):
    room = classroom(FOUR).start()
    player, stranger = room.board()[0].account, room.join("Spy").account
    room.play(DRAWN)
    assert room.director.forbids_coach(player)
    room.wait(SECONDS_BETWEEN_GAMES + 0.25)
    room.play(DRAWN)
    assert not room.director.forbids_coach(player)
    assert room.director.forbids_coach(stranger)
    assert room.director.forbids_coach(4242)


def test_a_spectator_cannot_move(classroom):
    room = classroom("Ann Bob Cy").start()
    (free,) = [device for device in room.by_name.values() if device.entry.has_bye]
    free.handle(commands.OpenBoard(CODE, "1-1-1"))
    free.act("move", "5")
    assert free.refusal == "only-watching"
    with pytest.raises(NoughtsError, match="no such game"):
        free.handle(commands.OpenBoard(CODE, "1-1-"))


def test_after_a_kill_every_move_and_result_is_there(classroom):
    room = classroom(FOUR).start()
    room.play(WON_BY_STARTER, board=1)
    room.play("1 2 3", board=2)
    points = room.points()
    room.kill()
    room.open()
    room.wait(300)
    room.come_back(*FOUR.split())
    assert room.points() == points
    assert room.board(2)[0].game.moves == ["1", "2", "3"]
    room.play("5 4 8", board=2)
    room.wait(SECONDS_BETWEEN_GAMES + 1)
    assert {device.entry.game[-1] for device in room.by_name.values()} == {"2"}


def test_slow_starts_and_whole_clocks_do_not_run_out_the_round(classroom):
    room = classroom(clock="0.5").start()
    for _ in range(2):
        room.wait(PATIENCE_SECONDS - 3)
        for move in WON_BY_STARTER.split():
            room.play(move)
            room.wait(SECONDS_BETWEEN_GAMES if move == "3" else 14)
    assert [game.ruling for game in room.tournament.games.values()] == [None, None]


def test_each_player_is_told_of_the_limit_on_their_first_turn(classroom):
    room = classroom(clock="5").start()
    first, second = room.board()
    assert first.last(PlayView).tournament.note.id == "first-turn-limit"
    room.play("5")
    assert second.last(PlayView).tournament.note.id == "first-turn-limit"
    room.wait(PATIENCE_SECONDS + 2)
    assert first.game.detail.id == "ended-waiting"


def test_an_opponent_who_came_and_waited_wins_even_if_their_screen_has_locked(classroom):
    room = classroom("Ann Bob Cy").start()
    starter, opponent = room.board()
    for device in (starter, opponent):
        device.controller.set_present(False)
    room.wait(PATIENCE_SECONDS + SECONDS_BETWEEN_GAMES + 2)
    assert room.points()[opponent.entry.name] == 2
