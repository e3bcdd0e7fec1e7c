# cython: infer_types=True
"""The strongest search for five in a row: a network evaluates, and its policy shapes the tree.

A move that surprises the policy is searched less deeply, or not at all. Below the root, depths are
in sixteenths of a ply. Forced moves and runs of fours are handled by the base class.
"""

import math
from array import array

from noughts.engine import scores
from noughts.engine.budget import Budget
from noughts.engine.evaluation import threats
from noughts.engine.evaluation.flat_board import FlatBoard
from noughts.engine.evaluation.line_network import LineNetwork
from noughts.engine.search.line_search import LineSearch
from noughts.engine.search.network_settings import NetworkSettings
from noughts.engine.transposition_table import TranspositionTable

_PLY = 16

# Each of these techniques applies up to, or from, this depth.
_RAZORING_DEPTH = 4 * _PLY
_FUTILITY_DEPTH = 8 * _PLY
_NULL_MOVE_DEPTH = 3 * _PLY
_NO_HASH_MOVE_DEPTH = 4 * _PLY
_SINGULAR_DEPTH = 6 * _PLY

_CACHE_SIZE = 1 << 14  # An entry is a key's high bits, and an estimate in its low 14 bits.
_ESTIMATE_OFFSET = 1 << 13

# Surprises, like scores, are 200 times a natural logarithm.
_LOGARITHMS = array("i", [round(200 * math.log(max(1, number))) for number in range(1024)])
_ODDS = array("i", [round(1024 * math.exp(-8 * step / 200)) for step in range(256)])
"""The odds of a move against the likeliest, in 1024ths, by an eighth of the gap in their logits."""


