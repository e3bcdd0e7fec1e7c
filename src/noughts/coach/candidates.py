"""The best few moves of a position, each with its line: proven where that is in reach."""

import math
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal, NamedTuple

from noughts.coach.assessment import CHANCES, proven_move
from noughts.engine import (
    MOST_EXACT_CELLS,
    Analysis,
    AnalysisOptions,
    Budget,
    OutOfBudgetError,
    ProvenResult,
    analyse,
    chance_of,
    is_always_solved,
    search_for,
    solve,
    solver_for,
)
from noughts.i18n import Message, NoughtsError, quoted
from noughts.rules import GAME_OVER, MoveError, State

_LEAST_ESTIMATE = 0.01  # so that an estimate never looks like a proof
_LOOKS_LOST, _LOOKS_WON = 0.25, 0.9
_LONGEST_DRAWN_LINE = 16  # Where marks vanish, a draw has no end.
# Proofs are tried in rounds, whenever the search's nodes have grown by this factor.
_ROUND_GROWTH = 4
_FIRST_ROUND_NODES = 4000
_EXACT_SOLVER_FACTOR = 10  # Where the exact solver may finish, proofs get this many times more.


class RankedMove(NamedTuple):
    """For the side that makes the move."""

    line: tuple[int, ...]
    """The move, and best play after it. Once a proof's line is found, it ends the game."""
    chance: float
    """The share of the points to expect."""
    result: ProvenResult | None = None
    """None where nothing is proven."""
    plies: int | None = None
    """The moves by both sides until a win or a loss, where that is known exactly."""

    @property
    def cell(self) -> int:
        return self.line[0]


class Ranking(NamedTuple):
    moves: tuple[RankedMove, ...]
    """Best first."""
    depth: int
    """How many plies ahead the search has looked."""
    settled: bool = False
    """Whether every move here is proven, and no other can have a better result."""


@dataclass(frozen=True)
class AnalysedMove:
    """A move as the library's users see it."""

    move: str
    line: tuple[str, ...]
    """The move, and the play that should follow it."""
    result: Literal["win", "draw", "loss", "unknown"]
    """For the mover. It is "unknown" unless it has been proven."""
    chance: float
    """The mover's share of the points, from 0 to 1. An estimate is never 0 or 1."""


def library_candidates(state: State, budget: Budget, top: int) -> list[AnalysedMove]:
    if not isinstance(top, int) or isinstance(top, bool) or top < 1:
        raise NoughtsError(
            Message("bad-top", "top must be a whole number, 1 or more, not {top}", top=quoted(top))
        )
    if state.outcome:
        raise MoveError(GAME_OVER)
    if not budget.limited and not is_always_solved(state.game):
        raise NoughtsError(
            Message("endless-analysis", "seconds must be finite, or the search might never end")
        )
    return named_moves(state, deque(rank_moves(state, budget, top), maxlen=1).pop())


def named_moves(state: State, ranking: Ranking) -> list[AnalysedMove]:
    names = state.game.cell_names
    return [
        AnalysedMove(
            names[move.cell],
            tuple(names[cell] for cell in move.line),
            move.result or "unknown",
            move.chance,
        )
        for move in ranking.moves
    ]


def rank_moves(
    state: State, budget: Budget, top: int, earlier: Ranking | None = None
) -> Iterator[Ranking]:
    """Ever better rankings for an unfinished position. There is one even with no budget.

    Each has `top` moves, or all the legal ones. If the budget is cancelled, they may just stop.
    What an `earlier` search of the position has found stands until this one does better.
    """
    top = min(top, state.legal_mask.bit_count())
    with suppress(OutOfBudgetError):
        if is_always_solved(state.game):
            yield _solved_ranking(state, budget.unlimited(), top)
        else:
            yield from _Ranker(state, budget, top).rankings(earlier)


def _promising_first(state: State) -> list[int]:
    """Every legal move."""
    search = search_for(state, Budget(nodes=0))
    ordered = dict.fromkeys([*search.moves(), *search.moves_by_attack(), *state.legal_moves])
    return [cell for cell in ordered if state.legal_mask >> cell & 1]


