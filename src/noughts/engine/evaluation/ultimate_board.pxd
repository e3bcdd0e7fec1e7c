cimport cython

from noughts.engine cimport bits
from noughts.engine.move_stack cimport MoveStack

cdef int _ALL_NINE, _CHANCE_BITS, _PROSPECTS_SHIFT, _PROSPECTS_OF_A_DRAW
cdef int _MOVER_WEIGHT, _FREE_CHOICE_WEIGHT, _OPPONENT_WEIGHT
cdef int _FREE_CHOICE_PENALTY, _WINNABLE_TARGET_PENALTY, _FIRST_TARGET_KEY


@cython.final
cdef class UltimateBoard:
    cdef int[::1] completions, ternary, chance_table, marks, chances, won
    cdef long long[::1] zobrist_keys
    cdef long long marks_key
    cdef int closed

    cdef void toggle(self, int cell, int side) noexcept nogil
    cdef long long key(self, int target) noexcept nogil
    cdef int playable_boards(self, int target) noexcept nogil
    cdef int winning_places(self, int board, int side) noexcept nogil
    cdef bint can_win_at_once(self, int boards, int side) noexcept nogil
    cdef int list_moves(self, int boards, int side, MoveStack stack, int end) noexcept nogil
    cdef int evaluate(self, int target, int side) noexcept nogil
    cdef inline int ordering_score(self, int board, int place, int side) noexcept nogil
    cdef inline int attack_score(self, int board, int place, int side) noexcept nogil
    cdef inline void _update(self, int board) noexcept nogil
    cdef inline bint _is_closed(self, int board) noexcept nogil
    cdef inline int _free_places(self, int board) noexcept nogil
    cdef inline int _taking_places(self, int board, int side) noexcept nogil
    cdef inline int _prospects(self, int side) noexcept nogil
    cdef inline int _line_value(self, int start, int step) noexcept nogil
