cimport cython


@cython.final
cdef class MoveStack:
    cdef int[::1] moves, ordering_scores

    cdef int best_score(self, int start, int end) noexcept nogil
    cdef int pop_best(self, int start, int end) noexcept nogil
