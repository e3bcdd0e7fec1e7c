cimport cython

from noughts.engine cimport bits

cdef int _ALL_NINE


@cython.final
cdef class UltimatePosition:
    cdef int[::1] completions, marks
    cdef int side, won_by_mover, won_by_opponent, closed, playable, target

    cdef void copy_from(self, UltimatePosition other) noexcept nogil
    cdef void play(self, unsigned int cell) noexcept nogil
    cdef int own_marks(self, int board) noexcept nogil
    cdef int their_marks(self, int board) noexcept nogil
    cdef int free_places(self, int board) noexcept nogil
    cdef bint is_lost(self) noexcept nogil
    cdef bint can_win_at_once(self) noexcept nogil
    cdef bint is_dead_draw(self) noexcept nogil
    cdef inline bint _has_line(self, int marks) noexcept nogil
    cdef inline void _add_mark(self, int side, unsigned int cell) noexcept nogil
