"""The commands and views of a game under way."""

from typing import Literal, get_args

from msgspec import Struct

from noughts.i18n import NO_MESSAGE, Message
from noughts.protocol.base import Command, Sound, View
from noughts.protocol.board import BoardView, HintView, MoveLabel, Scene, SideView
from noughts.protocol.ladder import Reward
from noughts.protocol.opening import OpeningView
from noughts.rules import Side

Action = Literal[
    "move",
    "undo",
    "redo",
    "resign",
    "new",
    "accept",
    "decline",
    "claim",
    "hint",
    "values",
    "withdraw",
    "choose",
]
ACTIONS: tuple[Action, ...] = get_args(Action)
LISTED_ACTIONS = tuple(action for action in ACTIONS if action != "withdraw")
"""The actions that a view's `can` may list. Its `offer_sent` says when to allow "withdraw"."""

Presence = Literal["here", "away", "gone", "free"]
"""A player who is away has lost their connection, and one who is gone has been away long enough to
lose the game. A free seat is nobody's."""

ViewerOutcome = Literal["won", "lost", "drawn", "over"]
"""Two people at one screen have "won" if either has. To a spectator a won game is only "over"."""


class PlayCommand(Command, frozen=True):
    """Any command of this activity."""


class GameCommand(PlayCommand, frozen=True):
    """Something that a player does in the game."""

    action: Action
    move: str = ""
    """For "move", the cell's name. For "choose", one of the opening's options."""
    revision: int | None = None
    """The revision that it was meant for. If it arrives after that, it is refused."""


class ShowPly(PlayCommand, frozen=True):
    """Show the position after so many moves. The game itself goes on as it was."""

    ply: int


class LeaveGame(PlayCommand, frozen=True):
    """Put away a game that runs here, which stops its clocks. `ResumeGame` carries it on."""


class ShowLines(PlayCommand, frozen=True):
    """Publish a `LinesView`."""


class SeatView(SideView, frozen=True):
    name: Message
    """Who sits here, to this viewer: a name, "You" or "Player 2"."""
    level: Message
    """What the computer here is known as; empty for a person."""
    yours: bool
    presence: Presence
    score: int
    left_ms: int | None


class GameView(Struct, frozen=True):
    """A game as one viewer sees it. This is also the `view` of the network protocol."""

    game: str
    title: Message
    rule: Message
    revision: int
    board: BoardView
    moves: list[str]
    seats: tuple[SeatView, SeatView]
    """Player 1, then player 2."""
    draws: int
    turn: Literal[0, 1] | None
    """The seat to move; None once the game is over."""
    winner: Literal[0, 1] | None
    status: Message
    """Whose turn it is, or the result."""
    detail: Message
    """How the game ended, or else what to know about the position."""
    news: Message
    """What has just happened. It is empty when a view is only sent again."""
    elapsed_ms: int
    running: bool
    """Whether the clocks run. If so, a front end adds the time since the view came to `elapsed_ms`,
    and takes it from the `left_ms` of the seat to move."""
    offer: str
    """What the other player is asking this one for: "undo", "new" or nothing."""
    can: list[str]
    """The actions that this viewer may take. A newer server may list some that we do not know."""
    hint: HintView | None
    values: dict[str, MoveLabel] | None
    """By a move's name; None while values are switched off."""
    coaching: bool
    """Whether the coach is still working out a hint or values."""
    # The first release's server sends none of the following.
    paused: bool = False
    """Whether the game is waiting for a player."""
    search_failed: bool = False
    """Whether the computer could not move. It tries again when the game is resumed or rejoined."""
    offer_question: Message = NO_MESSAGE
    """With an `offer`, exactly what will happen if this viewer agrees."""
    offer_sent: bool = False
    """Whether this viewer's own request is waiting for an answer."""
    offer_status: Message = NO_MESSAGE
    """How this viewer's own request stands: waiting, declined or lapsed."""
    opening: OpeningView | None = None
    """None unless the sides have yet to be chosen. Until then the seats' sides may change."""
    values_note: Message = NO_MESSAGE
    """What the `values` prove about the moves as a whole, such as that all but one lose."""


class RoomStatus(Struct, frozen=True):
    """How a viewer stands in a room of their session's own server."""

    code: str
    listed: bool
    watching: bool
    """Whether the viewer has no seat."""
    seat_free: bool
    """Whether a player is still to be invited."""
    wants_rated: bool
    other_wants_rated: bool
    may_choose_rated: bool
    """Whether `WantRated` would be taken now. The view's `rating` says how things stand."""


class BoardStatus(Struct, frozen=True):
    """Where a game stands in a tournament."""

    code: str
    game: str
    """As in `OpenBoard`."""
    caption: Message
    """Its round, and which game of the pairing it is."""
    watching: bool
    another_follows: bool
    """Whether this viewer is a player who has the pairing's second game still to play."""
    note: Message
    """What happens next, or the result that counts if that is not the board's."""


class ResultWords(Struct, frozen=True):
    """What a finished game says to one viewer."""

    headline: Message
    summary: Message
    """Whatever the headline and the board leave unsaid about the result."""
    comfort: Message = NO_MESSAGE
    """After a loss, an invitation to the review."""


class PlayView(View, frozen=True):
    game: GameView
    scene: Scene
    """The position on screen, which is the one after `ply` moves."""
    ply: int
    first_side: Side
    """The side that made the first move in the list."""
    remote: bool
    """Whether the game runs on a server."""
    coach_forbidden: bool
    rated: bool
    rating: Message
    """Says whether the game is rated and, if it has ceased to be, why."""
    pictures: tuple[str, str] = ("guest", "guest")
    """Each seat's picture: a profile's, an opponent's, or the guest's."""
    reward: Reward | None = None
    """None until the game has ended, and for a game that could earn the user nothing."""
    game_id: int | None = None
    """For a game that does not run in a room, its id in the user's history, once it is there."""
    room: RoomStatus | None = None
    tournament: BoardStatus | None = None
    outcome: ViewerOutcome | None = None
    """None while the game goes on."""
    result: ResultWords | None = None
    sound: Sound = ""
    """Each event sounds in one view only. So "win" also says when to start a celebration."""
    low_time_ms: int = 0
    """A clock with no more than this left is running low."""


class ConnectionEnded(View, frozen=True):
    """The game has gone, with its server or to another tab, and nothing more will come from it."""

    cause: Message
    last_seen: PlayView | None
    """The game as it stood, with no action left to take. None if it never arrived."""


class LineView(Struct, frozen=True):
    name: Message
    status: Literal["X", "O", "open", "dead", "blocked"]
    """The one side that has begun the line and can still make it; or else whether anyone can.

    Where marks leave the board, a line is never dead, but only blocked for now.
    """
    missing: int
    """For a line that a side has begun, how many more marks it needs."""


class LinesView(View, frozen=True):
    lines: list[LineView]
