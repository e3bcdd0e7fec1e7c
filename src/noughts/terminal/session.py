"""The prompt: turns typed lines into commands, and the table's answers into what is shown."""

import sys
import threading
from functools import partial
from typing import TYPE_CHECKING, cast

from noughts.app import GameConnection, SimpleLoop
from noughts.i18n import NoughtsError
from noughts.match import Action, GameCommand, GameView
from noughts.rules import normalise, sentence
from noughts.terminal import words
from noughts.terminal.console import Console
from noughts.terminal.invitation import poster
from noughts.terminal.keyboard import LineTooLongError
from noughts.terminal.live import LiveScreen
from noughts.terminal.plain import PlainScreen
from noughts.terminal.screen import Screen

if TYPE_CHECKING:
    from noughts.net import Invitation

_MISTAKES_BEFORE_ALARM = 3
_SYNONYMS = {"?": "help", "q": "quit", "exit": "quit", "rematch": "new"}
_AGAIN = {"": "new", "y": "new", "yes": "new", "n": "quit", "no": "quit"}
_CONSENT = {"y": "accept", "yes": "accept", "n": "decline", "no": "decline"}


class Session:
    _view: GameView
    _table: GameConnection

    def __init__(self, loop: SimpleLoop, console: Console) -> None:
        self._loop, self._console = loop, console
        self._screen: Screen = LiveScreen(console, loop) if console.live else PlainScreen(console)
        self._reading = False
        self._moving = False  # whether the command that awaits its answer is a move, made in turn
        self._mistakes = 0
        self._explained = self._inviting = False
        self._ending = self._parting = ""

    def play(self, table: GameConnection, invitation: "Invitation | None" = None) -> None:
        """Play until the table goes or the player leaves, by `quit`, Ctrl-C or the end of input."""
        self._table, self._invitation = table, invitation
        try:
            self._invite(True)
            table.open(self)
            self._loop.run()
        except KeyboardInterrupt:
            pass
        finally:
            table.close()
            self._screen.close()
            self._console.write(self._parting)
        if self._ending and not (hasattr(self, "_view") and self._view["turn"] is None):
            raise NoughtsError(self._ending)
        if self._ending:
            self._console.write(sentence(self._ending) + "\n")

    # The Listener

    def show(self, view: GameView) -> None:
        self._view = view
        if self._moving:
            self._moving, self._mistakes = False, 0
        self._screen.show(view)
        if self._inviting and (view["running"] or view["turn"] is None):
            self._invite(False)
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

    def warn(self, message: str) -> None:
        """A live screen soon wipes what it is told, so this is left behind when it closes."""
        self.tell(message)
        self._parting = sentence(message) + "\n" if self._console.live else ""

    def end(self, reason: str) -> None:
        self._ending = reason
        self._loop.stop()

    def _invite(self, with_poster: bool) -> None:
        if invitation := self._invitation:
            self._inviting = with_poster
            with_qr = self._console.live and self._console.can_show("▀")
            picture = poster(invitation, with_qr) if with_poster else None
            self._screen.invite(str(invitation.link), picture)

    def _say(self, message: str) -> None:
        self._screen.say(message)
        if hasattr(self, "_view"):
            self._listen()

    # Input

    def _question(self) -> str:
        view = self._view
        if view["offer"]:
            return (
                "Let them take it back? [y/n]"
                if view["offer"] == "undo"
                else "Play a new game? [y/n]"
            )
        return "Play again? [Y/n]" if view["turn"] is None and "new" in view["can"] else ""

    def _listen(self) -> None:
        """A person may type at any time. A pipe is read only when it has something to decide."""
        deciding = self._question() or "move" in self._view["can"]
        if not (self._console.interactive or (deciding and not self._view["coaching"])):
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
        word = normalise(line)
        explained, self._explained = self._explained, word in ("help", "?", "lines", "review")
        if explained and not word and self._console.live:  # Enter puts the explanation away
            self._listen()
            return
        if self._invitation and (word in ("address", "link") or (self._inviting and not word)):
            if word == "address":
                self._invitation.next_address()
            self._invite(bool(word) or not view["running"])
            self._listen()
            return
        answers = _CONSENT if view["offer"] else _AGAIN if self._question() else {}
        word = (_SYNONYMS | answers).get(word, word)
        if word not in words.COMMANDS and word not in ("accept", "decline", "claim"):
            self._moving = "move" in view["can"]
            self._table.send(GameCommand("move", words.in_full(view, line), view["revision"]))
            return
        self._mistakes = 0
        if word == "quit":
            self._loop.stop()
        elif word in words.REPORTS:
            self._screen.explain(words.REPORTS[word](view))
            self._listen()
        else:
            self._table.send(GameCommand(cast(Action, "values" if word == "moves" else word)))
