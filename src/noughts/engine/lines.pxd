cimport cython

from noughts.engine cimport terms
from noughts.engine.field cimport Field
from noughts.engine.memory cimport Memory
from noughts.engine.meter cimport Meter


@cython.final
cdef class LineSearch:
    cdef Field field
    cdef Meter meter
    cdef Memory memory
    cdef bint tactical
    cdef int[::1] stack, ranks, history, reductions

    @cython.locals(spot=int, value=int)
    cpdef int value(self, int cell, int depth, int alpha, int beta) except? -99999

    cdef int _gather(self, int top) noexcept nogil
    cdef int _after(self, int spot, int depth, int alpha, int beta, int ply, int top) noexcept nogil

    @cython.locals(threatened=bint, plies=int)
    cdef int _search(self, int depth, int alpha, int beta, int ply, int top) noexcept nogil

    @cython.locals(threatened=bint, safe=bint, best=int, value=int, less=int, next_depth=int)
    cdef int _try_moves(
        self, int depth, int alpha, int beta, int ply, int top, int tried
    ) noexcept nogil

    cdef void _learn(self, int move, int depth, bint good) noexcept nogil
    cdef int _pick(self, int start, int end) noexcept nogil
    cdef int _fours(self, int most, int last, int top) noexcept nogil
