"""A stored game, printed move by move."""

from noughts.app.scenes import scene_of, side_views
from noughts.i18n import phrase
from noughts.match import Record
from noughts.terminal.board_text import board_text
from noughts.terminal.console import Console


def replay(console: Console, record: Record) -> None:
    """On a terminal it waits for Enter between moves."""
    players = " v ".join(phrase(seat.label) for seat in record.seats)
    console.write_line(f"{phrase(record.game.title)}: {players}")
    for ply, move in enumerate(record.move_names):
        if ply > 0 and console.interactive and not _wants_next_move(console):
            return
        mover = phrase(record.seats[record.mover(ply)].label)
        board = board_text(scene_of(record.state(ply + 1), side_views(record)))
        console.write_line(f"\n{ply + 1}. {mover} plays {move}\n{board}")
    if record.ending:
        console.write_line(f"\n{phrase(record.result)}. {phrase(record.cause_of_result)}.")
    else:
        console.write_line("\nUnfinished.")


def _wants_next_move(console: Console) -> bool:
    try:
        return console.ask("Enter for the next move, q to stop", str) == ""
    except (EOFError, KeyboardInterrupt):
        return False
