cimport cython

from noughts.engine cimport terms
from noughts.engine.field cimport Field
from noughts.engine.memory cimport Memory
from noughts.engine.meter cimport Meter


@cython.final
cdef class ThreatSearch:
    cdef Field field
    cdef Meter meter
    cdef Memory memory
    cdef int[::1] stack

    @cython.locals(spot=int, won=bint)
    cpdef bint wins(self, int cell, bint mover, int moves, int quiet) except -1

    @cython.locals(won=bint)
    cdef bint _attack(self, int moves, int quiet, int top) noexcept nogil

    cdef bint _defend(self, int moves, int quiet, int top) noexcept nogil
    cdef int _pick(self, int start, int end) noexcept nogil
