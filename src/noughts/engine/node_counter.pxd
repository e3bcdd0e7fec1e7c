cimport cython


@cython.final
cdef class NodeCounter:
    cdef bint stopped
    cdef int batch_size, left_in_batch
    cdef object budget, error

    cdef bint count_node(self) noexcept nogil
    cpdef raise_if_stopped(self)
    cdef void _spend_batch(self) noexcept with gil
