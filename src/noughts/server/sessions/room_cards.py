"""Builds the lists of rooms that a profile sees."""

from collections.abc import Iterable

from noughts.app.play.game_connection import RATED
from noughts.app.play.game_view import WAITING_FOR_PLAYER, to_move
from noughts.app.scenes import scene_of, side_views
from noughts.i18n import NO_MESSAGE, Message
from noughts.match import PLAYER_NUMBERS, SeatIndex, other_seat
from noughts.protocol.rooms import RoomCard, RoomsView
from noughts.server.room import Room

_MOST_OPEN_ROOMS = 60


def rooms_view(rooms: Iterable[Room], account: int | None) -> RoomsView:
    """`rooms` are those that have `profiles`."""
    open_rooms, own = [], []
    for room in sorted(rooms, key=lambda room: -room.last_used):
        seat = None if account is None else room.seat_of_profile(account)
        if seat is not None and not room.record.ending:
            own.append(_own_card(room, seat))
        elif seat is None and _is_on_offer(room):
            open_rooms.append(room)
    open_rooms.sort(key=lambda room: (-room.record.started, room.code))
    return RoomsView([_open_card(room) for room in open_rooms[:_MOST_OPEN_ROOMS]], own)


def _is_on_offer(room: Room) -> bool:
    """A player who has dropped out for a moment, perhaps to reload, is still waiting."""
    if not (room.profiles and room.profiles.listed and room.free_seats):
        return False
    return room.runner.match.presence[other_seat(room.free_seats[0])] in ("here", "away")


def _open_card(room: Room) -> RoomCard:
    assert room.profiles
    record, waiting = room.record, other_seat(room.free_seats[0])
    return RoomCard(
        code=room.code,
        title=record.title,
        game=record.game.key,
        clock=str(record.time_control or ""),
        player=record.seats[waiting].shown_name or PLAYER_NUMBERS[waiting],
        picture=room.profiles.picture(waiting),
        rated=room.profiles.wants_rated(waiting),
        status=WAITING_FOR_PLAYER,
        your_turn=False,
        scene=None,
    )


def _own_card(room: Room, seat: SeatIndex) -> RoomCard:
    assert room.profiles
    record, other = room.record, other_seat(seat)
    your_turn = room.under_way and record.turn == seat
    player, status = NO_MESSAGE, WAITING_FOR_PLAYER
    if room.under_way:
        player = record.seats[other].shown_name or PLAYER_NUMBERS[other]
        status = to_move(player)
    return RoomCard(
        code=room.code,
        title=record.title,
        game=record.game.key,
        clock=str(record.time_control or ""),
        player=player,
        picture=room.profiles.picture(other),
        rated=room.profiles.rating_status(record, seat) == RATED,
        status=Message("your-turn", "Your turn") if your_turn else status,
        your_turn=your_turn,
        scene=scene_of(room.runner.match.state, side_views(record)),
    )
