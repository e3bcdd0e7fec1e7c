"""Tells each viewer what is going on in a Swap2 opening, and what they have to do."""

from collections.abc import Sequence

from noughts.i18n import NO_MESSAGE, Message
from noughts.match import Record, Seats, other_seat
from noughts.protocol.opening import OpeningTask, OpeningView, Option, OptionView


class OpeningGuide:
    """The players have no marks of their own yet, so they are called by their names."""

    def __init__(self, record: Record, names: Sequence[Message], by: Seats) -> None:
        """`names` are the seats', as the viewer who plays the seats `by` sees them."""
        self._record, self._names, self._by = record, names, by
        self._actor = record.mover(len(record.moves))
        self._other = other_seat(self._actor)

    def view(self, task: OpeningTask) -> OpeningView:
        options = [OptionView(option, self._label(option)) for option in task.options]
        return OpeningView(self._record.side_to_move(len(self._record.moves)), options)

    def status(self, task: OpeningTask) -> Message:
        record, player = self._record, self._names[self._actor]
        if task.options:
            if self._is_viewer(self._actor):
                return Message("status-you-choose", "Choose your side")
            return Message("status-chooses", "{player} to choose a side", player=player)
        if record.seats[self._actor].bot:
            return Message("status-opens", "{player} is placing the opening", player=player)
        ply = len(record.moves)
        stone = Message(
            "opening-stone",
            "{mark}, stone {number} of {count}",
            mark=record.side_name(record.side_to_move(ply)),
            number=ply + 1,
            count=record.opening_stones,
        )
        if self._is_viewer(self._actor):
            return Message("status-you-place", "Place {stone}", stone=stone)
        return Message("status-places", "{player} to place {stone}", player=player, stone=stone)

    def detail(self, task: OpeningTask) -> Message:
        if task.options:
            return self._choice_detail(task)
        if self._is_viewer(self._other):
            return Message("then-you-choose", "Then you choose which side to play")
        player = self._names[self._other]
        if self._actor not in self._by:
            return Message("then-chooses", "Then {player} chooses a side", player=player)
        return Message(
            "keep-it-even",
            "You place for both sides. Keep them even, because {player} then chooses one",
            player=player,
        )

    def sides_just_chosen(self) -> Message:
        """Who has which mark, until the first move after the opening has been answered."""
        record = self._record
        if len(record.moves) > record.opening_stones + 1:
            return NO_MESSAGE
        for seat in (0, 1):
            if self._is_viewer(seat):
                mark = record.side_name(record.side_of(seat))
                return Message("you-play", "You play {mark}", mark=mark)
        return Message(
            "sides-chosen-are",
            "{first} plays {x}, and {second} plays {o}",
            first=self._names[record.seat_of("X")],
            x=record.side_name("X"),
            second=self._names[record.seat_of("O")],
            o=record.side_name("O"),
        )

    def _choice_detail(self, task: OpeningTask) -> Message:
        x, o = self._record.side_name("X"), self._record.side_name("O")
        if self._actor not in self._by:
            return Message("moves-after-choice", "Whoever gets {o} moves next", o=o)
        if "more" not in task.options:
            return Message("choose-of-two", "Play {x}, or play {o} and move next", x=x, o=o)
        return Message(
            "choose-of-three",
            "Play {x}, play {o} and move next, or place two more stones and let {player} choose",
            x=x,
            o=o,
            player=self._names[self._other],
        )

    def _label(self, option: Option) -> Message:
        if option == "more":
            return Message("option-more", "Place two more")
        return Message("option-side", "Play {mark}", mark=self._record.side_name(option))

    def _is_viewer(self, seat: int) -> bool:
        """With two people at one screen, "you" would not say which."""
        return seat in self._by and len(self._by) == 1
