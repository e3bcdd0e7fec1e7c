"""What every move is worth, found a little at a time."""

from collections.abc import Iterator
from contextlib import suppress

from noughts.coach.assessment import own_moves
from noughts.engine import (
    MOST_EXACT_CELLS,
    Budget,
    OutOfBudgetError,
    ProvenResult,
    chance_of,
    engine_for,
    proofs_for,
    scores_by_depth,
    search_for,
    solver_for,
)
from noughts.match import MoveLabel
from noughts.rules import State, counted

VALUES_SECONDS = 3.0
Labels = dict[str, MoveLabel]


def proven(result: ProvenResult, plies: int | None) -> MoveLabel:
    if result == "draw":
        return MoveLabel(symbol="=", text="", short="D", words="draws", tone="even")
    moves = own_moves(plies) if plies else 0
    text, far = (str(moves), f" in {counted(moves, 'move')}") if moves else ("", "")
    if result == "win":
        return MoveLabel(symbol="▲", text=text, short=f"W{text}", words=f"wins{far}", tone="good")
    return MoveLabel(symbol="▼", text=text, short=f"L{text}", words=f"loses{far}", tone="bad")


def estimated(chance: float) -> MoveLabel:
    percent = max(1, min(99, round(100 * chance)))
    words = f"not proven: about {percent}%"
    return MoveLabel(
        symbol="", text=f"{percent}?", short=f"{min(9, percent // 10)}?", words=words, tone="guess"
    )


def values_of(state: State, budget: Budget) -> Iterator[Labels]:
    """Ever better labels for the playable cells, by name."""
    names, known, guessed = state.game.cell_names, dict[int, MoveLabel](), dict[int, MoveLabel]()
    steps = [_exact(state, budget, known), _estimates(state, budget, 1, known, guessed)]
    if state.game.size > 16:
        small = state.game.size <= MOST_EXACT_CELLS
        solvable = engine_for(state.game).solver_suits(state.game)
        steps = [
            _estimates(state, budget, 0.05, known, guessed),
            iter(()) if small else _proofs(state, budget, known),
            _exact(state, budget, known) if solvable else iter(()),
            _estimates(state, budget, 1, known, guessed),
        ]
    for step in steps:
        with suppress(OutOfBudgetError):
            for _ in step:
                yield {names[cell]: label for cell, label in (guessed | known).items()}


def _exact(state: State, budget: Budget, known: dict[int, MoveLabel]) -> Iterator[None]:
    solver = solver_for(state, budget.part(0.7))
    for cell in state.legal_moves:
        if cell not in known:
            known[cell] = proven(*solver.value_of(cell))
            yield


def _proofs(state: State, budget: Budget, known: dict[int, MoveLabel]) -> Iterator[None]:
    proofs = proofs_for(state, budget.part(0.3))
    for win_plies, loss_plies, quiet, certain in proofs.stages():
        before = len(known)
        for cell in [] if quiet else [cell for cell in state.legal_moves if cell not in known]:
            if proofs.wins(cell, win_plies):
                known[cell] = proven("win", win_plies if certain else None)
            elif proofs.loses(cell, loss_plies):
                known[cell] = proven("loss", loss_plies if certain else None)
        if len(known) > before:
            yield
    if proofs.exhaustive:
        known.update(
            {cell: proven("draw", None) for cell in state.legal_moves if cell not in known}
        )
        yield


def _estimates(
    state: State,
    budget: Budget,
    share: float,
    known: dict[int, MoveLabel],
    guessed: dict[int, MoveLabel],
) -> Iterator[None]:
    if not (unknown := [cell for cell in state.legal_moves if cell not in known]):
        return
    search = search_for(state, budget.part(share))
    for scores in scores_by_depth(search, unknown, min(14, state.game.size - state.mark_count)):
        guessed.update({cell: estimated(chance_of(score)) for cell, score in scores.items()})
        yield
