"""The answer to `lines` at a game's prompt."""

from collections import Counter

from noughts.i18n import phrase
from noughts.protocol.play import GameView, LinesView, LineView

_MOST_LINES_LISTED = 24


def line_report(view: LinesView, game: GameView) -> list[str]:
    owners: dict[str, str] = {seat.side: f"{seat.mark}'s" for seat in game.seats}
    if len(view.lines) > _MOST_LINES_LISTED:
        return _line_summary(view.lines, owners)
    width = max(len(phrase(line.name)) for line in view.lines)
    return [
        f"{phrase(line.name):{width}}  {owners.get(line.status, line.status)}"
        for line in view.lines
    ]


def _line_summary(lines: list[LineView], owners: dict[str, str]) -> list[str]:
    counts = Counter[str](line.status for line in lines)
    report = [f"Of {len(lines)} lines:", f"{counts['open']:4} open"]
    for side, owner in owners.items():
        summary = f"{counts[side]:4} {owner}"
        if begun := [line for line in lines if line.status == side]:
            best = min(begun, key=lambda line: line.missing)
            summary += f"; {phrase(best.name)} lacks {best.missing}"
        report.append(summary)
    return [*report, f"{counts['dead']:4} dead"]
