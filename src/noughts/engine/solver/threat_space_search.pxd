cimport cython

from noughts.engine.evaluation cimport threats
from noughts.engine.evaluation.pattern_board cimport PatternBoard
from noughts.engine.move_stack cimport MoveStack
from noughts.engine.node_counter cimport NodeCounter
from noughts.engine.transposition_table cimport TranspositionTable


cdef class ThreatSpaceSearch:
    cdef PatternBoard board
    cdef NodeCounter counter
    cdef TranspositionTable table
    cdef MoveStack stack
    cdef bint tries_every_move

    @cython.locals(square=int, won=bint)
    cpdef bint wins_after(self, int cell, bint mover_attacks, int moves) except -1

    cdef bint _some_attack_wins(self, int moves, int top) noexcept nogil

    @cython.locals(won=bint)
    cdef bint _search_attacks(self, int moves, int top) noexcept nogil

    cdef int _list_attacks(self, int moves, int top) noexcept nogil
    cdef bint _every_defence_fails(self, int moves, int top) noexcept nogil
    cdef bint _listed_defences_fail(self, int moves, int top, int end) noexcept nogil
    cdef inline void _score_for_ordering(self, int top, int end) noexcept nogil
