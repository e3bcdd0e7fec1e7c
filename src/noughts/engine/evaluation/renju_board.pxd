cimport cython

from noughts.engine cimport bits
from noughts.engine.bits cimport u64
from noughts.engine.evaluation cimport threats
from noughts.engine.evaluation.flat_board cimport FlatBoard

cdef int _OPEN_3, _WIDE_3, _CLOSED_4, _OPEN_4, _WHOLE_LINE
cdef int _ALLOWED, _FIVE, _FORBIDDEN, _REACH, _GROUP


@cython.final
cdef class RenjuBoard(FlatBoard):
    cdef short[::1] forbidden_log
    cdef int forbidden_log_end

    @cython.locals(found=u64, count=int)
    cdef void _log_forbidden_squares(self) noexcept nogil

    cdef void _forbid_logged(self) noexcept nogil

    @cython.locals(code=int)
    cdef void _allow_all(self) noexcept nogil

    cdef int _judge(self, int square) noexcept nogil
    cdef bint _is_real_three(self, int square, int direction) noexcept nogil
    cdef bint _may_straighten(self, int square, int direction) noexcept nogil
    cdef inline bint _is_straight_four(self, int square, int direction) noexcept nogil
    cdef inline int _apparent_threes(self, int square) noexcept nogil
    cdef inline bint _is_apparent_three(self, int square, int direction) noexcept nogil
    cdef inline int _x_shape(self, int square, int direction) noexcept nogil
    cdef inline int _adjacent_marks(self, int window) noexcept nogil

    @cython.locals(trapped=bint)
    cdef bint _traps(self, int four, int block, int direction) noexcept nogil

    cdef bint _x_keeps_a_move(self) noexcept nogil
