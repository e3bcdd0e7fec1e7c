"""What the terminal says about a game: the help, the alarm, and the state of the lines."""

from collections import Counter
from itertools import accumulate

from noughts.coach.review import review
from noughts.engine import Budget
from noughts.match import GameView, MoveLabel, SeatView
from noughts.rules import Side, State, game_for, normalise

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
    if seat["presence"] != "here":
        return "(free)" if seat["presence"] == "free" else f"{seat['name']} (away)"
    return f"{seat['name']} ({seat['level']})" if seat["level"] else seat["name"]


def how_to_move(view: GameView) -> str:
    return f"To move, type {game_for(view['game']).how_to_move}"


def help_lines(view: GameView) -> list[str]:
    return [how_to_move(view) + ".", "", *(f"{word:8}{does}" for word, does in COMMANDS.items())]


def in_full(view: GameView, typed: str) -> str:
    """Where only one playable cell shows what was typed, as in Ultimate, that cell's name."""
    layout, word = game_for(view["game"]).layout, normalise(typed)
    panels = view["board"]["panels"].count("open")
    shown = [c for c in view["board"]["playable"] if layout.placeholders[c : c + 1] == [word]]
    return layout.names[shown[0]] if shown and panels == 1 else typed


def review_lines(view: GameView) -> list[str]:
    if view["turn"] is not None:
        return ["A review comes after the game. For now, there is hint."]
    start = game_for(view["game"]).start
    marks = [seat["mark"] for side in "XO" for seat in view["seats"] if seat["side"] == side]
    found = review(list(accumulate(view["moves"], State.play, initial=start)), Budget(3), marks)
    comments = [move.comment for move in found.moves if move.mistake]
    return [
        *(comments[-2:] or ["No mistake was found."]),
        "",
        "For the whole story: noughts review",
    ]


def alarm(view: GameView) -> str:
    playable = view["board"]["playable"]
    example = game_for(view["game"]).cell_names[playable[len(playable) // 2]]
    return f"Wee-oo! The muddle alarm! No harm done: to move, type {example} and press Enter."


def value_lines(labels: dict[str, MoveLabel]) -> list[str]:
    """The moves, grouped by what they are worth. Of estimates, only the best few."""
    groups: dict[str, list[str]] = {}
    order = sorted(
        labels, key=lambda name: ("good", "even", "guess", "bad").index(labels[name]["tone"])
    )
    guesses = [name for name in order if labels[name]["tone"] == "guess"]
    likely = sorted(guesses, key=lambda name: labels[name]["text"].rjust(3), reverse=True)[:8]
    for name in sorted(order, key=lambda name: likely.index(name) if name in likely else -1):
        if name in likely or name not in guesses:
            groups.setdefault(labels[name]["words"], []).append(name)
    return [f"{words.capitalize()}: {' '.join(names)}" for words, names in groups.items()]


def line_report(view: GameView) -> list[str]:
    game = game_for(view["game"])
    state = game.start.play(*view["moves"])
    marks = {seat["side"]: seat["mark"] for seat in view["seats"]}
    missing = {side: game.missing_cells(state, side) for side in marks}

    def holder(index: int) -> str:
        sides: list[Side] = [side for side in marks if index in missing[side]]
        held = [side for side in sides if missing[side][index] != game.line_masks[index]]
        return f"{marks[held[0]]}'s" if held else "open" if sides else "dead"

    holders = [holder(index) for index in range(len(game.lines))]
    if len(holders) <= _MOST_LINES_LISTED:
        names = [str(game.line_name(line)) for line in game.lines]
        width = max(map(len, names)) + 2
        return [name.ljust(width) + held for name, held in zip(names, holders, strict=True)]

    counts = Counter(holders)
    report = [f"Of {len(holders)} lines:", f"{counts['open']:4} open"]
    for side, mark in marks.items():
        theirs = f"{mark}'s"
        summary = f"{counts[theirs]:4} {theirs}"
        begun = {i: need for i, need in missing[side].items() if need != game.line_masks[i]}
        if begun:
            best = min(begun, key=lambda index: begun[index].bit_count())
            summary += f"; {game.line_name(game.lines[best])} lacks {begun[best].bit_count()}"
        report.append(summary)
    return [*report, f"{counts['dead']:4} dead"]


REPORTS = {"help": help_lines, "lines": line_report, "review": review_lines}
