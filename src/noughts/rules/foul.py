"""Why a free cell is forbidden to one side."""

from typing import NamedTuple

from noughts.i18n import Message


class Foul(NamedTuple):
    """What a forbidden move would make."""

    kind: str
    """The rule that the move breaks, such as "double-three"."""
    name: Message
    """The same in words, to follow "would make": "a double three"."""
    lines: tuple[tuple[int, ...], ...]
    """The marks of each line that breaks the rule, in order, with the move among them."""
