"""Reads the numbers in a command."""

import re

from noughts.i18n import Message, NoughtsError, quoted

_NUMBER = re.compile(r"[-+]?[0-9]{1,19}")


def parse_numbers(text: str, form: str) -> list[int]:
    """`form` shows what is expected, as in "x,y"."""
    parts = [part.strip() for part in text.split(",")]
    if len(parts) != len(form.split(",")) or not all(map(_NUMBER.fullmatch, parts)):
        raise NoughtsError(
            Message(
                "gomocup-bad-numbers",
                "expected {form} in whole numbers, not {text}",
                form=form,
                text=quoted(text),
            )
        )
    return [int(part) for part in parts]
