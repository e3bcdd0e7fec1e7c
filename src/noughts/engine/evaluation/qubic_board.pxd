cimport cython

from noughts.engine.evaluation.pattern_board cimport PatternBoard
from noughts.engine.move_stack cimport MoveStack


@cython.final
cdef class QubicBoard(PatternBoard):
    cdef int[::1] line_squares, lines_through, mark_counts

    cdef void _change_mark_counts(self, int square, int side, int change) noexcept nogil
    cdef inline int _code_share(self, int line, int side) noexcept nogil
    cdef inline void _add_to_codes(self, int line, int side, int change) noexcept nogil
