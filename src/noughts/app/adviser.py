"""The coach at a table: works out hints and values off the interface's thread."""

from collections.abc import Callable
from functools import partial

from noughts.app.event_loop import EventLoop
from noughts.app.play.search_job import Spawn
from noughts.engine import Budget
from noughts.match import Advice, HintView, MoveLabel
from noughts.rules import State

_LEAST_PAUSE = 0.15  # seconds between one set of values and the next


class Adviser:
    """`changed` is called on the loop, with what to announce, whenever `advice` has changed."""

    def __init__(
        self, loop: EventLoop, spawn: Spawn, changed: Callable[[str], None], most_seconds: float
    ) -> None:
        self._loop, self._spawn, self._changed = loop, spawn, changed
        self._most_seconds = most_seconds
        self.valuing = False
        self._state: State | None = None
        self._hints: list[HintView] = []  # the nudge and the answer, once they are known
        self._presses = 0
        self._values: dict[str, MoveLabel] = {}
        self._jobs: dict[str, Budget] = {}

    @property
    def advice(self) -> Advice:
        hint = self._hints[min(self._presses, 2) - 1] if self._hints else None
        values = self._values if self.valuing else None
        return Advice(hint=hint, values=values, coaching=bool(self._jobs))

    def look_at(self, state: State | None) -> None:
        """Forget the last position. None where there is nothing to advise on."""
        self._state, self._hints, self._presses = state, [], 0
        self._stop("hint")
        self._start_values()

    def switch_values(self) -> None:
        self.valuing = not self.valuing
        self._start_values()

    def press_hint(self) -> str:
        """Returns what to announce, if it is known already."""
        self._presses += 1
        if self._state and not self._hints and "hint" not in self._jobs:
            from noughts.coach.hints import HINT_SECONDS

            self._start("hint", HINT_SECONDS, partial(self._find_hint, self._state))
        return hint["text"] if (hint := self.advice["hint"]) else ""

    def _start_values(self) -> None:
        self._values = {}
        self._stop("values")
        if self.valuing and self._state:
            from noughts.coach.move_values import VALUES_SECONDS

            self._start("values", VALUES_SECONDS, partial(self._find_values, self._state))

    def _start(self, job: str, seconds: float, work: Callable[[Budget], None]) -> None:
        budget = self._jobs[job] = Budget(min(seconds, self._most_seconds))
        self._spawn(partial(work, budget))

    def _stop(self, job: str) -> None:
        if budget := self._jobs.pop(job, None):
            budget.cancel()

    # On the other thread

    def _find_hint(self, state: State, budget: Budget) -> None:
        from noughts.coach.hints import reason_for

        reason = reason_for(state, budget)
        answer = f"Play {state.game.cell_names[reason.cell]}: it {reason.text}."
        hints = [
            HintView(text=reason.nudge, cells=[], lines=[]),
            HintView(text=answer, cells=[reason.cell], lines=[list(line) for line in reason.lines]),
        ]
        self._loop.call_soon_threadsafe(partial(self._hint_found, budget, hints))

    def _find_values(self, state: State, budget: Budget) -> None:
        from noughts.coach.move_values import values_of

        labels, shown_at = dict[str, MoveLabel](), self._loop.time()
        for labels in values_of(state, budget):
            if self._loop.time() > shown_at + _LEAST_PAUSE:
                shown_at = self._loop.time()
                self._loop.call_soon_threadsafe(partial(self._values_found, budget, labels, False))
        self._loop.call_soon_threadsafe(partial(self._values_found, budget, labels, True))

    # Back on the loop

    def _hint_found(self, budget: Budget, hints: list[HintView]) -> None:
        if not budget.cancelled:
            self._stop("hint")
            self._hints = hints
            self._changed(hints[min(self._presses, 2) - 1]["text"])

    def _values_found(self, budget: Budget, labels: dict[str, MoveLabel], last: bool) -> None:
        if not budget.cancelled:
            self._values = labels
            if last:
                self._stop("values")
            self._changed("")
