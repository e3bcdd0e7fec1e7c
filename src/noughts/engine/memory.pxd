cimport cython

from noughts.engine cimport terms


@cython.final
cdef class Memory:
    cdef long long[::1] slots
    cdef long long mask
    cdef int move, depth, value, bounds

    cdef bint find(self, long long key) noexcept nogil

    @cython.locals(data=cython.longlong)
    cdef void put(self, long long key, int depth, int value, int bounds, int move) noexcept nogil

    @cython.locals(deep=bint)
    cdef int recall(self, long long key, int depth, int alpha, int beta, int ply) noexcept nogil
    cdef void note(
        self, long long key, int depth, int alpha, int beta, int ply, int value, int move
    ) noexcept nogil
