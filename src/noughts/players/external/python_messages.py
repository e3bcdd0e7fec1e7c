"""The lines of JSON that pass between `python_bot` and `python_runner`."""

from msgspec import Struct

STACK_REQUEST = "stack"
"""A line that asks a bot that is still running for the `traceback` of where it is."""


class MoveRequest(Struct):
    position: str
    """In the notation of `noughts.parse`."""
    seed: int


class BotReply(Struct):
    """A reply with no field says that the bot has loaded."""

    move: str = ""
    fault: str = ""
    """What went wrong, for the bot's author. Like Python's own errors, it is in English."""
    traceback: str = ""
