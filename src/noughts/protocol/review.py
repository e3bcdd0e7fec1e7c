"""The commands and views for replaying and reviewing a game."""

from msgspec import Struct

from noughts.i18n import Message
from noughts.protocol.base import Command, View
from noughts.protocol.board import BoardView, MoveLabel, Scene
from noughts.rules import Side


class ReviewCommand(Command, frozen=True):
    """Any command of this activity."""


class ReviewOptions(Struct, frozen=True):
    seconds: float | None = None
    """The time for the whole game; None for the usual."""
    show_first_mistake: bool = True
    """Whether to go to the first mistake when the review is ready, unless the user has moved on."""


class ReviewStoredGame(ReviewCommand, frozen=True):
    game_id: int | None = None
    """None for the latest game that has a move."""
    game: str = ""
    """With no `game_id`, look only among the games with this key."""
    ask_coach: bool = False
    """Asking about an unfinished game makes it unrated, so by default it is only replayed."""
    options: ReviewOptions = ReviewOptions()


class ReviewCurrentGame(ReviewCommand, frozen=True):
    """Review the game that has just been played."""

    options: ReviewOptions = ReviewOptions()


class ReviewPastedGame(ReviewCommand, frozen=True):
    """Review the one game that some text holds, without adding it to the history."""

    text: str
    game: str = ""
    """The game of a bare list of moves."""


class AskCoach(ReviewCommand, frozen=True):
    """Review the unfinished game that is being replayed."""


class GoToPly(ReviewCommand, frozen=True):
    """From a side line, one step back takes back its last move, unless `leave_side_line`."""

    ply: int
    leave_side_line: bool = False


class GoToNextMistake(ReviewCommand, frozen=True):
    """After the last mistake comes the first again."""


class TryMove(ReviewCommand, frozen=True):
    """Play a move on the review's board. One that the game did not have starts a side line."""

    move: str


class ShowValues(ReviewCommand, frozen=True):
    shown: bool


class RetryFromHere(ReviewCommand, frozen=True):
    """Play on against the computer from this position or, at a mistake, from just before it."""


class MistakeView(Struct, frozen=True):
    ply: int
    """How many moves came before it."""
    better: str
    comment: Message
    board: BoardView
    """The position after it."""


class FindingsView(Struct, frozen=True):
    """What the coach has found in a whole game."""

    summary: Message
    mistakes: list[MistakeView]
    chances: list[float]
    """X's share of the points to expect, at the start and after each move."""
    skipped: int
    """How many moves, from the start, there was no time to look at."""


class ReviewedGame(Struct, frozen=True):
    key: str
    title: Message
    players: Message
    result: Message
    winner: Side | None
    description: Message
    """A line that tells the user which of their games this is."""
    moves: list[str]
    first_side: Side
    resume_id: int | None
    """If the game can be resumed, its id in the history."""


class ReviewView(View, frozen=True):
    game: ReviewedGame
    ply: int
    scene: Scene
    comment: Message
    better: list[int]
    """At a mistake, the cell to play instead."""
    coached: bool
    """If false, the game is only being replayed."""
    may_ask_coach: bool
    positions_done: int
    """How many of the game's positions the coach has looked at. There is one more than moves."""
    findings: FindingsView | None
    """None until the coach has finished."""
    values: dict[str, MoveLabel] | None
    coaching: bool
    """Whether the coach is still working out values."""
