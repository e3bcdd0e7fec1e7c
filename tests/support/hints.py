"""Hints that are written by hand, so that tests of drawing do not depend on the coach's choice."""

from noughts.i18n import Verbatim
from noughts.protocol.board import HintView
from noughts.rules import game_for


def hint_of(key, cells="", lines=(), named="", panels=(), sequence=""):
    """Cells are given by name, with spaces between them. Panels count from 0."""

    def parsed(names):
        return [game_for(key).parse_move(name) for name in names.split()]

    return HintView(
        Verbatim("A hint"),
        parsed(cells),
        [parsed(line) for line in lines],
        parsed(named),
        list(panels),
        parsed(sequence),
    )


def give_hint(monkeypatch, hint):
    """Makes this the answer to every second request for a hint."""
    monkeypatch.setattr("noughts.app.advice.HINT_SECONDS", 0.01)
    monkeypatch.setattr("noughts.app.advice.explanation_view", lambda *arguments: hint)
