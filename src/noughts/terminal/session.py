"""The prompt: turns typed lines into commands, and the table's answers into what is shown."""

import sys
import threading
from functools import partial
from typing import cast

from noughts.match import Action, Command, View
from noughts.rules import sentence, tidy
from noughts.runner import SimpleLoop, Table
from noughts.terminal import words
from noughts.terminal.console import Console
from noughts.terminal.keyboard import LineTooLongError
from noughts.terminal.live import LiveScreen
from noughts.terminal.plain import PlainScreen
from noughts.terminal.screen import Screen

_MISTAKES_BEFORE_ALARM = 3
_SYNONYMS = {"?": "help", "q": "quit", "exit": "quit", "rematch": "new"}
_AGAIN = {"": "new", "y": "new", "yes": "new", "n": "quit", "no": "quit"}


class Session:
    _view: View
    _table: Table

    def __init__(self, loop: SimpleLoop, console: Console) -> None:
        self._loop, self._console = loop, console
        self._screen: Screen = LiveScreen(console, loop) if console.live else PlainScreen(console)
        self._reading = False
        self._moving = False  # whether the command that awaits its answer is a move, made in turn
        self._mistakes = 0
        self._explained = False

    def play(self, table: Table) -> None:
        """Play until the player leaves, by `quit`, Ctrl-C or the end of input."""
        self._table = table
        try:
            table.open(self)
            self._loop.run()
        except KeyboardInterrupt:
            pass
        finally:
            table.close()
            self._screen.close()

    # The Listener

    def show(self, view: View) -> None:
        self._view = view
        if self._moving:
            self._moving, self._mistakes = False, 0
        self._screen.show(view)
        self._listen()

    def refuse(self, reason: str) -> None:
        self._screen.say(sentence(reason))
        if self._moving:
            self._moving, self._mistakes = False, self._mistakes + 1
        if self._mistakes == _MISTAKES_BEFORE_ALARM:
            self._mistakes = 0
            self._screen.say(words.alarm(self._view))
        self._listen()

    def tell(self, message: str) -> None:
        if not self._console.watched:
            print(sentence(message), file=sys.stderr, flush=True)
        else:  # after the view that may be on its way, which would wipe it
            self._loop.call_later(0, partial(self._say, sentence(message)))

    def _say(self, message: str) -> None:
        self._screen.say(message)
        if hasattr(self, "_view"):
            self._listen()

    # Input

    def _question(self) -> str:
        return "Play again? [Y/n]" if self._view["turn"] is None else ""

    def _listen(self) -> None:
        """A person may type at any time. A pipe is read only when it has something to decide."""
        if not (self._console.interactive or self._question() or "move" in self._view["can"]):
            return
        self._screen.prompt(self._question())
        if not self._reading:
            self._reading = True
            threading.Thread(target=self._read, name="keyboard", daemon=True).start()

    def _read(self) -> None:
        line: str | LineTooLongError
        try:
            line = self._console.keyboard.read_line()
        except LineTooLongError as error:
            line = error
        except EOFError:
            self._loop.call_soon_threadsafe(self._loop.stop)
            return
        self._loop.call_soon_threadsafe(partial(self._obey, line))

    def _obey(self, line: str | LineTooLongError) -> None:
        self._reading = False
        self._screen.entered()
        view = self._view
        if isinstance(line, LineTooLongError):
            self._moving = "move" in view["can"]
            self.refuse(str(line))
            return
        word = tidy(line)
        explained, self._explained = self._explained, word in ("help", "?", "lines")
        if explained and not word and self._console.live:  # Enter puts the explanation away
            self._listen()
            return
        word = (_SYNONYMS | _AGAIN if self._question() else _SYNONYMS).get(word, word)
        if word not in words.COMMANDS:
            self._moving = "move" in view["can"]
            self._table.send(Command("move", line, view["revision"]))
            return
        self._mistakes = 0
        if word == "quit":
            self._loop.stop()
        elif word in ("help", "lines"):
            self._screen.explain((words.help_lines if word == "help" else words.line_report)(view))
            self._listen()
        else:
            self._table.send(Command(cast(Action, word)))
