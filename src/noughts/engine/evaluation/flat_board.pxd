cimport cython

from noughts.engine.evaluation.pattern_board cimport PatternBoard
from noughts.engine.move_stack cimport MoveStack

cdef int _CLOSED_4, _RAY_BITS, _START_OF_MOVE


cdef class FlatBoard(PatternBoard):
    cdef int reach, undo_log_end
    cdef int[::1] steps, windows, shape_pairs, undo_log
    cdef unsigned char[::1] shape_table, shape_pair_cache, differences_in_line

    cdef inline bint _makes_four(self, int square, int side, int direction) noexcept nogil

    @cython.locals(square=int, offset=int, direction=int, distance=int, window=int)
    cdef void _add_walls(self)

    cdef inline void _toggle_in_windows(
        self, int square, int side, bint update_shapes
    ) noexcept nogil

    cdef inline void _update_shapes(self, int index) noexcept nogil
    cdef inline void _set_shape_pair(self, int index, int pair) noexcept nogil
    cdef inline int _shape_pair_of(self, int window) noexcept nogil
    cdef int _compute_shape_pair(self, int window) noexcept nogil
    cdef int _ray(self, int own, int theirs) noexcept nogil
