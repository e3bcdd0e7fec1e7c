"""Append-only text with no escape codes, for screen readers, pipes and dumb terminals."""

from noughts.i18n import ENGLISH, Sentences, phrase, sentence
from noughts.match import clock_face
from noughts.protocol.board import Scene
from noughts.protocol.play import GameView, SeatView
from noughts.rules import diagram
from noughts.terminal.canvas import Canvas, width_of
from noughts.terminal.console import Console
from noughts.terminal.play.help_text import CLAIM, COMMANDS, value_lines, who
from noughts.terminal.play.live.board_drawing import brackets


class PlainScreen:
    def __init__(self, console: Console) -> None:
        self._console = console
        self._view: GameView | None = None
        self._at_prompt = False
        self._drawn: int | None = None

    def show(self, view: GameView, scene: Scene) -> None:
        before, self._view = self._view, view
        if before is None:
            self._print(sentence(Sentences(view.title, view.rule)))
            self._print(" ".join(f"{seat.mark}: {who(seat)}." for seat in view.seats))
            if any(seat.yours for seat in view.seats):
                self._print(f"Type a move, or one of: {', '.join(COMMANDS)}.")
        if view.news:
            self._print(sentence(view.news))
        if "claim" in view.can and view.news:
            self._print(CLAIM)
        waiting = view.paused
        if waiting and view.status != (before and before.status):
            self._print(sentence(view.status))
        if not waiting and self._drawn != view.revision:
            self._drawn = view.revision
            self._draw(view, scene)
        settled = not view.coaching and before and before.coaching
        if view.values and settled and not view.news:
            self._print(*value_lines(view.values))

    def _draw(self, view: GameView, scene: Scene) -> None:
        turn, seats = view.turn, view.seats
        if turn is not None and seats[turn].level and not seats[1 - turn].level:
            return  # one board will do for a move and its reply
        self._print("", board_text(scene), "")
        if view.detail and view.detail != view.news:
            self._print(sentence(view.detail))
        if turn is None:
            score = ", ".join(f"{phrase(seat.label)} {seat.score}" for seat in seats)
            self._print(phrase(view.status), f"Score: {score}, drawn {view.draws}.")
            self._print(f"The game took {clock_face(view.elapsed_ms)}.")
        elif seats[0].left_ms is not None:
            self._print(f"Time left: {', '.join(map(_time_left, seats))}.")

    def say(self, message: str) -> None:
        self._print(message)

    def explain(self, lines: list[str]) -> None:
        self._print(*lines)

    def invite(self, link: str, poster: Canvas | None) -> None:
        if poster:
            self._print(poster.text())

    def prompt(self, question: str) -> None:
        if (
            self._at_prompt
            or not self._view
            or self._view.coaching
            or not (question or "move" in self._view.can)
        ):
            return
        # A terminal echoes the player's Enter. In a pipe, nothing would end the line.
        end = " " if self._console.interactive else "\n"
        self._console.write((question or f"{phrase(self._view.status)}:") + end)
        self._at_prompt = self._console.interactive

    def entered(self) -> None:
        self._at_prompt = False

    def close(self) -> None:
        self._print()

    def _print(self, *lines: str) -> None:
        self._console.write("\n" * self._at_prompt + "".join(line + "\n" for line in lines))
        self._at_prompt = False


def _time_left(seat: SeatView) -> str:
    return f"{phrase(seat.label)} {clock_face(seat.left_ms or 0, counting_down=True)}"


def board_text(scene: Scene) -> str:
    layout, board = scene.layout, scene.board
    marks: dict[str, str] = {side: look.mark for side, look in scene.sides.items()}
    free = next(symbol for symbol in "._-" if symbol not in marks.values())
    texts = [
        marks.get(owner)
        or (layout.placeholders and cell in board.playable and layout.placeholders[cell])
        for cell, owner in enumerate(board.cells)
    ]
    width = max(map(width_of, [*marks.values(), *layout.placeholders])) + 2
    cells = []
    for cell, text in enumerate(texts):
        before, after = brackets(board, cell)
        shown = f"{before or ' '}{text or free}{after}"
        cells.append(shown + " " * (width - width_of(shown)))
    picture = diagram(layout, cells, width, ENGLISH)
    settled = [
        f"{phrase(caption)}: {marks.get(state, state)}."
        for caption, state in zip(layout.panels, board.panels, strict=True)
        if state not in ("open", "closed")
    ]
    return f"{picture}\n{' '.join(settled)}" if settled else picture
