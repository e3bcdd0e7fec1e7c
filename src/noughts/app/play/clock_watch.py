"""Follows a game's clocks between one view and the next."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from noughts.app.event_loop import EventLoop, Timer
from noughts.match import Record
from noughts.protocol.play import GameView, SeatView

LOW_TIME_MS = 10_000


class ClockWatch:
    """Calls `on_low_time` when one of the viewer's clocks falls to `LOW_TIME_MS`, once a game."""

    def __init__(self, loop: EventLoop, on_low_time: Callable[[], None]) -> None:
        self._loop, self._on_low_time = loop, on_low_time
        self._arrived = loop.time()
        self._timer: Timer | None = None
        self._game_uid = ""
        self._warned_seats: set[int] = set()

    def follow(self, view: GameView, record: Record) -> None:
        """`view` has just arrived."""
        self.stop()
        self._arrived = self._loop.time()
        if record.uid != self._game_uid:
            self._game_uid, self._warned_seats = record.uid, set()
        if view.turn is None or not view.running or view.turn in self._warned_seats:
            return
        seat = view.seats[view.turn]
        if seat.yours and seat.left_ms is not None and seat.left_ms > LOW_TIME_MS:
            delay = (seat.left_ms - LOW_TIME_MS) / 1000
            self._timer = self._loop.call_later(delay, partial(self._warn, view.turn))

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None

    def brought_up_to_date(self, view: GameView) -> GameView:
        """The view that was last followed, with its clocks as they stand now."""
        if view.turn is None or not view.running:
            return view
        passed = round((self._loop.time() - self._arrived) * 1000)

        def seat_now(index: int) -> SeatView:
            seat = view.seats[index]
            if index != view.turn or seat.left_ms is None:
                return seat
            return replace(seat, left_ms=max(0, seat.left_ms - passed))

        return replace(view, seats=(seat_now(0), seat_now(1)), elapsed_ms=view.elapsed_ms + passed)

    def _warn(self, seat: int) -> None:
        self._warned_seats.add(seat)
        self._on_low_time()
