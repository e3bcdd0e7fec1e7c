"""The commands and views for replaying and reviewing a game."""

from typing import Literal

from msgspec import Struct

from noughts.i18n import Message
from noughts.protocol.base import Command, View
from noughts.protocol.board import BoardView, HintView, MoveLabel, Scene
from noughts.protocol.grades import Grade
from noughts.rules import Side


class ReviewCommand(Command, frozen=True):
    """Any command of this activity."""


class ReviewOptions(Struct, frozen=True):
    seconds: float | None = None
    """A time limit for the whole game. With None the work is counted, and the review is kept."""
    show_first_lesson: bool = True
    """Whether to go to the viewer's first lesson at the end, unless they have moved on."""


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


class GoToNextMoment(ReviewCommand, frozen=True):
    """Go to the viewer's next key move, or anybody's if they did not play. It wraps round."""


LineKind = Literal["refutation", "better", "best"]
"""What follows a poor move; what would have followed a better one; best play from here."""


class ShowLine(ReviewCommand, frozen=True):
    """Put one of the view's `line_offers` on the board, to step through."""

    kind: LineKind


class GoToLineStep(ReviewCommand, frozen=True):
    step: int
    """How many of the line's moves are to be played."""


class LeaveLine(ReviewCommand, frozen=True):
    """Go back to the game's own position, from the coach's line or from a side line."""


class CloseReview(ReviewCommand, frozen=True):
    """Stop any work on the review."""


class TryMove(ReviewCommand, frozen=True):
    """Play a move on the review's board. One that the game did not have starts a side line."""

    move: str


class ShowValues(ReviewCommand, frozen=True):
    shown: bool


class AnalyseFromHere(ReviewCommand, frozen=True):
    """Open the whole game on the analysis board, at the position that is showing."""


class RetryFromHere(ReviewCommand, frozen=True):
    """Play on against the computer from this position or, at a poor move, from just before it."""


class GradeView(Struct, frozen=True):
    grade: Grade
    symbol: str
    """As in chess: ?? for a blunder, ? for a mistake, ?! for an inaccuracy, ! for a fine move."""
    name: Message


class MomentView(Struct, frozen=True):
    """A key move: a mistake, a missed win, a fine move or the turning point."""

    ply: int
    """How many moves came before it."""
    better: str | None
    comment: Message
    board: BoardView
    """The position after it."""


class SideReport(Struct, frozen=True):
    side: Side
    accuracy: float | None
    """From 0 to 1. None if the side never had both a choice and something to lose."""
    text: Message
    """That, and how many inaccuracies, mistakes and blunders the side made."""


class ProgressView(Struct, frozen=True):
    """What the coach has found so far. It works back from the end of the game."""

    share_done: float
    chances: list[float | None]
    """X's share of the points to expect, at the start and after each move."""
    grades: list[GradeView | None]
    """For each move. An opening's stones get none."""


class FindingsView(Struct, frozen=True):
    """What the coach makes of the whole game."""

    summary: Message
    sides: list[SideReport]
    moments: list[MomentView]
    turning_point: int | None
    """How many moves came before it."""
    slide: tuple[int, int] | None
    """The plies of the positions between which the loser's chances ran out, if they did slowly."""
    skipped: int
    """How many moves, from the start, there was no time to look at."""


class LineOffer(Struct, frozen=True):
    kind: LineKind
    label: Message


class ShownLine(Struct, frozen=True):
    """A line of the coach's that is being stepped through."""

    moves: list[str]
    first_side: Side
    step: int
    """How many of its moves are on the board."""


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
    game_id: int | None
    """Its id in the user's history, if it is there."""
    resume_id: int | None
    """If the game can be resumed, its id in the history."""


class ReviewView(View, frozen=True):
    game: ReviewedGame
    ply: int
    scene: Scene
    grade: Message
    """The grade of the move that is showing, as a heading. It may be empty."""
    advice: HintView
    """The comment on the position, with what it names."""
    line_offers: list[LineOffer]
    line: ShownLine | None
    in_side_line: bool
    """Whether the board has left the game, for the coach's line or for the user's own moves."""
    has_next_moment: bool
    coached: bool
    """If false, the game is only being replayed."""
    may_ask_coach: bool
    queue_place: int | None
    """While the review waits for its turn on a server: 1 if it is next, 2 if one is ahead."""
    queue_note: Message
    """That place in words, to show where the progress will be. Empty unless the review waits."""
    progress: ProgressView | None
    findings: FindingsView | None
    """None until the coach has finished."""
    values: dict[str, MoveLabel] | None
    values_note: Message
    coaching: bool
    """Whether the coach is still working out values."""
