"""Checks what a server sends before it is drawn, because a server is another person's program."""

import json

from msgspec import UNSET
from msgspec.structs import replace

from noughts.app.scenes import board_view
from noughts.i18n import Message
from noughts.match import Record, from_data, without_controls
from noughts.protocol import codec, network
from noughts.protocol.board import HintView
from noughts.protocol.network import NetworkError, ServerPacket, ViewPacket
from noughts.protocol.play import GameView
from noughts.rules import Layout

_LONGEST_TEXT = 500
_DEEPEST_NESTING = 8


def read_packet(text: str) -> ServerPacket | None:
    """None for a type of packet that we do not know. No text in it can act on a terminal."""
    kind = network.SERVER_PACKETS.get(network.read_header(text).type)
    return codec.convert(_harmless(json.loads(text), _DEEPEST_NESTING), kind) if kind else None


def checked_game(packet: ViewPacket) -> tuple[GameView, Record]:
    """Raises NoughtsError unless the view agrees with a true record. The board is made anew."""
    view = packet.view
    record = None if packet.record is UNSET else from_data(packet.record)
    if (
        record is None
        or (view.game, view.moves) != (record.game.key, record.move_names)
        or (view.opening is None) != (record.opening_task is None)
        or view.seats[0].side == view.seats[1].side
    ):
        raise NetworkError(Message("senseless-view", "its view of the game makes no sense"))
    if view.hint and not _is_on_board(view.hint, record.game.layout):
        raise NetworkError(Message("hint-off-board", "its hint is off the board"))
    # The first release's server does not send `paused`, or the question that goes with an offer.
    waiting = view.turn is not None and not view.running and record.time_control is None
    question = view.offer_question
    if view.offer and not question:
        question = Message("offer-undo-plain", "May they take back their move?")
        if view.offer != "undo":
            question = Message("offer-new-plain", "They would like a new game. Agree?")
    board = board_view(record.state(), over=bool(record.ending))
    paused = view.paused or waiting or any(seat.presence == "free" for seat in view.seats)
    return replace(view, board=board, paused=paused, offer_question=question), record


def _is_on_board(hint: HintView, layout: Layout) -> bool:
    groups = [hint.cells, hint.named_cells, hint.sequence, *hint.lines]
    return (
        all(hint.lines)
        and all(0 <= cell < len(layout.names) for cells in groups for cell in cells)
        and all(0 <= panel < len(layout.panels) for panel in hint.panels)
    )


def _harmless(value: object, depth: int) -> object:
    """Parsed JSON with short and printable text. No key that we know is nested very deeply."""
    if isinstance(value, str):
        return without_controls(value[:_LONGEST_TEXT])
    if depth == 0:
        return None
    if isinstance(value, list):
        return [_harmless(item, depth - 1) for item in value]
    if isinstance(value, dict):
        return {without_controls(key): _harmless(item, depth - 1) for key, item in value.items()}
    return value
