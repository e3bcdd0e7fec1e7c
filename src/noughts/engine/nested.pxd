cimport cython

from noughts.engine cimport bits, terms
from noughts.engine.memory cimport Memory
from noughts.engine.meter cimport Meter


@cython.final
cdef class NestedSearch:
    cdef Meter meter
    cdef Memory memory
    cdef bint exact
    cdef int[::1] finishes, thirds, chances, marks, odds, won, stack, ranks, history
    cdef long long[::1] keys
    cdef long long key
    cdef int closed, turn
    cdef list playable

    @cython.locals(value=int)
    cpdef int value(self, int cell, int depth, int alpha, int beta) except? -99999

    cdef void _toggle(self, int cell, int side) noexcept nogil
    cdef void _assess(self, int board) noexcept nogil
    cdef int _free(self, int board) noexcept nogil
    cdef int _winning_cells(self, int board, int side) noexcept nogil
    cdef int _prospects(self, int side) noexcept nogil
    cdef int _gain(self, int cell, int side) noexcept nogil
    cdef int _promise(self, int cell, int side) noexcept nogil
    cdef int _after(self, int cell, int side, int depth, int alpha, int beta, int ply) noexcept nogil

    @cython.locals(best=int, value=int, less=int, boards=int)
    cdef int _search(
        self, int target, int side, int depth, int alpha, int beta, int ply
    ) noexcept nogil

    cdef int _estimate(self, int side, int anywhere) noexcept nogil
    cdef int _gather(self, int boards, int side, int end, int first) noexcept nogil
    cdef int _pick(self, int start, int end) noexcept nogil
