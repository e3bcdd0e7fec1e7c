"""What solving a position yields."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

ProvenResult = Literal["win", "draw", "loss"]


@dataclass(frozen=True, init=False)
class Verdict:
    """What perfect play brings the side to move."""

    __slots__ = "_line", "best", "plies", "result"

    result: Literal["win", "draw", "loss", "unknown"]
    """It is "unknown" if nothing was proven in time."""
    plies: int | None
    """Moves by both sides until that win or loss; None for a draw, or where it is not known."""
    best: tuple[str, ...]
    """The fastest wins, else the draws, else the slowest losses. Complete up to 25 cells."""

    # The line is one of many that would do. It is not a field, so it takes no part in equality,
    # `repr`, `astuple` or `asdict`.
    if TYPE_CHECKING:
        _line: tuple[str, ...] = ()

    def __init__(
        self,
        result: Literal["win", "draw", "loss", "unknown"],
        plies: int | None,
        best: tuple[str, ...],
        line: tuple[str, ...] = (),
    ) -> None:
        self.__setstate__([result, plies, best, line])

    @property
    def line(self) -> tuple[str, ...]:
        """For a win or a loss, the proof's main line: both sides' moves, until the game is won."""
        return self._line

    def __getstate__(self) -> list[object]:
        return [self.result, self.plies, self.best, self._line]

    def __setstate__(self, values: Sequence[object]) -> None:
        """An older pickle has no line."""
        for name, value in zip(("result", "plies", "best", "_line"), [*values, ()], strict=False):
            object.__setattr__(self, name, value)


UNKNOWN_VERDICT = Verdict("unknown", None, ())
