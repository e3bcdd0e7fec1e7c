"""The commands and views for games between people, in the rooms of the session's own server.

Only a session on a server takes these commands. The game in a room is shown by `PlayView`s, whose
`room` is set, and is played with `GameCommand`s like any other. `ConnectionEnded` says that the
room has closed, or that the player was removed from it.

A seat belongs to a profile, so any of its tabs and devices can go back to it. A player who starts
another game keeps the seat, and counts as away.
"""

from typing import Annotated

from msgspec import Meta, Struct

from noughts.i18n import Message
from noughts.protocol.base import Command, View
from noughts.protocol.board import Scene
from noughts.protocol.new_game import GameForm


class RoomCommand(Command, frozen=True):
    """Any command of this activity."""


class OpenRoom(RoomCommand, frozen=True):
    """Open a room for two people, and take its first seat. The room's link is `/CODE`."""

    form: GameForm
    """Its `players` and `opponents` are ignored."""
    listed: bool = False
    """Whether everybody on this server may see the room, while its player waits in it."""
    rated: bool = False
    """Whether this player wants the games to be rated. They are if the other agrees."""


class JoinRoom(RoomCommand, frozen=True):
    """Go back to the profile's seat, or else take a free one, or else watch."""

    code: Annotated[str, Meta(max_length=2000)]
    """As typed or pasted: a code in either case, perhaps with spaces, or a link."""
    watch: bool = False
    """Whether to leave a free seat to somebody else."""
    rated: bool = False
    """As `WantRated`, for a player who takes a free seat and has seen that it is on offer."""
    seat_token: Annotated[str, Meta(max_length=64)] = ""
    """One that the first release's page kept for this room. Its seat passes to the profile."""


class WantRated(RoomCommand, frozen=True):
    """Say whether this player wants the game to be rated, while `RoomStatus.may_choose_rated`.

    That is until their own first move, and again after the end. A wish holds for rematches too.
    """

    rated: bool


class LeaveRoom(RoomCommand, frozen=True):
    """Stop playing or watching, and publish `RoomLeft`.

    In mid-game the seat is kept, and the room is among the profile's own. Before the first move it
    is given up, and a room in which nobody has a seat closes.
    """


class ShowRooms(RoomCommand, frozen=True):
    """Publish a `RoomsView` now, and another whenever it changes, until `HideRooms`."""


class HideRooms(RoomCommand, frozen=True):
    """The lists are out of sight."""


class RoomCard(Struct, frozen=True):
    code: str
    title: Message
    """The game's title."""
    game: str
    clock: str
    """Such as "5+3", or empty."""
    player: Message
    """Who waits there, or who the opponent is. It is empty while the viewer waits alone."""
    picture: str
    """That player's picture."""
    rated: bool
    """In an open room, whether its player wants a rated game. In one's own, whether it is rated."""
    status: Message
    """Such as whose turn it is."""
    your_turn: bool
    scene: Scene | None
    """The position, in a room of the viewer's own."""


class RoomsView(View, frozen=True):
    open: list[RoomCard]
    """Listed rooms in which somebody else is waiting, the newest first."""
    own: list[RoomCard]
    """Rooms in which the profile has a seat and an unfinished game, the latest first."""


class RoomLeft(View, frozen=True):
    """The session has no game now. No earlier `PlayView` is sent again."""

    code: str
