"""Builds the views that draw the coach's reasons on a board."""

from noughts.coach.attempt import Annotation
from noughts.coach.explanation import Criticism, Explanation
from noughts.i18n import Message
from noughts.protocol.board import HintView


def explanation_view(text: Message, explanation: Explanation) -> HintView:
    """For the position in which the move is to be played."""
    return HintView(
        text,
        [explanation.cell],
        [list(line) for line in explanation.lines],
        list(explanation.named_cells),
        list(explanation.panels),
        list(explanation.sequence),
    )


def criticism_view(text: Message, criticism: Criticism) -> HintView:
    """For the position after the move."""
    lines = [list(line) for line in criticism.lines]
    return HintView(text, [], lines, list(criticism.named_cells), list(criticism.panels))


def annotation_view(annotation: Annotation) -> HintView:
    return HintView(
        annotation.text,
        list(annotation.advised_cells),
        [list(line) for line in annotation.lines],
        list(annotation.named_cells),
        list(annotation.panels),
        list(annotation.sequence),
        annotation.is_nudge,
    )
