"""A match brought to life, for any number of listeners."""

import math
from collections.abc import Callable, Collection
from functools import partial
from random import Random

from noughts.app.adviser import Adviser
from noughts.app.event_loop import EventLoop, Timer
from noughts.app.play.connection import GameListener
from noughts.app.play.search_job import SearchJob, Spawn, allowance, new_thread
from noughts.i18n import NoughtsError
from noughts.match import GameCommand, GameView, Match, Presence, Record, view_of
from noughts.players import Opponent, opponent_for

PACE_SECONDS = 0.5
"""How long a person needs to see their own move before the reply comes."""
PATIENCE_SECONDS = 60
"""How long a player may be away before the other can claim the win."""
_CHECKPOINT_SECONDS = 3  # the most that a crash gives back to a running clock
_WATCHING_PACE = 1.8  # times as long, when both moves are news


class MatchRunner:
    """As a `GameConnection`, it serves someone at this machine who plays every human seat."""

    def __init__(
        self,
        record: Record,
        loop: EventLoop,
        rng: Random,
        *,
        pace: float = PACE_SECONDS,
        spawn: Spawn = new_thread,
        keep: Callable[[Record], None] = lambda record: None,
        most_seconds: float = math.inf,
        find: Callable[[str], Opponent] = opponent_for,
    ) -> None:
        """`keep` is given every change to save, before anyone is shown it."""
        self._keep, self._most_seconds = keep, most_seconds
        self._absences: dict[int, Timer] = {}
        self.match = Match(record)
        self._loop, self._rng, self._spawn = loop, rng, spawn
        self._bots = [find(seat.bot) if seat.bot else None for seat in record.seats]
        self._levels = [bot.name(record.game) if bot else "" for bot in self._bots]
        self._humans = [index for index, bot in enumerate(self._bots) if not bot]
        self.match.presence = ["here" if bot else "free" for bot in self._bots]
        self._pace = pace if self._humans else pace * _WATCHING_PACE
        self._listeners: dict[GameListener, Collection[int]] = {}
        self._pending: list[Timer | SearchJob] = []
        self._adviser = Adviser(loop, spawn, self._tick_and_publish, most_seconds)
        self._finished = ""  # the uid of the last game that the bots have heard the end of
        self._planned_for: tuple[int, bool] | None = None

    # The Table

    def open(self, listener: GameListener) -> None:
        self._local = listener
        self.attach(listener, self._humans)

    def send(self, command: GameCommand) -> None:
        self.apply(command, self._local)

    def close(self) -> None:
        self.match.pause(self._now())
        self._keep(self.match.record)
        self._plan()
        self._listeners.clear()
        for bot in filter(None, self._bots):
            bot.close()
        while self._absences:
            self._absences.popitem()[1].cancel()

    # For one listener among several

    def attach(self, listener: GameListener, seats: Collection[int]) -> None:
        """The clocks start once every seat has its player."""
        news, match = "", self.match
        for seat in seats:
            if match.presence[seat] != "here" and self._listeners:
                came = "has joined" if match.presence[seat] == "free" else "is back"
                news = f"{match.record.seats[seat].label} {came}"
            self._set_presence(seat, "here")
        self._listeners[listener] = seats
        if match.presence == ["here", "here"]:
            match.start(self._now())
        self._tick_and_publish(news)

    def detach(self, listener: GameListener) -> None:
        for seat in self._listeners.pop(listener, ()):
            if not any(seat in seats for seats in self._listeners.values()):
                self.await_return([seat])
                news = f"{self.match.record.seats[seat].label} has dropped out"
                self._tick_and_publish(news)

    def await_return(self, seats: Collection[int]) -> None:
        for seat in seats:
            self._set_presence(seat, "away")
            timer = self._loop.call_later(PATIENCE_SECONDS, partial(self._give_up_on, seat))
            self._absences[seat] = timer

    def vacate(self, seat: int) -> None:
        self._set_presence(seat, "free")
        self.match.pause(self._now())
        self._publish(f"Seat {seat + 1} is free")

    def refresh(self, listener: GameListener) -> None:
        """Show the game again to a listener who may have missed something."""
        if news := self.match.tick(self._now()):
            self._publish(news)
        elif listener in self._listeners:
            listener.show(self.view(self._listeners[listener]))

    def apply(self, command: GameCommand, sender: GameListener) -> None:
        try:
            news = self.match.apply(command, self._listeners.get(sender, ()), self._now())
        except NoughtsError as error:
            sender.refuse(str(error))
        else:
            if command.action == "values":
                self._adviser.switch_values()
            elif command.action == "hint" and not news:
                self.match.note_help()
                news = self._adviser.press_hint()
            self._publish(news)

    def view(self, seats: Collection[int], news: str = "") -> GameView:
        return view_of(self.match, seats, self._levels, news, self._adviser.advice)

    # What happens by itself

    def _publish(self, news: str) -> None:
        self._plan()
        if self._adviser.valuing and self.match.record.turn in self._humans:
            self.match.note_help()
        self._keep(self.match.record)
        for listener, seats in list(self._listeners.items()):
            listener.show(self.view(seats, news))

    def _tick_and_publish(self, news: str) -> None:
        """For news that no command brought. If time has run out, that is the news instead."""
        self._publish(self.match.tick(self._now()) or news)

    def _set_presence(self, seat: int, presence: Presence) -> None:
        self.match.presence[seat] = presence
        if timer := self._absences.pop(seat, None):
            timer.cancel()

    def _give_up_on(self, seat: int) -> None:
        self._set_presence(seat, "gone")
        record = self.match.record
        news = "" if record.ending else f"{record.seats[seat].label} has been away for a minute"
        self._tick_and_publish(news)

    def _plan(self) -> None:
        """Have the computer think and the flag fall, for the position as it is now."""
        match, turn = self.match, self.match.record.turn
        if self._planned_for == (match.revision, match.running):
            return
        self._planned_for = match.revision, match.running
        while self._pending:
            self._pending.pop().cancel()
        self._adviser.look_at(match.state if match.running and turn in self._humans else None)
        if turn is None:
            self._tell_bots_the_end()
        if turn is None or not match.running:
            return
        self._watch_clock(turn)
        if bot := self._bots[turn]:
            answer = partial(self._play, turn, match.revision)
            seconds = min(self._most_seconds, allowance(match.record, turn))
            thought = SearchJob(
                self._loop, seconds, self._pace, answer, partial(self._forfeit, turn)
            )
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
        move = GameCommand("move", self.match.record.game.cell_names[cell], revision)
        self._publish(self.match.apply(move, [seat], self._now()))

    def _forfeit(self, seat: int, fault: str) -> None:
        self._publish(self.match.apply(GameCommand("resign"), [seat], self._now()))
        for listener in list(self._listeners):
            listener.tell(fault)

    def _tell_bots_the_end(self) -> None:
        record = self.match.record
        if self._finished != record.uid:
            self._finished = record.uid
            for seat, bot in enumerate(self._bots):
                if bot:
                    bot.observe_result(record.moves, record.side_of(seat), record.winning_side)

    def _now(self) -> int:
        return round(self._loop.time() * 1000)
