"""Reads a line from a person, with prompt_toolkit's editing keys and history."""

from collections import defaultdict
from contextlib import AbstractContextManager

from prompt_toolkit import PromptSession
from prompt_toolkit.application import get_app_session
from prompt_toolkit.history import DummyHistory, InMemoryHistory
from prompt_toolkit.key_binding import KeyBindings, KeyPress, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.patch_stdout import patch_stdout

from noughts.terminal.encoding import as_printed
from noughts.terminal.line_reader import LONGEST_LINE, LineTooLongError
from noughts.terminal.toolkit_output import colour_depth


class LineEditor:
    """Each prompt has a history of its own, which is never written to a file."""

    def __init__(self) -> None:
        self._histories: dict[str, InMemoryHistory] = defaultdict(InMemoryHistory)

    def raw_mode(self) -> AbstractContextManager[None]:
        return get_app_session().input.raw_mode()

    def read_line(self, prompt: str) -> str:
        """What other threads print meanwhile appears above the line that is being typed."""
        session = PromptSession[str](
            as_printed(prompt),
            history=self._histories[prompt],
            key_bindings=typing_keys(),
            color_depth=colour_depth(),
        )
        with patch_stdout():
            line = session.prompt()
        if len(line) > LONGEST_LINE:
            raise LineTooLongError
        return line

    def read_secret(self, prompt: str) -> str:
        """The line is shown as stars, and enters no history."""
        keys = typing_keys()

        @keys.add(Keys.Tab)
        def insert_tab(event: KeyPressEvent) -> None:
            event.current_buffer.insert_text("\t")

        session = PromptSession[str](
            as_printed(prompt), history=DummyHistory(), key_bindings=keys, is_password=True
        )
        return session.prompt()


def typing_keys() -> KeyBindings:
    """What every prompt adds to prompt_toolkit's own keys."""
    keys = KeyBindings()

    @keys.add(Keys.BracketedPaste)
    def enter_pasted_lines_one_by_one(event: KeyPressEvent) -> None:
        text = event.data.replace("\r\n", "\n").replace("\r", "\n")
        line, newline, rest = text.partition("\n")
        event.current_buffer.insert_text(line)
        if newline:
            presses = [KeyPress(Keys.Enter, "\r"), KeyPress(Keys.BracketedPaste, rest)]
            event.key_processor.feed_multiple(presses, first=True)

    @keys.add(Keys.ControlZ)
    def suspend(event: KeyPressEvent) -> None:
        event.app.suspend_to_background()

    return keys
