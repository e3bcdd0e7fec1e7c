cimport cython


@cython.final
cdef class Meter:
    cdef bint stopped
    cdef int granted, left
    cdef object budget, error

    cdef bint tick(self) noexcept nogil
    cpdef settle(self)
    cdef void _report(self) noexcept with gil
