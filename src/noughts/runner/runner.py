"""A match brought to life, for any number of listeners."""

from collections.abc import Callable, Collection
from functools import partial
from random import Random

from noughts.match import Command, Match, Record, View, view_of
from noughts.players import opponent_for
from noughts.rules import NoughtsError
from noughts.runner.loop import Loop, Timer
from noughts.runner.table import Listener
from noughts.runner.thought import Spawn, Thought, allowance, new_thread

PACE_SECONDS = 0.5
"""How long a person needs to see their own move before the reply comes."""
_CHECKPOINT_SECONDS = 3  # the most that a crash gives back to a running clock
_WATCHING_PACE = 1.8  # times as long, when both moves are news


class Runner:
    """As a `Table`, it serves someone at this machine who plays every human seat."""

    def __init__(
        self,
        record: Record,
        loop: Loop,
        rng: Random,
        *,
        pace: float = PACE_SECONDS,
        spawn: Spawn = new_thread,
        keep: Callable[[Record], None] = lambda record: None,
    ) -> None:
        """`keep` is given every change to save, before anyone is shown it."""
        self._keep = keep
        self.match = Match(record)
        self._loop, self._rng, self._spawn = loop, rng, spawn
        self._bots = [seat.bot and opponent_for(seat.bot) for seat in record.seats]
        self._levels = [bot.name(record.game) if bot else "" for bot in self._bots]
        self._humans = [index for index, bot in enumerate(self._bots) if not bot]
        self._pace = pace if self._humans else pace * _WATCHING_PACE
        self._listeners: dict[Listener, Collection[int]] = {}
        self._pending: list[Timer | Thought] = []
        self._planned_for: tuple[int, bool] | None = None

    # The Table

    def open(self, listener: Listener) -> None:
        self._local = listener
        self._listeners[listener] = self._humans
        self.match.start(self._now())
        self._publish("")

    def send(self, command: Command) -> None:
        self.apply(command, self._local)

    def close(self) -> None:
        self.match.pause(self._now())
        self._keep(self.match.record)
        self._plan()
        self._listeners.clear()

    # For one listener among several

    def apply(self, command: Command, sender: Listener) -> None:
        try:
            news = self.match.apply(command, self._listeners[sender], self._now())
        except NoughtsError as error:
            sender.refuse(str(error))
        else:
            self._publish(news)

    def view(self, seats: Collection[int], news: str = "") -> View:
        return view_of(self.match, seats, self._levels, news)

    # What happens by itself

    def _publish(self, news: str) -> None:
        self._keep(self.match.record)
        self._plan()
        for listener, seats in list(self._listeners.items()):
            listener.show(self.view(seats, news))

    def _plan(self) -> None:
        """Have the computer think and the flag fall, for the position as it is now."""
        match, turn = self.match, self.match.record.turn
        if self._planned_for == (match.revision, match.running):
            return
        self._planned_for = match.revision, match.running
        while self._pending:
            self._pending.pop().cancel()
        if turn is None or not match.running:
            return
        self._watch_clock(turn)
        if bot := self._bots[turn]:
            answer = partial(self._play, turn, match.revision)
            thought = Thought(self._loop, allowance(match.record, turn), self._pace, answer)
            self._pending.append(thought)
            # A generator of its own, so that a cancelled search cannot disturb a seeded game.
            self._spawn(partial(thought.think, bot, match.state, Random(self._rng.random())))

    def _watch_clock(self, turn: int) -> None:
        def look() -> None:
            if news := self.match.tick(self._now()):
                self._publish(news)
            else:
                self._keep(self.match.record)
                self._watch_clock(turn)

        if (left := self.match.record.left_ms(turn)) is not None:
            wait = min(left / 1000 + 0.001, _CHECKPOINT_SECONDS)
            self._pending.append(self._loop.call_later(wait, look))

    def _play(self, seat: int, revision: int, cell: int) -> None:
        move = Command("move", self.match.record.game.names[cell], revision)
        self._publish(self.match.apply(move, [seat], self._now()))

    def _now(self) -> int:
        return round(self._loop.time() * 1000)
