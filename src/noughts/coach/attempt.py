"""What puzzles and lessons have in common: an attempt that the coach follows move by move."""

from typing import NamedTuple, Protocol, TypeVar

from noughts.coach.explanation import Lines
from noughts.engine import Budget
from noughts.i18n import NO_MESSAGE, Message
from noughts.rules import Side, State

JudgementT = TypeVar("JudgementT")
HintT = TypeVar("HintT")


class Annotation(NamedTuple):
    """Something that the coach says about a position, with what to draw on it."""

    text: Message = NO_MESSAGE
    lines: Lines = ()
    named_cells: tuple[int, ...] = ()
    panels: tuple[int, ...] = ()
    sequence: tuple[int, ...] = ()
    """Moves to number on the board. The side to move plays the first."""
    advised_cells: tuple[int, ...] = ()
    detail: Message = NO_MESSAGE
    """A further sentence, to follow the text."""
    is_nudge: bool = False
    """Whether it is a hint after which another would give the move."""


class Attempt(Protocol[JudgementT, HintT]):
    """`judge` and `hint` may be slow. They change nothing, so another thread may run them."""

    state: State
    solved: bool
    side: Side
    """The side that the user plays."""
    grade: int
    """How many moves ahead the user must look."""

    @property
    def introduction(self) -> Message:
        """What to read before the task, if anything."""

    @property
    def task(self) -> Message: ...

    @property
    def annotation(self) -> Annotation:
        """What the coach says and draws now."""

    def judge(self, cell: int, budget: Budget) -> JudgementT: ...

    def apply(self, judgement: JudgementT) -> State | None:
        """Returns the position just after a right move, before any reply."""

    def hint(self) -> HintT: ...

    def reveal(self, hint: HintT) -> None: ...
