"""What this terminal can do, and the simplest ways to talk through it."""

import codecs
import io
import os
import sys
import unicodedata
from collections.abc import Callable
from typing import TypeVar

from noughts.i18n import NoughtsError, sentence
from noughts.terminal.line_reader import LineReader

T = TypeVar("T")


class Console:
    def __init__(self, plain: bool = False) -> None:
        self.keyboard = LineReader()
        self.watched = sys.stdout.isatty()
        """Whether someone sees the output as it comes."""
        self.interactive = self.watched and sys.stdin is not None and sys.stdin.isatty()
        dumb = os.environ.get("TERM") in ("dumb", "unknown")
        self.live = self.interactive and not plain and not dumb and _escape_codes_work()
        self.colour = self.live and not os.environ.get("NO_COLOR")

    def write(self, text: str) -> None:
        sys.stdout.write(text)
        sys.stdout.flush()

    def can_show(self, text: str) -> bool:
        try:
            text.encode(sys.stdout.encoding)
        except UnicodeError:
            return False
        return True

    def ask(self, question: str, default: str, read: Callable[[str], T]) -> T:
        """Ask until `read` takes the answer. Raises EOFError at the end of input."""
        while True:
            # A terminal echoes the player's Enter. In a pipe, nothing would end the line.
            self.write(
                question
                + (f" [{default}]" if default else "")
                + (": " if self.interactive else ":\n")
            )
            try:
                return read(self.keyboard.read_line().strip() or default)
            except NoughtsError as error:
                self.write(sentence(error.message) + "\n")


def degrade_gracefully() -> None:
    """Where output cannot hold a character, have it print the nearest one that it can."""
    codecs.register_error("nearest", _nearest)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="nearest")


def _nearest(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    bare = (unicodedata.normalize("NFKD", c)[0] for c in error.object[error.start : error.end])
    return "".join(c if c.isascii() else "?" for c in bare), error.end


def _escape_codes_work() -> bool:
    """A Windows console has to be asked for them."""
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        kernel, mode = ctypes.windll.kernel32, ctypes.c_ulong()
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(sys.stdout.fileno()))
        virtual_terminal = 4
        return bool(
            kernel.GetConsoleMode(handle, ctypes.byref(mode))
            and kernel.SetConsoleMode(handle, mode.value | virtual_terminal)
        )
    return True
