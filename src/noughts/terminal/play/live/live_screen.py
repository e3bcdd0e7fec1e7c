"""A screen that redraws in place, and leaves alone whatever is being typed below it."""

import shutil

from msgspec.structs import replace

from noughts.app.event_loop import EventLoop, Timer
from noughts.i18n import phrase
from noughts.protocol.board import Scene
from noughts.protocol.play import GameView
from noughts.terminal.canvas import NOTICE, Canvas
from noughts.terminal.console import Console
from noughts.terminal.play.live.screen_layout import frame

_SAVE_CURSOR, _RESTORE_CURSOR = "\x1b7", "\x1b8"
_CLEAR_RIGHT, _CLEAR_BELOW = "\x1b[K", "\x1b[J"
_TICK_SECONDS = 0.2


class LiveScreen:
    """In a terminal too small for the frame, it prints one frame after another instead."""

    def __init__(self, console: Console, loop: EventLoop) -> None:
        self._console, self._loop = console, loop
        self._unicode = console.can_show("╭╔·")
        self._view: GameView | None = None
        self._shown_at = 0.0
        self._messages: list[str] = []
        self._aside: list[str] = []
        self._question = self._link = ""
        self._poster: Canvas | None = None
        self._drawn: list[str] = []
        self._prompted: tuple[str, tuple[int, int]] | None = None
        self._changed = False
        self._timer: Timer | None = None

    def show(self, view: GameView, scene: Scene) -> None:
        if self._view and (view.news or view.revision != self._view.revision):
            self._messages, self._aside = [], []
        elif self._view:  # the same news stands
            view = replace(view, news=self._view.news)
        self._view, self._shown_at = view, self._loop.time()
        self._redraw_soon()

    def say(self, message: str) -> None:
        self._messages.append(message)
        self._redraw_soon()

    def explain(self, lines: list[str]) -> None:
        self._aside = lines
        self._redraw_soon()

    def invite(self, link: str, poster: Canvas | None) -> None:
        self._link, self._poster, self._prompted = link, poster, None
        self._redraw_soon()

    def prompt(self, question: str) -> None:
        self._question = question
        self._redraw_soon()

    def entered(self) -> None:
        self._messages, self._aside, self._prompted = [], [], None

    def close(self) -> None:
        if self._changed:
            self._draw()
        if self._timer:
            self._timer.cancel()
        self._console.write("\r" + _CLEAR_BELOW)

    def _redraw_soon(self) -> None:
        self._changed = True
        self._redraw_in(0)

    def _redraw_in(self, seconds: float) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self._loop.call_later(seconds, self._draw)

    def _draw(self) -> None:
        if self._view is None:
            return
        columns, rows = size = shutil.get_terminal_size()
        passed_ms = round((self._loop.time() - self._shown_at) * 1000)
        canvas = frame(
            self._view, passed_ms, self._messages, self._aside, size, self._unicode, self._link
        )
        if self._poster:
            canvas = Canvas()
            canvas.paste(0, 0, self._poster)
            canvas.put(
                canvas.height, 1, " ".join(self._messages) or phrase(self._view.status), NOTICE
            )
        lines = canvas.lines(self._console.colour)
        prompt = f" {self._question or '>'} "
        if len(lines) + 2 > rows or canvas.width > columns:
            if self._changed:
                self._console.write("\n" + "\n".join([*lines, prompt]))
                self._drawn, self._prompted = [], None
        elif self._prompted == (prompt, size):
            if changes := self._rows(lines, self._drawn):
                self._console.write(_SAVE_CURSOR + changes + _RESTORE_CURSOR)
            self._drawn = lines
        else:
            make_room = "" if self._drawn else "\n" * rows  # what was there scrolls away, intact
            self._console.write(make_room + self._rows([*lines, prompt], []) + _CLEAR_BELOW)
            self._drawn, self._prompted = lines, (prompt, size)
        self._changed = False
        self._redraw_in(_TICK_SECONDS)

    @staticmethod
    def _rows(lines: list[str], before: list[str]) -> str:
        return "".join(
            f"\x1b[{row + 1};1H{_CLEAR_RIGHT}{line}"
            for row, line in enumerate(lines)
            if before[row : row + 1] != [line]
        )
