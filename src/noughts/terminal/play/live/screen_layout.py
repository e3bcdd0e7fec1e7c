"""Everything above the prompt, laid out for a terminal of some size.

Its height depends only on the game and the terminal, so the prompt stays where it is.
"""

import textwrap

from noughts.i18n import phrase
from noughts.match import clock_face
from noughts.protocol.play import GameView
from noughts.rules import game_for
from noughts.terminal.canvas import BOLD, DIM, NOTICE, SEATS, Canvas, shortened, width_of
from noughts.terminal.play.help_text import CLAIM, COMMANDS, LEGEND, who
from noughts.terminal.play.live.board_drawing import BoardDrawing

_MARGIN = 1
_WIDEST = 79
_FIXED_ROWS = 8  # three above the board; status and two for messages below; the prompt and Enter
_ROWS_FOR_HELP = 12


def frame(
    view: GameView,
    passed_ms: int,
    messages: list[str],
    aside: list[str],
    size: tuple[int, int],
    unicode: bool,
    link: str = "",
) -> Canvas:
    """`passed_ms` is the age of the view. `aside` goes beside the board, or else in its place."""
    columns, rows = size
    width = min(columns - 1, _WIDEST) - _MARGIN
    passed_ms = passed_ms if view.running else 0
    picture = BoardDrawing(
        game_for(view.game).layout, view, (columns - 4, rows - _FIXED_ROWS), unicode
    )
    body = max(picture.height, min(_ROWS_FOR_HELP, rows - _FIXED_ROWS))
    spare = rows - _FIXED_ROWS - body

    canvas = Canvas()
    _title(canvas, view, passed_ms, width)
    if link:
        canvas.put(0, max(24, width - len(link) - 8), link, DIM)
    top = 2 + (spare >= 3)
    _players(canvas, top, view, passed_ms, width)
    top += 1 + (spare >= 1)
    board_in_sight = _body(canvas, top, picture, aside, body, width)
    top += body + (spare >= 2)

    messages = messages or ([phrase(view.hint.text)] if view.hint else [])
    said = [line for message in messages for line in textwrap.wrap(message, width)][-3:]
    if len(said) < 3:
        _status(canvas, top, view, width)
    for row, line in enumerate(said, top + (len(said) < 3)):
        canvas.put(row, _MARGIN, shortened(line, width), NOTICE)
    if not said:
        legend = LEGEND if view.values else ""
        news = "" if view.news == view.detail else phrase(view.news)
        canvas.put(top + 1, _MARGIN, shortened(news or legend, width))
    if len(said) < 2:
        tip = "  ".join(COMMANDS) if board_in_sight else "Press Enter to see the board"
        if board_in_sight and view.turn is None:
            tip = "review  undo  new  help  quit"
        tip = LEGEND if view.values and view.news else tip
        tip, style = (CLAIM, NOTICE) if "claim" in view.can else (tip, DIM)
        canvas.put(top + 2, _MARGIN, shortened(tip, width), style)
    return canvas


def _status(canvas: Canvas, row: int, view: GameView, width: int) -> None:
    seat = view.winner if view.turn is None else view.turn
    style = BOLD if seat is None else SEATS[view.seats[seat].colour]
    end = canvas.put(row, _MARGIN, shortened(phrase(view.status), width), style)
    if end < width - 8:
        canvas.put(row, end + 3, shortened(phrase(view.detail), width - end - 2))


def _title(canvas: Canvas, view: GameView, passed_ms: int, width: int) -> None:
    clock = clock_face(view.elapsed_ms + passed_ms)
    end = canvas.put(0, _MARGIN, "Noughts", BOLD)
    canvas.put(0, end, shortened(f": {phrase(view.title)}", width - end - 8))
    canvas.put(0, _MARGIN + width - len(clock), clock)
    canvas.put(1, _MARGIN, shortened(phrase(view.rule), width), DIM)


def _players(canvas: Canvas, row: int, view: GameView, passed_ms: int, width: int) -> None:
    first, second = (seat.score for seat in view.seats)
    score = f"Score {first}-{second}" + (f", {view.draws} drawn" if view.draws else "")
    column, room = _MARGIN, (width - len(score)) // 2 - 6
    for index, seat in enumerate(view.seats):
        clock = ""
        if seat.left_ms is not None:
            left = seat.left_ms - passed_ms * (view.turn == index)
            clock = " " + clock_face(left, counting_down=True)
        column = canvas.put(row, column, seat.mark, SEATS[seat.colour])
        column = canvas.put(row, column + 1, shortened(who(seat), room - len(clock)))
        column = canvas.put(row, column, clock, BOLD) + 3
    canvas.put(row, max(column, _MARGIN + width - len(score)), score)


def _body(
    canvas: Canvas, top: int, picture: Canvas, aside: list[str], height: int, width: int
) -> bool:
    beside = _MARGIN + 2 + picture.width + 4
    text = _in_columns(aside, height, width - beside)
    both_fit = text is not None
    if text is None:
        beside, text = _MARGIN, _in_columns(aside, height, width) or _cut(aside, height, width)
    else:
        canvas.paste(top + (height - picture.height) // 2, _MARGIN + 2, picture)
    canvas.paste(top + (height - text.height) // 2, beside, text)
    return both_fit


def _in_columns(lines: list[str], height: int, width: int) -> Canvas | None:
    """The lines, wrapped and in as many columns as they need; None if there is no room."""
    canvas = Canvas()
    if not lines:
        return canvas
    if width < 30:
        return None
    wrapped = [part for line in lines for part in textwrap.wrap(line, width) or [""]]
    step = max(map(width_of, wrapped)) + 3
    for index, line in enumerate(wrapped):
        canvas.put(index % height, index // height * step, line)
    return canvas if canvas.width <= width else None


def _cut(lines: list[str], height: int, width: int) -> Canvas:
    canvas = Canvas()
    for row, line in enumerate(lines[:height]):
        canvas.put(row, 0, shortened(line, width))
    return canvas
