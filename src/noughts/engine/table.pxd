cimport cython

from noughts.engine cimport bits
from noughts.engine.bits cimport u64


@cython.final
cdef class Table:
    cdef u64 slots, attacker, defender
    cdef u64[::1] attackers, defenders
    cdef unsigned char[::1] enough, too_few, images
    cdef int image_count, cells, mirrored

    @cython.locals(slot=u64)
    cdef int recall(self, u64 attacker, u64 defender, int moves) noexcept nogil

    @cython.locals(slot=u64)
    cdef void remember(self, u64 attacker, u64 defender, int moves, bint wins) noexcept nogil

    @cython.locals(image=int, first=u64, second=u64, mixed=u64, stir=u64, shake=u64)
    cdef u64 _find(self, u64 attacker, u64 defender) noexcept nogil

    @cython.locals(mirrored=u64)
    cdef u64 _mirror(self, u64 marks, int image) noexcept nogil
