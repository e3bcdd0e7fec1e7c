"""Errors whose message is written for a player."""

_LONGEST_QUOTE = 24


class NoughtsError(ValueError):
    """Something that the user can put right. Front ends show the message as it is."""


class GameError(NoughtsError):
    """No game has that key."""


class MoveError(NoughtsError):
    """A move that cannot be read, or cannot be played in this position."""


def printable(text: str) -> str:
    """With control characters spelt out, so that they cannot act on a terminal."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def quoted(text: object) -> str:
    """Untrusted text made fit for a message: short, and printable."""
    text = str(text)
    shown = printable(text[:_LONGEST_QUOTE])
    return f"'{shown}...'" if len(text) > _LONGEST_QUOTE else f"'{shown}'"


def sentence(message: object) -> str:
    """A message as a sentence of its own. One that opens with a cell's name keeps it as it is."""
    text = str(message)
    opening = text[:1].upper() if text.partition(" ")[0].isalpha() else text[:1]
    return opening + text[1:] + ("" if text.endswith((".", "!", "?")) else ".")
