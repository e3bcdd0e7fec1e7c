"""Works out hints and the values of moves in the background, for a game or a review."""

import math
from collections.abc import Callable
from functools import partial

from msgspec import Struct

from noughts.app.event_loop import EventLoop
from noughts.app.hint_views import explanation_view
from noughts.app.jobs import Job, Jobs, brief_if_solved
from noughts.app.move_value_labels import value_labels, values_note
from noughts.app.nudges import nudge_view
from noughts.coach.hints import HINT_SECONDS, explain_best_move
from noughts.coach.move_values import VALUES_SECONDS, MoveValue, values_of
from noughts.coach.opening_hints import opening_hint
from noughts.i18n import NO_MESSAGE, Message, NoughtsError
from noughts.protocol.board import HintView, MoveLabel
from noughts.protocol.opening import OpeningTask
from noughts.rules import Side, State

_SECONDS_BETWEEN_VALUES = 0.15


class Advice(Struct, frozen=True):
    hint: HintView | None = None
    values: dict[str, MoveLabel] | None = None
    """None while values are switched off."""
    working: bool = False
    values_note: Message = NO_MESSAGE
    """What the values prove about the moves as a whole, such as that all but one lose."""


class OpeningTurn(Struct, frozen=True):
    """What the coach needs to know of a turn in an opening, besides the position."""

    task: OpeningTask
    marks: dict[Side, Message]


class _Hint(Struct, frozen=True):
    nudge: HintView
    answer: HintView


class _Values(Struct, frozen=True):
    labels: dict[str, MoveLabel] = {}
    note: Message = NO_MESSAGE


class Adviser:
    def __init__(
        self,
        loop: EventLoop,
        jobs: Jobs,
        on_change: Callable[[Message], None],
        on_error: Callable[[Message], None],
        most_seconds: float = math.inf,
    ) -> None:
        """`on_change` is called on the loop, with any news, whenever `advice` changes by itself."""
        self._loop, self._jobs, self._most_seconds = loop, jobs, most_seconds
        self._on_change, self._on_error = on_change, on_error
        self._state: State | None = None
        self._opening: OpeningTurn | None = None
        self._hint: _Hint | None = None
        self._hint_requests = 0
        self._hint_job: Job | None = None
        self.values_shown = False
        self._values = _Values()
        self._values_job: Job | None = None

    @property
    def advice(self) -> Advice:
        values = self._values.labels if self.values_shown else None
        working = bool(self._hint_job or self._values_job)
        return Advice(self._hint_view(), values, working, self._values.note)

    def advise_on(self, state: State | None, opening: OpeningTurn | None = None) -> None:
        """Forget the last position. Give None where there is nothing to advise on."""
        if self._hint_job:
            self._hint_job.cancel()
        self._state, self._hint, self._hint_requests, self._hint_job = state, None, 0, None
        self._opening = opening
        self.show_values(self.values_shown)

    def show_values(self, shown: bool) -> None:
        if self._values_job:
            self._values_job.cancel()
        self.values_shown, self._values, self._values_job = shown, _Values(), None
        if shown and self._state:
            work = partial(self._find_values, self._state)
            self._values_job = self._jobs.start(
                work,
                self._values_finished,
                self._values_failed,
                kind=brief_if_solved(self._state.game, "search"),
            )

    def request_hint(self) -> Message:
        """The first request gets a nudge, and the next the move. Returns it if it is known."""
        self._hint_requests += 1
        if self._state and not self._hint and not self._hint_job:
            work = partial(self._find_hint, self._state, self._opening)
            self._hint_job = self._jobs.start(
                work,
                self._hint_found,
                self._hint_failed,
                kind=brief_if_solved(self._state.game, "search"),
            )
        return self._hint_text()

    def _hint_view(self) -> HintView | None:
        if self._hint is None:
            return None
        return self._hint.nudge if self._hint_requests == 1 else self._hint.answer

    def _hint_text(self) -> Message:
        view = self._hint_view()
        return view.text if view else NO_MESSAGE

    # On a job's thread

    def _find_hint(self, state: State, opening: OpeningTurn | None, job: Job) -> _Hint:
        budget = job.budget.renewed(min(HINT_SECONDS, self._most_seconds))
        if opening:
            hint = opening_hint(state, opening.task, opening.marks, budget)
            nudge = nudge_view(hint.nudge, state, hint.cells[0] if hint.cells else None)
            return _Hint(nudge, HintView(hint.answer, hint.cells, []))
        best = explain_best_move(state, budget)
        move = state.game.cell_names[best.cell]
        text = Message("hint", "Play {move}: it {reason}.", move=move, reason=best.reason)
        nudge = nudge_view(best.nudge, state, best.cell, best.lines)
        return _Hint(nudge, explanation_view(text, best))

    def _find_values(self, state: State, job: Job) -> _Values:
        def labelled(values: dict[int, MoveValue]) -> _Values:
            return _Values(value_labels(state.game, values), values_note(state, values))

        values, shown_at = dict[int, MoveValue](), self._loop.time()
        for values in values_of(state, job.budget.renewed(min(VALUES_SECONDS, self._most_seconds))):
            if self._loop.time() > shown_at + _SECONDS_BETWEEN_VALUES:
                shown_at = self._loop.time()
                job.post(partial(self._values_improved, labelled(values)))
        return labelled(values)

    # Back on the loop

    def _hint_found(self, hint: _Hint) -> None:
        self._hint, self._hint_job = hint, None
        self._on_change(self._hint_text())

    def _hint_failed(self, error: NoughtsError) -> None:
        self._hint_requests, self._hint_job = 0, None
        self._on_change(NO_MESSAGE)
        self._on_error(error.message)

    def _values_improved(self, values: _Values) -> None:
        self._values = values
        self._on_change(NO_MESSAGE)

    def _values_finished(self, values: _Values) -> None:
        self._values_job = None
        self._values_improved(values)

    def _values_failed(self, error: NoughtsError) -> None:
        self._values_finished(_Values())
        self._on_error(error.message)
