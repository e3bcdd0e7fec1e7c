"""The bases of all commands and views, and the views that every activity may publish."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct

from noughts.i18n import NO_MESSAGE, Message

Sound = Literal["", "move", "threat", "win", "loss", "draw", "low-time"]
"""One of `theme.sounds`, to be played as its view arrives; or nothing."""


class Command(Struct, frozen=True, tag=True):
    """Something that a user asks for. In JSON, the key `type` holds the name of its class."""


class View(Struct, frozen=True, tag=True, kw_only=True):
    """Something for a front end to show. It leaves no rule for the front end to apply."""

    announcement: Message = NO_MESSAGE
    """What a screen reader should say now. It is empty when a view holds no news."""


Publish = Callable[[View], None]
"""Hands a view to the front end. It is called on the front end's own thread."""


class Notice(View, frozen=True):
    """Something that the user should know."""

    message: Message
    lasting: bool = False
    """Whether it still matters after the game, as a warning that nothing is being saved does."""


class Refusal(View, frozen=True):
    """The answer to a command that was not carried out. Nothing has changed."""

    message: Message


class Failure(View, frozen=True):
    """Work in the background has stopped without a result."""

    message: Message
