"""Output through prompt_toolkit, set up in the same way for every prompt and for the game."""

import os

from prompt_toolkit.formatted_text import FormattedText
from prompt_toolkit.output import ColorDepth
from prompt_toolkit.shortcuts import print_formatted_text

from noughts.terminal.canvas import Canvas
from noughts.terminal.encoding import as_printed

# Nothing that we draw depends on the cursor's row. A terminal that is asked for it and does not
# answer would cost a delay and a warning.
os.environ["PROMPT_TOOLKIT_NO_CPR"] = "1"


def colour_depth() -> ColorDepth:
    return ColorDepth.MONOCHROME if os.environ.get("NO_COLOR") else ColorDepth.ANSI_COLORS_ONLY


def print_canvas(canvas: Canvas) -> None:
    for row in canvas.rows:
        line = FormattedText((glyph.style, as_printed(glyph.text)) for glyph in row)
        print_formatted_text(line, color_depth=colour_depth())
