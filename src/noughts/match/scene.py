"""One position with all that is needed to draw it: for pictures, replays and the game itself."""

from collections.abc import Sequence
from typing import TypedDict

from noughts.match.board import BoardView, board_of
from noughts.match.record import Record, Seat
from noughts.match.view import GameView, SideView, side_views
from noughts.rules import Layout, Side, State, game_for


class Scene(TypedDict):
    layout: Layout
    board: BoardView
    sides: dict[Side, SideView]
    turn: Side


def plain_looks(state: State) -> list[SideView]:
    """For a position that is nobody's game: X starts."""
    return side_views(Record(state.game, (Seat("X"), Seat("O"))))


def scene_of_view(view: GameView) -> Scene:
    first = len(view["moves"]) % 2 == 0
    return Scene(
        layout=game_for(view["game"]).layout,
        board=view["board"],
        sides={seat["side"]: seat for seat in view["seats"]},
        turn="X" if first else "O",
    )


def scene_of(state: State, looks: Sequence[SideView] = ()) -> Scene:
    return Scene(
        layout=state.game.layout,
        board=board_of(state),
        sides={look["side"]: look for look in looks or plain_looks(state)},
        turn=state.turn,
    )
