cimport cython

from noughts.engine cimport scores

cdef int _AT_LEAST, _AT_MOST, _EXACT


@cython.final
cdef class TranspositionTable:
    cdef long long[::1] words
    cdef long long index_mask, salt
    cdef int move, depth, bound, score

    @cython.locals(table=TranspositionTable)
    cpdef TranspositionTable shared(self, long long salt=*)

    cdef bint find(self, long long key) noexcept nogil

    @cython.locals(deep_enough=bint)
    cdef int probe(self, long long key, int depth, int alpha, int beta, int ply) noexcept nogil

    cdef bint has_lower_bound(self, int depth) noexcept nogil

    cdef void store(
        self, long long key, int depth, int alpha, int beta, int ply, int score, int move
    ) noexcept nogil

    cdef void store_exact(self, long long key, int depth, int score) noexcept nogil

    @cython.locals(positive_score=cython.longlong, packed=cython.longlong)
    cdef inline void _write(
        self, long long key, int depth, int score, int bound, int move
    ) noexcept nogil
