cimport cython

cdef int _MOST_MARKS_MIRRORED


@cython.final
cdef class SymmetricKeys:
    cdef int symmetry_count, mark_count
    cdef long long[::1] mark_keys, image_keys

    cdef void place(self, int cell, int side) noexcept nogil
    cdef void remove(self, int cell, int side) noexcept nogil
    cdef bint mirrors_next_move(self) noexcept nogil
    cdef long long key_after(self, int cell, int side) noexcept nogil
    cdef inline void _toggle(self, int cell, int side) noexcept nogil
    cdef inline int _image_count(self) noexcept nogil
