"""Assertions about which message was given, whatever its words."""

from contextlib import contextmanager

import pytest

from noughts.i18n import Message, NoughtsError


@contextmanager
def refused(message_id, **values):
    """The block must raise an error with this message, which has at least these values."""
    with pytest.raises(NoughtsError) as caught:
        yield
    message = caught.value.message
    assert message.id == message_id
    assert values.items() <= message.values.items()


def ids_in(message):
    """The id of a message, and of every message inside it."""
    found = [message.id]
    for value in message.values.values():
        for part in value if isinstance(value, tuple) else [value]:
            if isinstance(part, Message):
                found += ids_in(part)
    return found
