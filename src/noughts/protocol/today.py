"""The commands and views of the short list of what a user might do next."""

from typing import Literal

from msgspec import Struct

from noughts.i18n import Message
from noughts.protocol.base import Command, View
from noughts.protocol.board import Scene

TodayKind = Literal["game", "puzzle", "lesson", "opponent"]


class TodayCommand(Command, frozen=True):
    """Any command of this activity."""


class ShowToday(TodayCommand, frozen=True):
    """Publish a `TodayView`."""


class OpenTodayItem(TodayCommand, frozen=True):
    """Resume the game, open the puzzle or the lesson, or start a game against the opponent.

    That activity's views follow.
    """

    kind: TodayKind


class TodayItem(Struct, frozen=True):
    kind: TodayKind
    title: Message
    detail: Message
    picture: str = ""
    """The name of the opponent's picture, if it has one."""
    scene: Scene | None = None
    """A thumbnail of the game, the puzzle or the lesson."""
    done: bool = False
    """Whether today's puzzle has been answered."""
    game: str = ""
    """The key of the game that it is about."""
    key: str = ""
    """The lesson's id or the opponent's key."""
    game_id: int | None = None
    """The id of the game to carry on."""


class TodayView(View, frozen=True):
    items: list[TodayItem]
    """At most one of each kind. A kind with nothing to offer is left out."""