class NetworkSearch(LineSearch):
    def __init__(
        self,
        board: FlatBoard,
        network: LineNetwork,
        budget: Budget,
        table: TranspositionTable,
        settings: NetworkSettings,
    ) -> None:
        LineSearch.__init__(self, board, budget, table, quiescence=True)
        self.network = network
        self.settings = settings
        self.logarithms, self.odds = _LOGARITHMS, _ODDS
        self.estimate_cache = array("q", [0]) * _CACHE_SIZE
        self.estimates = array("i", [0]) * (scores.MAX_PLY + 1)  # By ply, on the current path.
        self.best_moves = array("i", [0]) * (scores.MAX_PLY + 1)
        self.root_surprises: dict[int, int] = {}

    def moves(self) -> list[int]:
        """Where nothing is forced, the root has every legal move, and not only those on lines."""
        cells = LineSearch.moves(self)
        if not self._is_forcing_position():
            cells = self.moves_by_attack()
        for index, cell in enumerate(cells):
            self.stack.moves[index] = self.board.squares[cell]
        self._score_by_policy(0, len(cells))
        for index, cell in enumerate(cells):
            self.root_surprises[cell] = -self.stack.ordering_scores[index]
        return sorted(cells, key=self.root_surprises.__getitem__)

    def score_move(self, cell: int, depth: int, alpha: int, beta: int) -> int:
        return LineSearch.score_move(self, cell, 1 + _PLY * (depth - 1), alpha, beta)

    def root_reduction(self, cell: int, rank: int, depth: int) -> int:
        """In plies. A move whose reduction is the whole depth is left out."""
        reduction = self._late_move_reduction(self.root_surprises.get(cell, 0), rank, _PLY * depth)
        reduction -= self.settings.principal_allowance
        if reduction > _PLY * depth + self.settings.root_pruning_slack:
            return depth
        return max(0, min(depth - 1, reduction // _PLY))

    def _is_forcing_position(self) -> bool:
        threatened = self.board.count_threats(1 - self.board.turn, threats.OPEN_FOUR) > 0
        return threatened or self.board.has_five_threat()

    def _evaluate(self) -> int:
        """Deepening visits the same positions again, so the network's answers are cached."""
        slot = self.board.key & _CACHE_SIZE - 1
        if self.estimate_cache[slot] ^ self.board.key >= _CACHE_SIZE or not self.board.key:
            estimate = self.network.evaluate()
            self.estimate_cache[slot] = self.board.key ^ slot | estimate + _ESTIMATE_OFFSET
        return (self.estimate_cache[slot] & _CACHE_SIZE - 1) - _ESTIMATE_OFFSET

    def _search_choice(
        self, threatened: bool, depth: int, alpha: int, beta: int, ply: int, top: int
    ) -> int:
        # 1. The transposition table may know the answer, or at least a good move.
        score = self.table.probe(self.board.key, depth, alpha, beta, ply)
        if score != scores.NO_SCORE:
            return score
        hash_move = self.table.move
        hash_score = self.table.score
        may_be_singular = (
            hash_move >= 0
            and depth >= _SINGULAR_DEPTH
            and self.table.has_lower_bound(depth - 3 * _PLY)
            and -scores.DECIDED < hash_score < scores.DECIDED
        )

        # 2. A quiet position that is far outside a null window needs no full search.
        estimate = self.estimates[ply] = self._evaluate()
        if beta - alpha == 1 and not threatened and -scores.DECIDED < beta < scores.DECIDED:
            score = self._prune_node(estimate, depth, beta, ply, top)
            if score != scores.NO_SCORE:
                return score
        if hash_move < 0 and depth >= _NO_HASH_MOVE_DEPTH:
            depth -= self.settings.no_hash_move_reduction

        # 3. The hash move goes first, since a cut-off then saves running the policy.
        self.best_moves[ply] = hash_move
        score = -scores.WIN
        if hash_move >= 0:
            next_depth = depth - self._cost(hash_move, threatened)
            if may_be_singular and self._is_singular(hash_score, threatened, depth, ply, top):
                next_depth = min(depth - 1, next_depth + self.settings.singular_extension)
            score = self._score_after(hash_move, next_depth, alpha, beta, ply, top)

        # 4. Search the other moves.
        if score < beta:
            score = self._search_other_moves(score, threatened, depth, alpha, beta, ply, top)
        if self.counter.stopped:
            return 0
        self.table.store(self.board.key, depth, alpha, beta, ply, score, self.best_moves[ply])
        return score

    def _prune_node(self, estimate: int, depth: int, beta: int, ply: int, top: int) -> int:
        """The score of a null-window node whose moves need no search, or else NO_SCORE."""
        # Razoring: from this far behind, only a run of fours could help.
        margin = (
            self.settings.razoring_margin + self.settings.razoring_margin_per_ply * depth // _PLY
        )
        if depth <= _RAZORING_DEPTH and estimate + margin < beta:
            return self._score_at_horizon(beta, ply, top)
        # Reverse futility pruning: the opponent is unlikely to catch up.
        margin = (
            self.settings.futility_margin + self.settings.futility_margin_per_ply * depth // _PLY
        )
        if (
            depth <= _FUTILITY_DEPTH
            and estimate - margin >= beta
            and not self.board.count_threats(1 - self.board.turn, threats.FOUR_THREE)
        ):
            return estimate + beta >> 1
        # Null-move pruning: the mover stays ahead even after passing.
        if depth >= _NULL_MOVE_DEPTH and estimate - self.settings.null_move_margin >= beta:
            reduced_depth = depth - self.settings.null_move_reduction - depth // 4
            self.board.null_move()
            score = -self._search(reduced_depth, -beta, 1 - beta, ply + 1, top)
            self.board.null_move()
            if score >= beta:
                return beta
        return scores.NO_SCORE

    def _is_singular(
        self, hash_score: int, threatened: bool, depth: int, ply: int, top: int
    ) -> bool:
        """Whether every other move falls well short of the hash move, at half the depth."""
        hash_move = self.best_moves[ply]
        alpha = hash_score - self.settings.singular_margin
        score = self._search_other_moves(alpha, threatened, depth // 2, alpha, alpha + 1, ply, top)
        self.best_moves[ply] = hash_move
        return score <= alpha

    def _search_other_moves(
        self,
        best_score: int,
        threatened: bool,
        depth: int,
        alpha: int,
        beta: int,
        ply: int,
        top: int,
    ) -> int:
        """Search all but the hash move, which is in `best_moves` and has scored `best_score`."""
        mover = self.board.turn
        hash_move = self.best_moves[ply]
        allowance = self._allowance(beta - alpha > 1, ply)
        slack = (
            self.settings.threatened_pruning_slack if threatened else self.settings.pruning_slack
        )
        alpha = max(alpha, best_score)
        end = self._list_moves(top)
        self._score_by_policy(top, end)
        self._add_history(top, end)
        rank = 1 if hash_move >= 0 else 0
        for index in range(top, end):
            surprise = -self.stack.best_score(index, end)
            square = self.stack.pop_best(index, end)
            if square == hash_move:
                continue
            reduction = self._late_move_reduction(surprise, rank, depth) - allowance
            # Moves are left out only once one has been found that does not lose.
            may_prune = best_score > -scores.DECIDED
            if may_prune and reduction > max(0, depth) + slack:
                break
            threat = self.board.threat_at(square, mover)
            if may_prune and threat >= threats.FOUR and depth <= 0:
                continue
            if threat >= threats.OPEN_THREE:
                reduction -= self.settings.threat_allowance

            next_depth = depth - self._cost(square, threatened)
            if rank == 0:
                score = self._score_after(square, next_depth, alpha, beta, ply, end)
            else:
                reduction = min(reduction, next_depth)
                score = self._search_late_move(square, reduction, next_depth, alpha, beta, ply, end)
            if self.counter.stopped:
                return 0
            rank += 1
            best_score = max(best_score, score)
            if score > alpha:
                alpha = score
                self.best_moves[ply] = square
            if depth > 0:
                self._update_history(2 * square + mover, 1 + depth // _PLY, score >= beta)
            if score >= beta:
                break
        return best_score

    def _cost(self, square: int, threatened: bool) -> int:
        threat = self.board.threat_at(square, self.board.turn)
        if threat >= threats.FOUR:
            return self.settings.four_cost
        if threat >= threats.OPEN_THREE:
            return self.settings.three_cost
        return self.settings.defence_cost if threatened else self.settings.quiet_cost

    def _late_move_reduction(self, surprise: int, rank: int, depth: int) -> int:
        per_surprise = self.settings.surprise_reduction * 256
        per_surprise += self.settings.deep_surprise_reduction * max(0, depth)
        for_surprise = max(0, surprise) * per_surprise >> 8
        for_rank = self.settings.rank_reduction * self.logarithms[rank + 1]
        return (for_surprise + for_rank) // 200 - self.settings.reduction_allowance

    def _allowance(self, on_principal_variation: bool, ply: int) -> int:
        """What is taken off the reduction of every move of a node."""
        allowance = self.settings.principal_allowance if on_principal_variation else 0
        if ply > 2 and self.estimates[ply] > self.estimates[ply - 2]:
            allowance += self.settings.improving_allowance
        return allowance

    def _score_by_policy(self, top: int, end: int) -> None:
        """Set each move's ordering score to the negative of its surprise."""
        self.network.score_moves(self.stack, top, end)
        best = self.stack.best_score(top, end)
        total_odds = 0
        for index in range(top, end):
            total_odds += self.odds[min(255, best - self.stack.ordering_scores[index] >> 3)]
        least_surprise = self.logarithms[min(1023, total_odds >> 5)] - self.logarithms[32]
        for index in range(top, end):
            self.stack.ordering_scores[index] -= best + least_surprise

    def _add_history(self, top: int, end: int) -> None:
        for index in range(top, end):
            history = self.history[2 * self.stack.moves[index] + self.board.turn]
            self.stack.ordering_scores[index] += history * self.settings.history_weight >> 8
