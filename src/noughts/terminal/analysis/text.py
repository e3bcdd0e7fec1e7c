"""The candidates and the tree of moves, as text."""

import textwrap
from collections.abc import Sequence

from noughts.i18n import Message, phrase
from noughts.protocol.analysis import AnalysisView, CandidateView, TreeMove
from noughts.terminal.text_width import PAGE_WIDTH

_DEEPEST_INDENT = 8


def candidates_text(status: Message, candidates: Sequence[CandidateView]) -> str:
    """A candidate's letter, move and value, and then the rest of its line."""
    values = [phrase(candidate.value) for candidate in candidates]
    move_width = max((len(candidate.line[0]) for candidate in candidates), default=0)
    value_width = max(map(len, values), default=0)
    lines = [f"{phrase(status)}:" if candidates else phrase(status)]
    for candidate, value in zip(candidates, values, strict=True):
        move, *rest = candidate.line
        start = f"{candidate.letter:1}  {move:{move_width}}  {value:{value_width}}  "
        lines.append(_wrapped(start, ["then", *rest]) if rest else start.rstrip())
    return "\n".join(lines)


def tree_text(view: AnalysisView) -> str:
    """Each variation is indented under the move that it replaces. The current move has brackets."""

    def word(move: TreeMove) -> str:
        text = f"{move.number}.{move.name}"
        return f"[{text}]" if move.node == view.node else text

    lines = []
    for row in view.rows:
        indent = "     " * min(row.depth, _DEEPEST_INDENT)
        start = f"{indent[3:]}or " if row.starts_variation else indent
        lines.append(_wrapped(start, [word(move) for move in row.moves]))
    return "\n".join(lines) or "No moves yet."


def _wrapped(start: str, words: Sequence[str]) -> str:
    indent = " " * len(start)
    return textwrap.fill(
        " ".join(words), PAGE_WIDTH, initial_indent=start, subsequent_indent=indent
    )