def _merit(result: ProvenResult, length: float) -> tuple[float, float]:
    """Greater for a better result, then for a faster win or a slower loss."""
    return CHANCES[result], {"win": -length, "draw": 0, "loss": length}[result]


def _proven_move(state: State, cell: int, budget: Budget) -> RankedMove | None:
    """A draw's line is the move alone."""
    proof = proven_move(state, cell, budget)
    return RankedMove(proof.line, proof.chance, proof.result, proof.plies) if proof else None


# Games that are always solved


def _solved_ranking(state: State, budget: Budget, top: int) -> Ranking:
    solver = solver_for(state, budget)
    values = {cell: solver.value_of(cell) for cell in _promising_first(state)}
    best = sorted(values, key=lambda c: _merit(values[c][0], values[c][1] or 0), reverse=True)
    moves = []
    for cell in best[:top]:
        if values[cell][0] == "draw":
            moves.append(RankedMove(_drawn_line(state, cell, budget), CHANCES["draw"], "draw"))
        elif proven := _proven_move(state, cell, budget):
            moves.append(proven)
        else:  # The budget has been cancelled.
            raise OutOfBudgetError
    return Ranking(tuple(moves), max(len(move.line) for move in moves), settled=True)


def _drawn_line(state: State, cell: int, budget: Budget) -> tuple[int, ...]:
    line, state = [cell], state.after(cell)
    while not state.outcome and len(line) < _LONGEST_DRAWN_LINE:
        solver = solver_for(state, budget)
        line.append(next(c for c in _promising_first(state) if solver.achieves(c, "draw", None)))
        state = state.after(line[-1])
    return tuple(line)


# Other games


