cimport cython

from noughts.engine.evaluation cimport threats
from noughts.engine.evaluation.pattern_board cimport PatternBoard
from noughts.engine.solver.threat_space_search cimport ThreatSpaceSearch

cdef int _COMPLETE_MOVES


cdef class RenjuThreatSearch(ThreatSpaceSearch):
    cpdef bint wins_after(self, int cell, bint mover_attacks, int moves) except -1

    @cython.locals(won=bint)
    cpdef bint forces_win(self, PatternBoard board, bint mover_attacks, int moves) except -1

    cdef bint _some_attack_wins(self, int moves, int top) noexcept nogil
    cdef int _list_attacks(self, int moves, int top) noexcept nogil
    cdef bint _every_defence_fails(self, int moves, int top) noexcept nogil
