"""The words in which every front end lists stored games and opponents."""

from contextlib import suppress
from typing import TypedDict

from noughts.match import HistoryEntry
from noughts.players import OpponentError, opponent_for
from noughts.rules import Game


class Line(TypedDict):
    id: int
    when: str
    title: str
    players: str
    result: str
    moves: int
    remark: str
    """Why it is unrated, if that is for an undo or help."""


def opponent_key(typed: str) -> str:
    """What a history calls the level, bot or person that someone means."""
    try:
        return opponent_for(typed).key
    except OpponentError:
        return typed


def opponent_name(game: Game, name: str, computer: bool) -> str:
    if not computer:
        return name or "Guest"
    with suppress(OpponentError):
        name = opponent_for(name).name(game)
    return f"Computer ({name})"


def line_of(entry: HistoryEntry) -> Line:
    record, when = entry.record, entry.when
    names = [opponent_name(record.game, s.bot or s.name, bool(s.bot)) for s in record.seats]
    if entry.seat is None:
        names = [n if s.name else s.mark for n, s in zip(names, record.seats, strict=True)]
        players, result = " v ".join(names), record.result
    else:
        players, result = names[1 - entry.seat], (entry.result or "").capitalize()
    with suppress(OSError, OverflowError, ValueError):  # Windows knows fewer years
        when = when.astimezone()
    remarks = ["undo"] * record.undone + ["coach"] * record.helped
    return Line(
        id=entry.id,
        when=f"{when:%Y-%m-%d %H:%M}",
        title=str(record.game.title),
        players=players,
        result=result or "Unfinished",
        moves=len(record.moves),
        remark=", ".join(remarks),
    )
