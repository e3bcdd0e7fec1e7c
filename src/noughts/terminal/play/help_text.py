"""What the terminal says about a game: the help, the alarm, and the state of the lines."""

from collections import Counter

from noughts.i18n import Heading, Message, phrase, sentence
from noughts.protocol.board import MoveLabel
from noughts.protocol.play import GameView, LinesView, SeatView
from noughts.protocol.review import FindingsView
from noughts.rules import game_for, normalise

COMMANDS = {
    "undo": "take back your move",
    "redo": "play it again",
    "hint": "a nudge; again for the move",
    "moves": "label every move, on or off",
    "lines": "who holds each line",
    "review": "find a finished game's mistakes",
    "new": "start again",
    "resign": "give up this game",
    "help": "show this list",
    "quit": "leave",
}
LEGEND = "W wins, L loses (in so many moves), D draws, 6? is a guess of 6 in 10"
CLAIM = "Type claim to take the win, or keep waiting."
_MOST_LINES_LISTED = 24


def who(seat: SeatView) -> str:
    if seat.presence != "here":
        return "(free)" if seat.presence == "free" else f"{phrase(seat.name)} (away)"
    return f"{phrase(seat.name)} ({phrase(seat.level)})" if seat.level else phrase(seat.name)


def how_to_move(view: GameView) -> str:
    return f"To move, type {phrase(game_for(view.game).how_to_move)}"


def help_lines(view: GameView) -> list[str]:
    return [how_to_move(view) + ".", "", *(f"{word:8}{does}" for word, does in COMMANDS.items())]


def in_full(view: GameView, typed: str) -> str:
    """Where only one playable cell shows what was typed, as in Ultimate, that cell's name."""
    layout, word = game_for(view.game).layout, normalise(typed)
    panels = view.board.panels.count("open")
    shown = [c for c in view.board.playable if layout.placeholders[c : c + 1] == [word]]
    return layout.names[shown[0]] if shown and panels == 1 else typed


def review_lines(findings: FindingsView) -> list[str]:
    comments = [sentence(mistake.comment) for mistake in findings.mistakes]
    return [
        *(comments[-2:] or ["No mistake was found."]),
        "",
        "For the whole story: noughts review",
    ]


def alarm(view: GameView) -> str:
    playable = view.board.playable
    example = game_for(view.game).cell_names[playable[len(playable) // 2]]
    return f"Wee-oo! The muddle alarm! No harm done: to move, type {example} and press Enter."


def value_lines(labels: dict[str, MoveLabel]) -> list[str]:
    """The moves, grouped by what they are worth. Of estimates, only the best few."""
    groups: dict[Message, list[str]] = {}
    order = sorted(
        labels, key=lambda name: ("good", "even", "guess", "bad").index(labels[name].tone)
    )
    guesses = [name for name in order if labels[name].tone == "guess"]
    likely = sorted(guesses, key=lambda name: labels[name].text.rjust(3), reverse=True)[:8]
    for name in sorted(order, key=lambda name: likely.index(name) if name in likely else -1):
        if name in likely or name not in guesses:
            groups.setdefault(labels[name].words, []).append(name)
    return [f"{phrase(Heading(words))}: {' '.join(names)}" for words, names in groups.items()]


def line_report(view: LinesView, game: GameView) -> list[str]:
    owners: dict[str, str] = {seat.side: f"{seat.mark}'s" for seat in game.seats}
    if len(view.lines) <= _MOST_LINES_LISTED:
        width = max(len(phrase(line.name)) for line in view.lines) + 2
        return [
            phrase(line.name).ljust(width) + owners.get(line.status, line.status)
            for line in view.lines
        ]

    counts = Counter[str](line.status for line in view.lines)
    report = [f"Of {len(view.lines)} lines:", f"{counts['open']:4} open"]
    for side, owner in owners.items():
        summary = f"{counts[side]:4} {owner}"
        if begun := [line for line in view.lines if line.status == side]:
            best = min(begun, key=lambda line: line.missing)
            summary += f"; {phrase(best.name)} lacks {best.missing}"
        report.append(summary)
    return [*report, f"{counts['dead']:4} dead"]
