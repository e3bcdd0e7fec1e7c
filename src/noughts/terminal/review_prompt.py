"""The prompt for stepping through a reviewed game."""

from contextlib import suppress

from noughts.i18n import NoughtsError, sentence
from noughts.protocol.base import Command
from noughts.protocol.review import GoToNextMistake, GoToPly, ReviewView, ShowValues, TryMove
from noughts.rules import normalise
from noughts.terminal.blocking_session import BlockingSession
from noughts.terminal.board_text import board_text
from noughts.terminal.common_words import HELP, QUIT
from noughts.terminal.console import Console
from noughts.terminal.move_values import value_lines
from noughts.terminal.text_width import paragraph

_HELP_TEXT = (
    "Enter: the next mistake. next, back, go N: step. A move: try a side line.\n"
    "moves: every move's value. numbers: number the moves. try: play on from here. quit."
)


def browse_review(
    console: Console, session: BlockingSession, review: ReviewView, *, numbered: bool = False
) -> bool:
    """Returns whether the player wants to play on from the position that they have reached."""
    console.write_line("\n" + _HELP_TEXT)
    with suppress(EOFError, KeyboardInterrupt):
        while (line := console.ask("Review", normalise)) not in QUIT:
            if line == "try":
                return True
            if line in HELP:
                console.write_line(_HELP_TEXT)
            elif line == "numbers":
                numbered = not numbered
                _write_position(console, review, numbered)
            elif line == "moves":
                valued = session.ask(ShowValues(True), ReviewView, lambda view: not view.coaching)
                session.ask(ShowValues(False), ReviewView)
                console.write_line("\n".join(value_lines(valued.values or {})))
            else:
                try:
                    review = session.ask(_parse_command(line, review.ply), ReviewView)
                except NoughtsError as error:
                    console.write_line(sentence(error.message))
                else:
                    _write_position(console, review, numbered)
    return False


def _write_position(console: Console, review: ReviewView, numbered: bool) -> None:
    board = board_text(review.scene, numbered=numbered)
    console.write_line(f"\n{board}\n{paragraph(sentence(review.comment))}")


def _parse_command(line: str, ply: int) -> Command:
    match line.split():
        case []:
            return GoToNextMistake()
        case ["go", number] if number.isdecimal():
            return GoToPly(int(number), leave_side_line=True)
        case ["next", *_]:
            return GoToPly(ply + 1)
        case ["back", *_]:
            return GoToPly(ply - 1)
    return TryMove(line)
