"""The prompt of `noughts review`, for stepping through the game."""

from contextlib import suppress

from noughts.i18n import NoughtsError, sentence
from noughts.protocol.review import RetryFromHere, ReviewView, ShowValues
from noughts.rules import normalise
from noughts.terminal.blocking_session import BlockingSession
from noughts.terminal.common_words import HELP, QUIT
from noughts.terminal.console import Console
from noughts.terminal.move_values import value_lines
from noughts.terminal.review_words import HELP_LINES, parse_review_command, position_text

_HELP_TEXT = "\n".join(HELP_LINES) + " quit."


def browse_review(
    console: Console, session: BlockingSession, review: ReviewView, *, numbered: bool = False
) -> bool:
    """Returns whether the player wants to play on from the position that they have reached."""
    console.write_line("\n" + _HELP_TEXT)
    with suppress(EOFError, KeyboardInterrupt):
        while (line := console.ask("Review", normalise)) not in QUIT:
            if line in HELP:
                console.write_line(_HELP_TEXT)
            elif line == "numbers":
                numbered = not numbered
                console.write_line("\n" + position_text(review, numbered=numbered))
            elif line == "moves":
                valued = session.ask(ShowValues(True), ReviewView, lambda view: not view.coaching)
                session.ask(ShowValues(False), ReviewView)
                console.write_line("\n".join(value_lines(valued.values or {}, valued.values_note)))
            elif isinstance(command := parse_review_command(line, review), RetryFromHere):
                return True
            else:
                try:
                    review = session.ask(command, ReviewView)
                except NoughtsError as error:
                    console.write_line(sentence(error.message))
                else:
                    console.write_line("\n" + position_text(review, numbered=numbered))
    return False
