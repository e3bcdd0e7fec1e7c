"""The messages between a client and the server. docs/network.md describes them."""

import json
from typing import Any, cast, get_args

import msgspec

from noughts.i18n import NoughtsError, quoted
from noughts.match import Action, GameCommand, field

VERSION = 1
PATH = "/ws"
LARGEST_FROM_CLIENT = 4 * 1024
LARGEST_FROM_SERVER = 256 * 1024
HEARTBEAT_SECONDS = 5.0

Message = dict[str, Any]


def encode(message: Message) -> str:
    return msgspec.json.encode(message, enc_hook=str).decode()


class NetworkError(NoughtsError):
    pass


def decode(text: object) -> Message:
    try:
        message = json.loads(text) if isinstance(text, str) else None
    except (ValueError, RecursionError):
        message = None
    if not isinstance(message, dict) or not isinstance(message.get("type"), str):
        raise NetworkError("a message is a JSON object with a type, sent as text")
    return message


def command_in(message: Message) -> GameCommand:
    action = field(message, "action", str)
    if action not in _ACTIONS:
        raise NetworkError(f"there is no action {quoted(action)}")
    move = field(message, "move", str) if action == "move" else ""
    return GameCommand(cast(Action, action), move, field(message, "revision", int))


_ACTIONS = get_args(Action)
