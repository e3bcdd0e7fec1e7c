"""The error for a bad file, and the way that it says where the fault is."""

from collections.abc import Iterator
from contextlib import contextmanager

from noughts.i18n import Message, NoughtsError


class FormatError(NoughtsError):
    """A file cannot be read or written. The message names the place and the cause."""


def error_at(place: Message, cause: Message) -> FormatError:
    """Places within places are joined, as in "game 2, node 5, move 4: h8 is taken"."""
    if cause.id == "at-place":
        inner_place, inner_cause = cause.values["place"], cause.values["cause"]
        place = Message("place-within", "{outer}, {inner}", outer=place, inner=inner_place)
        assert isinstance(inner_cause, Message)
        cause = inner_cause
    return FormatError(Message("at-place", "{place}: {cause}", place=place, cause=cause))


@contextmanager
def errors_at(place: Message) -> Iterator[None]:
    """Adds the place to any error that the block raises."""
    try:
        yield
    except NoughtsError as error:
        raise error_at(place, error.message) from None


def line_place(number: int) -> Message:
    return Message("place-line", "line {number}", number=number)


def unplayed_rules(rules: str) -> FormatError:
    return FormatError(
        Message(
            "unplayed-rules",
            "it is a game of {rule}, whose rules Noughts does not play",
            rule=rules,
        )
    )
