"""The commands and views for choosing, starting and resuming a game."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct, field

from noughts.i18n import Message
from noughts.protocol.base import Command, View
from noughts.protocol.board import Scene
from noughts.protocol.opening import OpeningRule

First = Literal["me", "other", "random"]
FIRSTS: tuple[First, ...] = get_args(First)


class GameForm(Struct, frozen=True):
    """The settings of a game as a user gives them, still unchecked.

    This is the `form` of the network protocol. It is also stored in settings.json and saved rooms.
    """

    game: str = "3x3"
    players: Literal[0, 1, 2] = 1
    opponents: Annotated[list[str | int], Meta(max_length=2)] = []
    first: First = "random"
    marks: list[str] = field(default_factory=lambda: ["X", "O"])
    clock: str | int | float | None = ""
    opening: OpeningRule = "free"


class NewGameCommand(Command, frozen=True):
    """Any command of this activity."""


class ShowMenu(NewGameCommand, frozen=True):
    """Publish a `MenuView`."""


class ShowSettings(NewGameCommand, frozen=True):
    """Publish a `SettingsView`."""


class DescribeGame(NewGameCommand, frozen=True):
    """Publish a `GameDescription`, for a game that is about to be chosen."""

    game: str


class StartGame(NewGameCommand, frozen=True):
    form: GameForm
    partner: str = ""
    """The name of the second player's account, if the game should count for them too."""
    password: str = ""
    """Theirs, if their `PartnerChoice` says that it is needed."""


class ResumeGame(NewGameCommand, frozen=True):
    game_id: int | None = None
    """None for the latest unfinished game."""


class GameCard(Struct, frozen=True):
    key: str
    title: Message
    rule: Message
    about: Message
    picture: Scene


class MenuView(View, frozen=True):
    cards: list[GameCard]


class OpponentChoice(Struct, frozen=True):
    key: str
    name: Message
    heading: Message
    """The name, for where it stands by itself."""
    about: Message
    picture: str = "computer"
    rating: int | None = None
    """None unless games against it are rated."""


class CustomSize(Struct, frozen=True):
    """A game's key, taken apart for the fields of a custom size."""

    columns: int
    rows: int
    length: int
    suffix: str


class GameDescription(View, frozen=True):
    key: str
    rule: Message
    custom: CustomSize
    levels: list[OpponentChoice]
    bots: list[OpponentChoice]
    default: str
    """The key of the opponent to offer first."""
    takes_swap2: bool


class PartnerChoice(Struct, frozen=True):
    """Another profile at this computer, which can be player 2."""

    name: str
    picture: str
    mark: str
    """Its favourite, if any. That replaces the form's second mark, unless it equals the first or
    there is an opening rule."""
    needs_password: bool


class SettingsView(View, frozen=True):
    """The settings of the latest game, from which the next one is chosen."""

    form: GameForm
    partner: str = ""
    """The name of player 2 in the latest game for two people, if that was one of `partners`."""
    partners: list[PartnerChoice] = field(default_factory=list)
