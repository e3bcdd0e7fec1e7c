"""Which views replace one another on a tab's screen, and how a view is repeated."""

from msgspec.structs import replace

from noughts.i18n import NO_MESSAGE, Sentences
from noughts.protocol.analysis import CopiedText
from noughts.protocol.base import Failure, Notice, Refusal, View
from noughts.protocol.device_profiles import TokenIssued
from noughts.protocol.own_data import DownloadReady
from noughts.protocol.play import ConnectionEnded, PlayView
from noughts.protocol.rooms import RoomLeft
from noughts.protocol.tournament import TournamentClosed

_EVENTS = Notice | Refusal | Failure | CopiedText | TokenIssued | DownloadReady | TournamentClosed


def kind_of(view: View) -> type[View]:
    """The end of a game replaces its last view, and the next game replaces that."""
    return PlayView if isinstance(view, ConnectionEnded | RoomLeft) else type(view)


def is_event(view: View) -> bool:
    """Whether it tells of something that has happened, so that no later view replaces it."""
    return isinstance(view, _EVENTS)


def in_sentences(view: View) -> View:
    """A tab shows or speaks these messages by themselves, and cannot make sentences of them."""
    match view:
        case Notice() | Refusal() | Failure():
            view = replace(view, message=Sentences(view.message))
        case ConnectionEnded():
            view = replace(view, cause=Sentences(view.cause))
    return replace(view, announcement=Sentences(view.announcement))


def quietened(view: View) -> View:
    if "sound" in view.__struct_fields__:
        return replace(view, announcement=NO_MESSAGE, sound="")
    return replace(view, announcement=NO_MESSAGE)
