"""MENACE, Donald Michie's machine of matchboxes and beads, which learns 3x3 from its games."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from noughts.engine import Budget
from noughts.i18n import NO_MESSAGE, Message, Verbatim
from noughts.players.base_opponent import Opponent
from noughts.rules import Game, Side, State, game_for

GAME = game_for("3x3")
_REWARDS = {"won": 3, "drawn": 1, "lost": -1}


@cache
def _box_of(state: State) -> tuple[str, list[int]]:
    """The label of a position's matchbox, and the board's cell for each cell on that label.

    Positions that are mirror images share a box.
    """
    images = [list(range(9)), *GAME.symmetries()]
    return min(("".join(state.owner(cell) or "." for cell in image), image) for image in images)


@cache
def _new_box(label: str) -> tuple[int, ...]:
    """Four beads a move at the start, and one at the end. Of mirror-image moves, one has beads."""
    beads = 4 - (9 - label.count(".")) // 2
    mirrors = [image for image in GAME.symmetries() if "".join(label[c] for c in image) == label]
    return tuple(
        beads if label[cell] == "." and all(image[cell] >= cell for image in mirrors) else 0
        for cell in range(9)
    )


def is_possible_box(label: str, beads: Sequence[int]) -> bool:
    """Whether learning could have left these beads in the box with this label."""
    if len(label) != GAME.size or len(beads) != GAME.size or min(beads) < 0:
        return False
    return any(count for count, fresh in zip(beads, _new_box(label), strict=True) if fresh)


def matchboxes(side: Side) -> set[str]:
    """Every box that one side needs. The last free cell needs none."""
    states, labels = {GAME.start}, set()
    for _ in range(8):
        labels |= {_box_of(state)[0] for state in states if state.turn == side}
        states = {
            a
            for state in states
            for cell in state.legal_moves
            if not (a := state.after(cell)).outcome
        }
    return labels


class Menace(Opponent):
    def __init__(self, boxes: Mapping[str, Sequence[int]] | None = None, results: str = "") -> None:
        about = Message("about-menace", "Matchboxes full of beads, which learn from every game")
        super().__init__("menace", Verbatim("menace"), about)
        self.boxes = {label: list(beads) for label, beads in (boxes or {}).items()}
        """The beads in each box that has changed. A box that runs empty is filled afresh."""
        self.results = results
        """A letter for each game that it has learnt from: w, d or l."""

    def heading(self, game: Game) -> Message:
        return Verbatim("MENACE")

    def why_unavailable(self, game: Game) -> Message:
        if game == GAME:
            return NO_MESSAGE
        return Message("menace-3x3-only", "menace has matchboxes for 3x3 only")

    def copy(self) -> "Menace":
        """One with the same beads, which learns for itself from now on."""
        return Menace(self.boxes, self.results)

    def beads(self, state: State) -> dict[int, int]:
        """The beads for each move that had any when its box was new."""
        label, image = _box_of(state)
        fresh = _new_box(label)
        box = self.boxes.get(label, fresh)
        return {image[cell]: box[cell] for cell in range(9) if fresh[cell]}

    def move_probabilities(self, state: State, budget: Budget) -> dict[int, float]:
        beads = self.beads(state) or {state.legal_moves[0]: 1}
        return {cell: count / sum(beads.values()) for cell, count in beads.items() if count}

    def observe_result(self, moves: Sequence[int], side: Side, winner: Side | None) -> None:
        result = "drawn" if winner is None else "won" if winner == side else "lost"
        state = GAME.start
        for cell in moves[:8]:
            label, image = _box_of(state)
            if state.turn == side and _new_box(label)[image.index(cell)]:
                box = self.boxes.setdefault(label, list(_new_box(label)))
                box[image.index(cell)] = max(0, box[image.index(cell)] + _REWARDS[result])
                if not any(box):
                    del self.boxes[label]
            state = state.after(cell)
        self.results += result[0]


def learning_curve(results: str, points: int) -> Iterable[tuple[int, dict[str, float]]]:
    """For equal stretches of games: where each ends, and its share of each result."""
    step = max(1, -(-len(results) // points))
    for start in range(0, len(results), step):
        end = min(len(results), start + step)
        stretch = results[max(0, end - max(step, 10)) : end]
        yield end, {result: stretch.count(result[0]) / len(stretch) for result in _REWARDS}
