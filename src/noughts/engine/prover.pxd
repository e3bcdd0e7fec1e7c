cimport cython

from noughts.engine cimport bits
from noughts.engine.bits cimport u64
from noughts.engine.meter cimport Meter
from noughts.engine.survey cimport Survey
from noughts.engine.table cimport Table


@cython.final
cdef class Prover:
    cdef u64 board
    cdef bint misere
    cdef Survey survey
    cdef Table table
    cdef unsigned char[::1] order
    cdef Meter meter

    @cython.locals(won=bint)
    cpdef bint wins(self, u64 attacker, u64 defender, bint attacker_to_move, int moves) except -1

    @cython.locals(free=u64, choices=u64, threats=u64, won=bint)
    @cython.locals(known=int, row=int, left=int, index=int)
    cdef bint _attack(self, u64 attacker, u64 defender, int moves) noexcept nogil

    @cython.locals(free=u64, choices=u64, threats=u64, row=int, left=int, index=int)
    cdef bint _defend(self, u64 attacker, u64 defender, int moves) noexcept nogil

    @cython.locals(count=int, cell=int)
    cdef int _put_in_order(self, u64 choices, int row) noexcept nogil
