cimport cython

from noughts.engine cimport bits
from noughts.engine.bits cimport u64

cdef int _LONGEST_LINE, _MAKER_LINE_WEIGHT, _BREAKER_LINE_WEIGHT, _PAIRED_LINE_REWARD


@cython.final
cdef class LiveLines:
    cdef u64[::1] line_masks, overline_masks, missing, pairs, common_cells
    cdef int[::1] degrees, ordering_scores
    cdef int line_count, maker_count, live_count
    cdef bint misere, has_overlines
    cdef u64 maker_completions, breaker_completions

    cdef void scan(self, u64 maker, int maker_moves, u64 breaker, int breaker_moves) noexcept nogil

    @cython.locals(completions=u64, index=int, missing=u64)
    cdef u64 _add_lines(self, u64 own, u64 theirs, int moves) noexcept nogil

    @cython.locals(potential=int, index=int)
    cdef bint has_low_potential(self) noexcept nogil

    @cython.locals(cells=u64, paired_cells=u64, missing=u64, pair=u64)
    @cython.locals(index=int, size=int, pair_count=int)
    cdef bint has_pairing(self) noexcept nogil

    @cython.locals(index=int)
    cdef void _count_degrees(self, u64 cells) noexcept nogil

    @cython.locals(index=int)
    cdef bint _holds_pair(self, u64 cells, int pair_count) noexcept nogil

    @cython.locals(best_pair=u64, partners=u64, pair=u64)
    @cython.locals(best_score=int, score=int, first=int, second=int, index=int)
    cdef u64 _best_pair(self, u64 cells) noexcept nogil

    @cython.locals(kept=u64, on_all_its_lines=u64, cell=int)
    cdef u64 undominated(self, u64 cells) noexcept nogil

    @cython.locals(remaining=u64, missing=u64, cell=int, index=int, weight=int)
    cdef void _score_cells(self, u64 cells) noexcept nogil

    @cython.locals(best=int, cell=int)
    cdef int most_promising(self, u64 cells) noexcept nogil
