"""A host's link, room code and QR code, drawn as text."""

from itertools import zip_longest
from typing import TYPE_CHECKING

from noughts.i18n import phrase
from noughts.terminal.canvas import Canvas
from noughts.terminal.console import Console
from noughts.terminal.styles import BOLD, DIM, NOTICE, QR_CODE

if TYPE_CHECKING:
    from noughts.lan.links import Invitation

_HALF_BLOCKS = {(False, False): "█", (True, False): "▄", (False, True): "▀", (True, True): " "}
"""By whether the upper and the lower square are dark. It is the light squares that are drawn."""
_MARGIN = 1


def draw_invitation(invitation: "Invitation", console: Console) -> Canvas:
    canvas, link = Canvas(), invitation.link
    canvas.put(0, _MARGIN, "On the same network, open this link or give it to noughts join:")
    canvas.put(1, _MARGIN, str(link), BOLD)
    top, left = canvas.height, _MARGIN
    has_qr_code = console.live and console.can_show("".join(_HALF_BLOCKS.values()))
    if has_qr_code:
        qr_code = _draw_qr_code(link.qr())
        canvas.paste(top, left, qr_code)
        top, left = top + 2, left + qr_code.width + 3
    if link.code:
        canvas.put(top, canvas.put(top, left, "Room code: "), link.code, BOLD)
    if invitation.warning:
        canvas.put(top + 1, left, phrase(invitation.warning), NOTICE)
    if len(invitation.links) > 1:
        canvas.put(top + 2, left, "Type address to try another address.", DIM)
    if has_qr_code:
        canvas.put(top + 3, left, "Type quit to stop.", DIM)
    return canvas


def _draw_qr_code(dark: list[list[bool]]) -> Canvas:
    """Each line of text holds two rows of squares."""
    canvas = Canvas()
    row_pairs = zip_longest(dark[::2], dark[1::2], fillvalue=[True] * len(dark))
    for line, (upper, lower) in enumerate(row_pairs):
        blocks = "".join(_HALF_BLOCKS[squares] for squares in zip(upper, lower, strict=True))
        canvas.put(line, 0, blocks, QR_CODE)
    return canvas
