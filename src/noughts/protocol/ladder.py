"""The commands and views of the ladder of opponents, its stars, and ratings."""

from msgspec import Struct

from noughts.i18n import NO_MESSAGE, Message
from noughts.protocol.base import Command, View
from noughts.protocol.new_game import GameForm, OpponentChoice


class LadderCommand(Command, frozen=True):
    """Any command of this activity."""


class ShowLadder(LadderCommand, frozen=True):
    """Publish a `LadderView`."""

    game: str


class PlayOpponent(LadderCommand, frozen=True):
    """Start a game at once, with the user's other settings."""

    game: str
    opponent: str


class CheckRated(LadderCommand, frozen=True):
    """Publish a `RatedView` for a game that is about to be started."""

    form: GameForm
    partner: str = ""
    """The name of the second player's account, if the game should count for them too."""


class RungCard(Struct, frozen=True):
    key: str
    number: int
    name: Message
    about: Message
    picture: str
    rating: int | None
    starred: bool
    """Whether the user has earned its star in this game."""
    game: str
    """The game that all of this is about, which is what `PlayOpponent` takes."""


class LadderView(View, frozen=True):
    game: str
    rungs: list[RungCard]
    """Those that differ in this game, weakest first. Any of them may be played."""
    adaptive: OpponentChoice
    next: str
    """The key of the rung to suggest."""
    rating: int | None
    """The user's; None until they have finished a rated game of this kind."""
    stars: int
    star_rule: Message = NO_MESSAGE
    """How a star is earned in this game."""


class RatedView(View, frozen=True):
    rated: bool
    text: Message
    """Says that the game will count for the user's rating, or else why it will not."""


class Reward(Struct, frozen=True):
    """What a game that has ended did for the user's rating and stars."""

    rating: int | None
    """The user's rating now; None if the game was not rated."""
    change: int
    """How far the game moved it. It is 0 for the first rated game, which gives the first rating."""
    text: Message
    """The star, the rating and the suggestion, in whole sentences."""
    star: bool
    """Whether the game earned a star that the user did not have."""
    next: RungCard | None
    """Another opponent to offer: the next one, an easier one, or one in a deeper game."""
    next_action: Message = NO_MESSAGE
    """The words on the button that starts a game against `next`."""
