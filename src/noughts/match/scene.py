"""One position with all that is needed to draw it: for pictures, replays and the game itself."""

from collections.abc import Sequence
from typing import TypedDict

from noughts.match.board import Board, board_of
from noughts.match.record import Record, Seat
from noughts.match.view import Look, View, looks_of
from noughts.rules import Layout, Side, State, game_for


class Scene(TypedDict):
    layout: Layout
    board: Board
    sides: dict[Side, Look]
    turn: Side


def plain_looks(state: State) -> list[Look]:
    """For a position that is nobody's game: X starts."""
    return looks_of(Record(state.game, (Seat("X"), Seat("O"))))


def scene_of_view(view: View) -> Scene:
    first = len(view["moves"]) % 2 == 0
    return Scene(
        layout=game_for(view["game"]).layout,
        board=view["board"],
        sides={seat["side"]: seat for seat in view["seats"]},
        turn="X" if first else "O",
    )


def scene_of(state: State, looks: Sequence[Look] = ()) -> Scene:
    return Scene(
        layout=state.game.layout,
        board=board_of(state),
        sides={look["side"]: look for look in looks or plain_looks(state)},
        turn=state.turn,
    )
