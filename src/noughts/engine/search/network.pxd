cimport cython

from noughts.engine cimport scores
from noughts.engine.evaluation cimport threats
from noughts.engine.evaluation.line_network cimport LineNetwork
from noughts.engine.search.line_search cimport LineSearch
from noughts.engine.search.network_settings cimport NetworkSettings

cdef int _PLY, _RAZORING_DEPTH, _FUTILITY_DEPTH, _NULL_MOVE_DEPTH, _NO_HASH_MOVE_DEPTH
cdef int _SINGULAR_DEPTH, _CACHE_SIZE, _ESTIMATE_OFFSET


cdef class NetworkSearch(LineSearch):
    cdef LineNetwork network
    cdef NetworkSettings settings
    cdef int[::1] logarithms, odds, estimates, best_moves
    cdef long long[::1] estimate_cache
    cdef dict root_surprises

    cpdef int score_move(self, int cell, int depth, int alpha, int beta) except? -99999

    @cython.locals(reduction=int)
    cpdef int root_reduction(self, int cell, int rank, int depth) except? -99999

    cdef int _evaluate(self) noexcept nogil

    @cython.locals(may_be_singular=bint, score=int, next_depth=int)
    cdef int _search_choice(
        self, bint threatened, int depth, int alpha, int beta, int ply, int top
    ) noexcept nogil

    cdef inline int _prune_node(
        self, int estimate, int depth, int beta, int ply, int top
    ) noexcept nogil

    cdef bint _is_singular(
        self, int hash_score, bint threatened, int depth, int ply, int top
    ) noexcept nogil

    @cython.locals(may_prune=bint, score=int, rank=int, reduction=int)
    cdef int _search_other_moves(
        self, int best_score, bint threatened, int depth, int alpha, int beta, int ply, int top
    ) noexcept nogil

    cdef inline int _cost(self, int square, bint threatened) noexcept nogil
    cdef inline int _late_move_reduction(self, int surprise, int rank, int depth) noexcept nogil
    cdef inline int _allowance(self, bint on_principal_variation, int ply) noexcept nogil
    cdef void _score_by_policy(self, int top, int end) noexcept nogil
    cdef inline void _add_history(self, int top, int end) noexcept nogil