class _Ranker:
    """Takes turns between the search, which picks the moves, and proofs of what they bring."""

    def __init__(self, state: State, budget: Budget, top: int) -> None:
        self._state, self._budget, self._top = state, budget, top
        self._options = AnalysisOptions(top)
        self._estimates: list[RankedMove] = []
        self._depth = 0
        self._least_depth = 1
        """A shallower analysis is of no use."""
        self._proven: dict[int, RankedMove] = {}
        self._best_result: ProvenResult | None = None
        """The result of the position itself, once it is proven. No move has a better one."""
        self._round_nodes = _FIRST_ROUND_NODES

    def rankings(self, earlier: Ranking | None) -> Iterator[Ranking]:
        self._take_first_look()
        if earlier and len(earlier.moves) == self._top:
            self._estimates, self._depth = list(earlier.moves), earlier.depth
            self._least_depth = earlier.depth
            self._proven = {move.cell: move for move in earlier.moves if move.result}
        self._try_proofs(self._budget.unlimited())
        yield self._ranking()
        searching = True
        while not self._budget.spent and not self._ranking().settled:
            if searching:
                options = self._options
                yield from self._search()
                searching = self._options is not options
            elif all(move.result for move in self._ranking().moves):
                return
            else:
                self._try_proofs(self._budget)
                yield self._ranking()

    def _take_first_look(self) -> None:
        """A search of one ply, whatever the budget."""
        analysis = self._shallow_analysis()
        if len(analysis.candidates) < self._top:  # The search lists only moves that are of use.
            self._options = AnalysisOptions(self._top, _promising_first(self._state))
            analysis = self._shallow_analysis()
        self._accept(analysis)

    def _shallow_analysis(self) -> Analysis:
        for analysis in analyse(self._state, self._budget.unlimited(), self._options):
            if analysis.depth > 0:
                return analysis
        raise OutOfBudgetError

    def _search(self) -> Iterator[Ranking]:
        """It stops early, with new options, if a proof refutes one of the search's moves."""
        budget, options = self._budget.part(), self._options
        for analysis in analyse(self._state, budget, options):
            if analysis.depth >= self._least_depth and len(analysis.candidates) == self._top:
                self._accept(analysis)
            if budget.nodes >= self._round_nodes:
                yield self._ranking()
                self._try_proofs(self._budget)
            yield (ranking := self._ranking())
            if ranking.settled or self._options is not options:
                return

    def _accept(self, analysis: Analysis) -> None:
        """The search's order stands, though on an empty board it does not follow the scores."""
        earlier_lines = {move.cell: move.line for move in self._estimates}
        self._estimates, self._depth = [], analysis.depth
        self._least_depth = 1
        chance = 1 - _LEAST_ESTIMATE
        for candidate in analysis.candidates:
            chance = max(_LEAST_ESTIMATE, min(chance, round(chance_of(candidate.score), 3)))
            line, earlier = candidate.line, earlier_lines.get(candidate.cell, ())
            if earlier[: len(line)] == line:  # The search's table has lost the rest of it.
                line = earlier
            self._estimates.append(RankedMove(line, chance))

    def _try_proofs(self, budget: Budget) -> None:
        """Half of a round's nodes go to the position, and half to its best moves."""
        state, nodes = self._state, self._round_nodes // 2
        self._round_nodes *= _ROUND_GROWTH
        if state.game.size <= MOST_EXACT_CELLS:
            nodes *= _EXACT_SOLVER_FACTOR
        if self._best_result is None:
            self._prove_position(budget.part(nodes=nodes))
        unproven = [move for move in self._estimates if self._is_worth_proving(move)]
        for move in unproven:
            share = budget.part(nodes=max(_FIRST_ROUND_NODES / 2, nodes / len(unproven)))
            if proven := _proven_move(state, move.cell, share):
                self._proven[move.cell] = proven
                if proven.result == "loss" and move.chance > _LEAST_ESTIMATE:
                    self._search_without_losses()

    def _is_worth_proving(self, move: RankedMove) -> bool:
        """In a large position that has resisted proof, an even-looking move would resist too."""
        if move.cell in self._proven:
            return False
        looks_decided = not _LOOKS_LOST < move.chance < _LOOKS_WON
        return looks_decided or bool(self._best_result) or self._state.game.size <= MOST_EXACT_CELLS

    def _prove_position(self, budget: Budget) -> None:
        verdict = solve(self._state, budget, with_line=True)
        if verdict.result != "unknown":
            result = self._best_result = verdict.result
            line = tuple(map(self._state.game.parse_move, verdict.line or verdict.best[:1]))
            self._proven[line[0]] = RankedMove(line, CHANCES[result], result, verdict.plies)

    def _search_without_losses(self) -> None:
        """A move that the search has left out may be better than one that it has misjudged."""
        lost = {cell for cell, move in self._proven.items() if move.result == "loss"}
        moves = [cell for cell in _promising_first(self._state) if cell not in lost]
        if len(moves) >= self._top and self._best_result != "loss":
            self._options = AnalysisOptions(self._top, moves)

    def _ranking(self) -> Ranking:
        moves = {move.cell: self._corrected(move) for move in self._estimates}
        moves |= {cell: move for cell, move in self._proven.items() if cell not in moves}
        best = sorted(moves.values(), key=self._rank_key, reverse=True)[: self._top]
        all_proven = all(move.cell in self._proven for move in best)
        none_better = best[-1].result in ("win", self._best_result)
        all_moves = len(self._proven) == self._state.legal_mask.bit_count()
        return Ranking(tuple(best), self._depth, all_proven and (none_better or all_moves))

    def _corrected(self, estimate: RankedMove) -> RankedMove:
        """An estimate, in the light of the proofs."""
        if proven := self._proven.get(estimate.cell):
            return proven._replace(line=estimate.line) if proven.result == "draw" else proven
        if self._best_result == "loss":
            return RankedMove(estimate.line, CHANCES["loss"], "loss")
        if self._best_result == "draw":
            return estimate._replace(chance=min(estimate.chance, CHANCES["draw"]))
        return estimate

    def _rank_key(self, move: RankedMove) -> tuple[float, float]:
        """A loss whose line has not been found yet is likely to be a slow one."""
        if move.result is None:
            return move.chance, -1
        return _merit(move.result, len(move.line) if move.cell in self._proven else math.inf)
