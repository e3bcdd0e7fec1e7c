cimport cython

from noughts.engine cimport scores
from noughts.engine.evaluation cimport threats
from noughts.engine.evaluation.pattern_board cimport PatternBoard
from noughts.engine.move_stack cimport MoveStack
from noughts.engine.node_counter cimport NodeCounter
from noughts.engine.transposition_table cimport TranspositionTable

cdef int _MOST_FOURS, _HISTORY_LIMIT, _LARGEST_HISTORY_REWARD, _LARGEST_HISTORY_PENALTY


cdef class LineSearch:
    cdef PatternBoard board
    cdef NodeCounter counter
    cdef TranspositionTable table
    cdef MoveStack stack
    cdef bint quiescence
    cdef int[::1] history

    @cython.locals(square=int, score=int)
    cpdef int score_move(self, int cell, int depth, int alpha, int beta) except? -99999

    cdef int _list_moves(self, int top) noexcept nogil

    cdef int _score_after(
        self, int square, int depth, int alpha, int beta, int ply, int top
    ) noexcept nogil

    @cython.locals(threatened=bint)
    cdef int _search(self, int depth, int alpha, int beta, int ply, int top) noexcept nogil

    cdef int _evaluate(self) noexcept nogil
    cdef int _score_at_horizon(self, int beta, int ply, int top) noexcept nogil

    cdef int _search_choice(
        self, bint threatened, int depth, int alpha, int beta, int ply, int top
    ) noexcept nogil

    cdef int _search_late_move(
        self, int square, int reduction, int depth, int alpha, int beta, int ply, int top
    ) noexcept nogil

    cdef void _update_history(self, int slot, int depth, bint caused_cut_off) noexcept nogil
    cdef int _continuous_fours(self, int fours_left, int last_four, int top) noexcept nogil
    cdef inline bint _has_winning_four(self) noexcept nogil
    cdef inline bint _has_building_four(self, int side) noexcept nogil
