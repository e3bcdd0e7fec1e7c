cimport cython

from noughts.engine cimport bits
from noughts.engine.bits cimport u64


@cython.final
cdef class Survey:
    cdef u64[::1] masks, flanks, needs, shared, partners
    cdef int[::1] weights
    cdef int line_count, maker_count, need_count, potential
    cdef bint misere, exact
    cdef u64 maker_finishes, other_finishes

    @cython.locals(index=int)
    cdef void look(self, u64 maker, int maker_moves, u64 other, int other_moves) noexcept nogil

    @cython.locals(finishes=u64, index=int, need=u64)
    cdef u64 _gather(self, u64 own, u64 theirs, int moves) noexcept nogil

    cdef bint too_faint(self) noexcept nogil

    @cython.locals(covered=u64, rest=u64, used=u64, need=u64, pair=u64)
    @cython.locals(index=int, size=int, pair_count=int)
    cdef bint paired(self) noexcept nogil

    @cython.locals(index=int)
    cdef bint _holds_pair(self, u64 need, int pair_count) noexcept nogil

    @cython.locals(best=u64, rest=u64, pair=u64)
    @cython.locals(best_worth=int, worth=int, first=int, second=int, index=int)
    cdef u64 _best_pair(self, u64 cells) noexcept nogil

    @cython.locals(rest=u64, need=u64, kept=u64, wider=u64, cell=int, index=int, weight=int)
    cdef u64 candidates(self, u64 cells) noexcept nogil

    @cython.locals(best=int, cell=int)
    cdef int heaviest(self, u64 cells) noexcept nogil
