"""The base of every error that a player can put right."""

from noughts.i18n.language import ENGLISH
from noughts.i18n.message import Message, Verbatim


class NoughtsError(ValueError):
    """A front end shows `message`. For users of the library, `str(error)` is the same in English.

    Our own code always gives a `Message`. A string is for programs that raise `MoveError` too.
    """

    def __init__(self, message: Message | str = "", *details: object) -> None:
        self.message = message if isinstance(message, Message) else Verbatim(str(message))
        super().__init__(ENGLISH.phrase(self.message), *details)
