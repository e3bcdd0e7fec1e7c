"""A stored game, move by move."""

from noughts.app.scenes import scene_of, side_views
from noughts.i18n import phrase
from noughts.match import Record
from noughts.terminal.console import Console
from noughts.terminal.play.plain_screen import board_text


def position_text(record: Record, plies: int) -> str:
    return board_text(scene_of(record.state(plies), side_views(record)))


def replay(console: Console, record: Record) -> None:
    """On a terminal it waits for Enter between moves."""
    console.write(
        f"{phrase(record.game.title)}: {' v '.join(phrase(seat.label) for seat in record.seats)}\n"
    )
    for ply, name in enumerate(record.move_names):
        label = record.seats[record.mover(ply)].label
        console.write(
            f"\n{ply + 1}. {phrase(label)} plays {name}\n{position_text(record, ply + 1)}\n"
        )
        if console.interactive and ply + 1 < len(record.moves):
            try:
                if console.ask("Enter for the next move, q to stop", "", str):
                    return
            except (EOFError, KeyboardInterrupt):
                return
    console.write(
        f"\n{phrase(record.result)}. {phrase(record.cause_of_result)}.\n"
        if record.ending
        else "\nUnfinished.\n"
    )
