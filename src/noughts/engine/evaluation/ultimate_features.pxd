cimport cython

from noughts.engine cimport bits

cdef int _MARKS, _TAKING, _THREATENING, _MARKS_NEEDED, _FEW_FREE, _WON, _LOST, _DRAWN
cdef int _TARGET, _TARGET_FREE, _TARGET_TAKING, _ALL_NINE, _NO_LINE_LEFT, _MOST_FEW_FREE


@cython.final
cdef class SmallBoardFeatures:
    cdef int[::1] lines
    cdef readonly int[::1] listed
    cdef int count

    cpdef int list_board(self, int own, int theirs) noexcept nogil
    cpdef int list_target(self, int own, int theirs) noexcept nogil
    cdef int _marks_needed(self, int marks, int blockers) noexcept nogil
    cdef int _missing(self, int marks, int blockers, int needed) noexcept nogil
    cdef inline void _add_places(self, int first_feature, int places) noexcept nogil
    cdef inline void _add(self, int feature) noexcept nogil
