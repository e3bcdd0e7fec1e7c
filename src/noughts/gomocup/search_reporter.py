"""Tells a manager how a search is going, in MESSAGE lines that it shows to the user."""

import time
from collections.abc import Callable

from noughts.engine import Analysis, chance_of, scores
from noughts.players.external.gomocup_bot import format_point
from noughts.rules import Game

_QUIET_SECONDS = 0.5  # The first depths pass too quickly to be read.


class SearchReporter:
    """A long search reports each depth, and a short one only its last."""

    def __init__(self, game: Game, say: Callable[[str], object]) -> None:
        self._game, self._say = game, say
        self._quiet_until = time.monotonic() + _QUIET_SECONDS
        self._unreported: Analysis | None = None

    def note(self, analysis: Analysis) -> None:
        self._unreported = analysis
        if time.monotonic() > self._quiet_until:
            self.finish()

    def finish(self) -> None:
        analysis, self._unreported = self._unreported, None
        if analysis and analysis.depth > 0:
            line = " ".join(format_point(self._game, cell) for cell in analysis.best.line)
            score = _describe(analysis.best.score)
            self._say(f"MESSAGE depth {analysis.depth}, score {score}, line {line}")


def _describe(score: int) -> str:
    if abs(score) < scores.DECIDED:
        return f"{score:+} ({chance_of(score):.0%})"
    result = "win" if score > 0 else "loss"
    return f"{result} in {scores.WIN - abs(score)} plies"
