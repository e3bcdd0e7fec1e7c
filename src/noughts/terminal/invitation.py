"""A host's link, code and QR code, as text."""

from itertools import zip_longest
from typing import TYPE_CHECKING

from noughts.i18n import phrase
from noughts.terminal.canvas import BOLD, DIM, NOTICE, Canvas, Style

if TYPE_CHECKING:
    from noughts.lan.links import Invitation

_ON_BLACK = Style("bright_white", ground="black")


def _qr_rows(squares: list[list[bool]]) -> list[str]:
    """Two rows of squares to a line. The light ones are the ones drawn."""
    pairs = zip_longest(squares[::2], squares[1::2], fillvalue=[True] * len(squares))
    return [
        "".join("█▄▀ "[top + 2 * bottom] for top, bottom in zip(*pair, strict=True))
        for pair in pairs
    ]


def poster(invitation: "Invitation", with_qr: bool) -> Canvas:
    canvas, link = Canvas(), invitation.link
    canvas.put(0, 1, "On the same network, open this link or give it to noughts join:")
    canvas.put(1, 1, str(link), BOLD)
    rows = _qr_rows(link.qr()) if with_qr else []
    for index, row in enumerate(rows):
        canvas.put(2 + index, 1, row, _ON_BLACK)
    top, left = (4, len(rows[0]) + 4) if rows else (2, 1)
    if link.code:
        canvas.put(top, canvas.put(top, left, "Room code: "), link.code, BOLD)
    if invitation.warning:
        canvas.put(top + 1, left, phrase(invitation.warning), NOTICE)
    if len(invitation.links) > 1:
        canvas.put(top + 2, left, "Type address to try another address.", DIM)
    if rows:
        canvas.put(top + 3, left, "Type quit to stop.", DIM)
    return canvas
