cimport cython

from noughts.engine cimport scores
from noughts.engine.evaluation cimport threats
from noughts.engine.search.line_search cimport LineSearch

cdef int _RAZORING_DEPTH, _RAZORING_MARGIN, _FUTILITY_DEPTH, _FUTILITY_MARGIN
cdef int _NULL_MOVE_DEPTH, _NULL_MOVE_REDUCTION, _NO_HASH_MOVE_DEPTH
cdef int _MOVES_TRIED, _MOVES_TRIED_PER_PLY, _REDUCTION_DEPTH
cdef int _HISTORY_ORDERING_SHIFT, _HASH_MOVE_SCORE


cdef class KInARowSearch(LineSearch):
    cdef int[::1] reductions

    cdef int _search_choice(
        self, bint threatened, int depth, int alpha, int beta, int ply, int top
    ) noexcept nogil

    cdef inline int _prune(self, int estimate, int depth, int beta, int ply, int top) noexcept nogil

    @cython.locals(may_prune=bint, best_score=int, score=int, next_depth=int)
    cdef int _search_moves(
        self, int hash_move, bint threatened, int depth, int alpha, int beta, int ply, int top
    ) noexcept nogil

    cdef inline void _score_for_ordering(self, int hash_move, int top, int end) noexcept nogil

    cdef inline int _reduction(
        self, int rank, int threat, int depth, bint on_principal_variation
    ) noexcept nogil
