"""The prompt of whoever runs `noughts serve`."""

import time
from functools import partial

from noughts.i18n import (
    Message,
    NoughtsError,
    phrase,
    quoted,
    sentence,
)
from noughts.lan.links import normalise_code
from noughts.match import name_key
from noughts.server import Server
from noughts.server.lobby import Lobby
from noughts.server.room import Room
from noughts.terminal.console import Console
from noughts.terminal.invitation import poster
from noughts.terminal.tables import table

_HELP = """Type one of:
  rooms               list the rooms
  close CODE          close a room
  remove CODE PLAYER  free a seat: give 1, 2 or the name
  address             show the link for another address
  quit                stop; the rooms carry on at the next start
"""


def run_admin_console(service: Server, console: Console) -> None:
    """Returns at `quit`. At the end of input it goes on serving, as it should under nohup."""
    invitation = service.invitation()

    def invite() -> str:
        if not console.live:
            return poster(invitation, with_qr=False).text() + "\n"
        return "\n".join(poster(invitation, console.can_show("▀")).lines(console.colour)) + "\n"

    console.write(invite() + _HELP + service.with_lobby(_rooms))
    while True:
        try:
            word, _, rest = console.keyboard.read_line().strip().partition(" ")
            if word.lower() == "quit":
                return
            if word.lower() == "address":
                invitation.next_address()
                console.write(invite())
            else:
                console.write(service.with_lobby(partial(_obey, word.lower(), rest.strip())))
        except NoughtsError as error:
            console.write(sentence(error.message) + "\n")
        except EOFError:
            while True:
                time.sleep(1)


def _obey(word: str, rest: str, lobby: Lobby) -> str:
    if word in ("", "rooms"):
        return _rooms(lobby)
    if word not in ("close", "remove") or not rest:
        return _HELP
    code, _, player = rest.partition(" ")
    room = lobby.rooms.get(normalise_code(code))
    if room is None:
        raise NoughtsError(
            Message(
                "admin-no-such-room",
                "there is no room {code}: type rooms to list them",
                code=quoted(code),
            )
        )
    if word == "close":
        lobby.close_room(
            room, Message("admin-closed-room", "the room was closed by whoever runs the server")
        )
        return ""
    names = [name_key(seat.name) for seat in room.record.seats]
    typed, player = player, name_key(player)
    seats = [int(player) - 1] if player in ("1", "2") else [s for s in (0, 1) if names[s] == player]
    if not player or len(seats) != 1 or not room.tokens[seats[0]]:
        raise NoughtsError(
            Message(
                "admin-no-such-player",
                "{name} names no single player there: give the seat, 1 or 2",
                name=quoted(typed),
            )
        )
    room.remove_player(seats[0])
    return f"Seat {seats[0] + 1} of room {room.code} is free.\n"


def _rooms(lobby: Lobby) -> str:
    def row(room: Room) -> list[object]:
        view, record = room.runner.view(()), room.record
        players = [
            phrase(seat.name) + ("" if seat.presence == "here" else " (away)")
            if seat.presence != "free"
            else "-"
            for seat in view.seats
        ]
        watching = sum(guest.seat is None for guest in room.members)
        return [
            room.code,
            record.game.key,
            *players,
            len(record.moves),
            watching,
            phrase(view.status),
        ]

    headings = "Room", "Game", "Player 1", "Player 2", ">Moves", ">Watching", ""
    return (table(headings, map(row, lobby.rooms.values())) if lobby.rooms else "No rooms.") + "\n"
