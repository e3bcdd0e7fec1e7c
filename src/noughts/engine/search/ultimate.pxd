cimport cython

from noughts.engine cimport scores
from noughts.engine.evaluation.ultimate_board cimport UltimateBoard
from noughts.engine.move_stack cimport MoveStack
from noughts.engine.node_counter cimport NodeCounter
from noughts.engine.transposition_table cimport TranspositionTable

cdef int _HASH_MOVE_SCORE, _HISTORY_LIMIT, _HISTORY_STEP_SHIFT
cdef int _REDUCTION_DEPTH, _ONE_PLY_REDUCTION_RANK, _TWO_PLY_REDUCTION_RANK


@cython.final
cdef class UltimateSearch:
    cdef UltimateBoard board
    cdef NodeCounter counter
    cdef TranspositionTable table
    cdef MoveStack stack
    cdef bint exhaustive
    cdef int[::1] history
    cdef int root_side
    cdef list root_moves

    @cython.locals(score=int)
    cpdef int score_move(self, int cell, int depth, int alpha, int beta) except? -99999

    cdef inline int _score_after(
        self, int cell, int side, int depth, int alpha, int beta, int ply
    ) noexcept nogil

    @cython.locals(best_score=int, score=int)
    cdef int _search(
        self, int target, int side, int depth, int alpha, int beta, int ply
    ) noexcept nogil

    cdef inline int _list_moves(self, int boards, int side, int hash_move, int top) noexcept nogil

    @cython.locals(was_full_search=bint)
    cdef inline int _search_move(
        self, int cell, int side, int rank, int depth, int alpha, int beta, int ply
    ) noexcept nogil

    cdef inline int _reduction(self, int rank, int depth) noexcept nogil
