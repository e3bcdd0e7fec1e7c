"""What a game needs of a network client, beyond what the first release could do.

A client lists the features that it `supports` in its greeting. The server turns away one that
lacks a feature of the room's game, before it gets a seat.

A new variant needs nothing here, since its key in `NAMED_VARIANTS` is its feature. For anything
else, such as an opening, add a name to `SUPPORTED`, have `features_needed` give it, and list it
in the page's greeting too.
"""

from collections.abc import Collection, Iterator

from noughts.i18n import Message
from noughts.match import Record
from noughts.protocol.network import NetworkError
from noughts.rules.registry import NAMED_VARIANTS

_FIRST_RELEASE_VARIANTS = "ultimate", "qubic"
_LATER_VARIANTS = [key for key in NAMED_VARIANTS if key not in _FIRST_RELEASE_VARIANTS]

SUPPORTED = [*_LATER_VARIANTS, "swap2"]
"""The features of today's terminal and window."""


def features_needed(record: Record, *, replays: bool) -> Iterator[tuple[str, Message]]:
    """The name of each feature, and what a player calls it.

    Only a client that `replays` the record needs a game's rules. Others draw each view as it comes.
    """
    if replays and record.game.key in _LATER_VARIANTS:
        yield record.game.key, record.game.title
    if record.opening:  # any client needs a way to choose a side
        yield "swap2", record.title


def check_supported(record: Record, supports: Collection[str], *, replays: bool) -> None:
    """Raises NetworkError if a client with these features cannot show the game."""
    for feature, title in features_needed(record, replays=replays):
        if feature not in supports:
            raise NetworkError(upgrade_needed(title))


def upgrade_needed(title: Message) -> Message:
    return Message(
        "upgrade-for-room",
        "this room plays {title}, which your Noughts is too old to show: "
        "upgrade it, or open the room's link in a browser",
        title=title,
    )
