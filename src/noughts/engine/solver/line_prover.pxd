cimport cython

from noughts.engine cimport bits
from noughts.engine.bits cimport u64
from noughts.engine.node_counter cimport NodeCounter
from noughts.engine.solver.live_lines cimport LiveLines
from noughts.engine.solver.symmetric_table cimport SymmetricTable


@cython.final
cdef class LineProver:
    cdef u64 board_mask
    cdef bint misere
    cdef LiveLines lines
    cdef SymmetricTable table
    cdef unsigned char[::1] move_lists
    cdef NodeCounter counter

    @cython.locals(won=bint)
    cdef bint _prove(self, u64 attacker, u64 defender, bint attacker_to_move, int moves) except -1

    @cython.locals(free=u64, choices=u64, blocks=u64, move=u64, won=bint)
    @cython.locals(free_count=int, stored=int, start=int, moves_left=int, index=int)
    cdef bint _some_attack_wins(self, u64 attacker, u64 defender, int moves) noexcept nogil

    @cython.locals(free=u64, choices=u64, blocks=u64, move=u64)
    @cython.locals(free_count=int, start=int, moves_left=int, index=int)
    cdef bint _every_defence_fails(self, u64 attacker, u64 defender, int moves) noexcept nogil

    @cython.locals(cell=int)
    cdef int _list_moves(self, u64 choices, int end) noexcept nogil


cdef bint _has_several(u64 cells) noexcept nogil
