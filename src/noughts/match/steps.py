"""The words for a game's steps, each of which is a move or a choice in its opening."""

from noughts.i18n import Message, Verbatim, all_of
from noughts.match.record import Record
from noughts.match.swap2 import Choice
from noughts.rules import State


def steps_between(earlier: Record, later: Record) -> list[Message]:
    """A name for each step that leads from one record to the other, in order."""
    names: list[Message] = []
    moves, new_choices = later.move_names, later.choices[len(earlier.choices) :]
    for ply in range(len(earlier.moves), len(moves) + 1):
        names += [_choice_name(later, choice) for choice in new_choices if choice.ply == ply]
        if ply < len(moves):
            names.append(Verbatim(moves[ply]))
    return names


def move_news(record: Record, ply: int, before: State) -> Message:
    """Says who made the move at a ply, from the position `before`."""
    player, names = record.label_with_side(record.mover(ply)), record.game.cell_names
    move = names[record.moves[ply]]
    if ply < record.opening_stones:
        return stones_news(record, range(ply, ply + 1))
    if (vanished := record.game.fading_mark(before, before.turn)) is None:
        return Message("news-move", "{player} plays {move}", player=player, move=move)
    return Message(
        "news-move-and-vanish",
        "{player} plays {move}, and {cell} vanishes",
        player=player,
        move=move,
        cell=names[vanished],
    )


def stones_news(record: Record, plies: range) -> Message:
    """For stones of the opening that one player has placed. A guest has no mark to be called by."""
    seat, moves = record.seats[record.mover(plies[0])], record.move_names
    marks = [record.side_name(record.side_to_move(ply)) for ply in plies]
    stones = all_of(
        [
            Message("stone-at", "{mark} at {move}", mark=mark, move=moves[ply])
            for mark, ply in zip(marks, plies, strict=True)
        ]
    )
    if not seat.name:
        return Message("news-stones-placed", "Placed {stones}", stones=stones)
    return Message("news-stones", "{player} places {stones}", player=seat.shown_name, stones=stones)


def choice_news(record: Record, choice: Choice) -> Message:
    seat = record.seats[record.chooser(choice)]
    if choice.option == "more":
        if not seat.name:
            return Message("news-more-chosen", "Two more stones will be placed")
        return Message(
            "news-more", "{player} chooses to place two more stones", player=seat.shown_name
        )
    mark = record.side_name(choice.option)
    if not seat.name:
        return Message("news-side-chosen", "{mark} is chosen", mark=mark)
    return Message("news-side", "{player} chooses {mark}", player=seat.shown_name, mark=mark)


def _choice_name(record: Record, choice: Choice) -> Message:
    if choice.option == "more":
        return Message("choice-of-more", "the choice of two more stones")
    return Message("choice-of-side", "the choice of {mark}", mark=record.side_name(choice.option))
