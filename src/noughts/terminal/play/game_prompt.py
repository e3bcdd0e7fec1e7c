"""The prompt of a game: turns typed lines into commands, and views into what is shown."""

import sys
import threading
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from noughts.app.event_loop import SimpleLoop
from noughts.app.session import UserSession
from noughts.i18n import NO_MESSAGE, Message, NoughtsError, sentence
from noughts.protocol.base import Command, Failure, Notice, Refusal, View
from noughts.protocol.new_game import SuggestionView
from noughts.protocol.play import (
    ACTIONS,
    ConnectionEnded,
    GameCommand,
    GameView,
    LinesView,
    PlayView,
    ShowLines,
)
from noughts.protocol.review import ReviewCurrentGame, ReviewOptions, ReviewView
from noughts.rules import normalise
from noughts.terminal.console import Console
from noughts.terminal.invitation import poster
from noughts.terminal.line_reader import LineTooLongError
from noughts.terminal.play import help_text
from noughts.terminal.play.live.live_screen import LiveScreen
from noughts.terminal.play.plain_screen import PlainScreen
from noughts.terminal.play.screen import Screen

if TYPE_CHECKING:
    from noughts.lan.links import Invitation

_MISTAKES_BEFORE_ALARM = 3
_SYNONYMS = {"?": "help", "q": "quit", "exit": "quit", "rematch": "new"}
_AGAIN = {"": "new", "y": "new", "yes": "new", "n": "quit", "no": "quit"}
_CONSENT = {"y": "accept", "yes": "accept", "n": "decline", "no": "decline"}
_COMMANDS: dict[str, Command] = {
    **{action: GameCommand(action) for action in ACTIONS if action not in ("move", "values")},
    "moves": GameCommand("values"),
    "lines": ShowLines(),
    "review": ReviewCurrentGame(ReviewOptions(seconds=3)),
}


class GamePrompt:
    _view: GameView
    _user_session: UserSession

    def __init__(self, loop: SimpleLoop, console: Console) -> None:
        self._loop, self._console = loop, console
        self._screen: Screen = LiveScreen(console, loop) if console.live else PlainScreen(console)
        self._reading = False
        self._moving = False  # whether the command that awaits its answer is a move, made in turn
        self._mistakes = 0
        self._explained = self._inviting = self._reviewing = False
        self._ending, self._parting = NO_MESSAGE, ""

    def play(
        self,
        user_session: UserSession,
        start: Callable[[], None],
        invitation: "Invitation | None" = None,
    ) -> None:
        """Play until the game goes or the player leaves, by `quit`, Ctrl-C or the end of input."""
        self._user_session, self._invitation = user_session, invitation
        self._invite(True)
        start()
        try:
            self._loop.run()
        except KeyboardInterrupt:
            pass
        finally:
            user_session.close()
            self._screen.close()
            self._console.write(self._parting)
        if self._ending and not (hasattr(self, "_view") and self._view.turn is None):
            raise NoughtsError(self._ending)
        if self._ending:
            self._console.write(sentence(self._ending) + "\n")

    def show(self, view: View) -> None:
        match view:
            case PlayView():
                self._show_game(view)
            case Refusal(cause):
                self._refuse(cause)
            case Notice(message, lasting):
                self._tell(message)
                if lasting and self._console.live:  # a live screen soon wipes what it is told
                    self._parting = sentence(message) + "\n"
            case Failure(cause):
                self._reviewing = False
                self._say(sentence(cause))
            case SuggestionView(text) if text:
                self._tell(text)
            case LinesView():
                self._explain(help_text.line_report(view, self._view))
            case ReviewView(findings=findings) if findings and self._reviewing:
                self._reviewing = False
                self._explain(help_text.review_lines(findings))
            case ConnectionEnded(cause):
                self._ending = cause
                self._loop.stop()

    def _show_game(self, play: PlayView) -> None:
        view = self._view = play.game
        if self._moving:
            self._moving, self._mistakes = False, 0
        self._screen.show(view, play.scene)
        if self._inviting and not view.paused:
            self._invite(False)
        self._listen()

    def _refuse(self, cause: Message) -> None:
        self._screen.say(sentence(cause))
        if self._moving:
            self._moving, self._mistakes = False, self._mistakes + 1
        if self._mistakes == _MISTAKES_BEFORE_ALARM:
            self._mistakes = 0
            self._screen.say(help_text.alarm(self._view))
        self._listen()

    def _tell(self, message: Message) -> None:
        if not self._console.watched:
            print(sentence(message), file=sys.stderr, flush=True)
        else:  # after the view that may be on its way, which would wipe it
            self._loop.call_later(0, partial(self._say, sentence(message)))

    def _explain(self, lines: list[str]) -> None:
        self._screen.explain(lines)
        self._listen()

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
        if view.offer:
            return (
                "Let them take it back? [y/n]" if view.offer == "undo" else "Play a new game? [y/n]"
            )
        return "Play again? [Y/n]" if view.turn is None and "new" in view.can else ""

    def _listen(self) -> None:
        """A person may type at any time. A pipe is read only when it has something to decide."""
        deciding = self._question() or "move" in self._view.can or self._view.search_failed
        if not (self._console.interactive or (deciding and not self._view.coaching)):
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
            self._moving = "move" in view.can
            self._refuse(line.message)
            return
        word = normalise(line)
        explained, self._explained = self._explained, word in ("help", "?", "lines", "review")
        if explained and not word and self._console.live:  # Enter puts the explanation away
            self._listen()
            return
        if self._invitation and (word in ("address", "link") or (self._inviting and not word)):
            if word == "address":
                self._invitation.next_address()
            self._invite(bool(word) or view.paused)
            self._listen()
            return
        answers = _CONSENT if view.offer else _AGAIN if self._question() else {}
        word = (_SYNONYMS | answers).get(word, word)
        if word not in (*_COMMANDS, "help", "quit"):
            self._moving = "move" in view.can
            self._user_session.handle(GameCommand("move", help_text.in_full(view, line)))
            return
        self._mistakes, self._reviewing = 0, word == "review"
        if word == "quit":
            self._loop.stop()
        elif word == "help":
            self._explain(help_text.help_lines(view))
        else:
            try:
                self._user_session.handle(_COMMANDS[word])
            except NoughtsError as error:
                self._refuse(error.message)
