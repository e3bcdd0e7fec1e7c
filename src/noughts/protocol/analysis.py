"""The commands and views of the analysis board."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from noughts.i18n import Message
from noughts.protocol.base import Command, View
from noughts.protocol.board import HintView, MoveLabel, Scene
from noughts.rules import Side

Step = Literal["start", "back", "on", "end", "previous-variation", "next-variation"]
CopyForm = Literal["sgf", "position"]


class AnalysisCommand(Command, frozen=True):
    """Any command of this activity."""


# Opening and leaving


class ShowAnalysis(AnalysisCommand, frozen=True):
    """Show the board as it was left. The first time, it is empty."""


class LeaveAnalysis(AnalysisCommand, frozen=True):
    """The board is out of sight, so its search stops. Everything on it is kept."""


class NewAnalysis(AnalysisCommand, frozen=True):
    game: str


class AnalyseText(AnalysisCommand, frozen=True):
    """Open a position's notation, a list of moves, a link or the text of a game file."""

    text: str
    game: str = ""
    """Needed only where the text does not say, and it is not the game on the board."""


class AnalyseFile(AnalysisCommand, frozen=True):
    path: str
    game: str = ""


# Moving about


class AddMove(AnalysisCommand, frozen=True):
    """Play a move, or several, for whichever side is to move. A new move starts a variation."""

    move: str


class TakeStep(AnalysisCommand, frozen=True):
    """Through the candidate's line that is showing, and otherwise through the tree."""

    step: Step


class GoToNode(AnalysisCommand, frozen=True):
    node: int


class GoToMoveNumber(AnalysisCommand, frozen=True):
    """In the current line. 0 is its start."""

    number: int


class PreviewLine(AnalysisCommand, frozen=True):
    """Show a line from the current position, without adding it to the tree."""

    moves: list[str]
    """With none, the preview ends."""
    played: int = 0
    """How many of them are on the board."""


class KeepLine(AnalysisCommand, frozen=True):
    """Add the whole of the previewed line to the tree."""


# Changing the tree


class PromoteVariation(AnalysisCommand, frozen=True):
    """The current variation changes places with the line that it left."""


class DeleteMove(AnalysisCommand, frozen=True):
    """Delete the current move and all that follows it."""


class UndoChange(AnalysisCommand, frozen=True):
    """Bring back the tree as it was before the last change, even if another has replaced it."""


# The search


class SearchDeeper(AnalysisCommand, frozen=True):
    """Search this position for longer than the last time."""


class StopSearch(AnalysisCommand, frozen=True):
    """What has been found so far stays."""


class SetSearchLimits(AnalysisCommand, frozen=True):
    """For the searches from now on. It publishes nothing."""

    top: Annotated[int, Meta(ge=1)]
    seconds: Annotated[float, Meta(ge=0)]


class ShowHeatMap(AnalysisCommand, frozen=True):
    """Whether every move's value is drawn, besides those of the candidates."""

    shown: bool


class AcceptUnrated(AnalysisCommand, frozen=True):
    """Search this position, though that makes the user's unfinished game unrated."""


# Setting up a position


class StartSetUp(AnalysisCommand, frozen=True):
    """Edit the position on the board. Until `FinishSetUp`, the tree is as it was."""


class EditCells(AnalysisCommand, frozen=True):
    cells: str
    """One name, or a list."""
    side: Side | None
    """None to erase. A cell that has this side's mark already is erased too, if `toggle`."""
    toggle: bool = False


class SetTurn(AnalysisCommand, frozen=True):
    side: Side


class SetOpenPanel(AnalysisCommand, frozen=True):
    panel: int | None
    """None for any."""


class ClearBoard(AnalysisCommand, frozen=True):
    """Erase every mark of the position that is being set up."""


class FinishSetUp(AnalysisCommand, frozen=True):
    """Start a new tree from the position. If that is impossible, the set-up goes on."""


class CancelSetUp(AnalysisCommand, frozen=True):
    """Go back to the tree."""


# Taking it elsewhere


class CopyAnalysis(AnalysisCommand, frozen=True):
    """Publish a `CopiedText`."""

    form: CopyForm
    announced: bool = True
    """False if the text is only to be shown, so that nobody is told that it has been copied."""


class SaveAnalysis(AnalysisCommand, frozen=True):
    path: str


class PlayFromHere(AnalysisCommand, frozen=True):
    """Start an unrated game from the position on the board."""

    level: str
    """The key of a level or a bot."""
    side: Side | None = None
    """The user's. By default it is the side to move."""


# Views


class TreeMove(Struct, frozen=True):
    node: int
    number: int
    side: Side
    name: str


class TreeRow(Struct, frozen=True):
    """Moves that follow one another. A variation's rows come just after the move it replaces."""

    depth: int
    """0 for the main line, 1 for its variations, 2 for theirs."""
    starts_variation: bool
    moves: list[TreeMove]


class PreviewView(Struct, frozen=True):
    moves: list[str]
    sides: list[Side]
    """Who makes each move."""
    played: int
    numbering: HintView | None
    """Until a move has been played, it numbers the whole line on the board."""


class SetUpView(Struct, frozen=True):
    problem: Message
    """Why the position is impossible; empty if it is not."""
    help: Message
    panel_count: int
    """How many panels the open one can be chosen from. In most games there are none."""
    open_panel: int | None


class AnalysisView(View, frozen=True):
    """Published after every change. A `CandidatesView` for the same position follows it."""

    game: str
    title: Message
    players: Message
    """Empty unless the game came with names."""
    scene: Scene
    status: Message
    comment: str
    """What the file said about this position."""
    start: str
    """The tree's first position, as text that `AnalyseText` opens."""
    rows: list[TreeRow]
    line: list[TreeMove]
    """The moves that lead to `node`, and those that steps would take from there."""
    node: int
    steps: list[Step]
    """Those that lead somewhere."""
    can_promote: bool
    can_delete: bool
    can_undo: bool
    finished: bool
    """Whether the game is over in the position on the board."""
    preview: PreviewView | None
    set_up: SetUpView | None


class CandidateView(Struct, frozen=True):
    letter: str
    """A for the best, as on the board. It is empty after Z."""
    line: list[str]
    """It starts with the move."""
    value: Message
    """Such as "Wins in 3 moves" or "62%"."""
    words: Message
    """The move and its value, for a screen reader."""


class CandidatesView(View, frozen=True):
    candidates: list[CandidateView]
    labels: dict[str, MoveLabel]
    heat_map_shown: bool
    status: Message
    searching: bool
    mapping: bool
    """Whether the values of the heat map are still being worked out."""
    can_deepen: bool
    would_unrate: bool
    """If true, there is no search until `AcceptUnrated`, and `status` says why."""


class CopiedText(View, frozen=True):
    """For the front end to put on its clipboard, or to print."""

    text: str
