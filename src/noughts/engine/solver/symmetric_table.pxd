cimport cython

from noughts.engine cimport bits
from noughts.engine.bits cimport u64

cdef int _MOST_MARKS_MIRRORED


@cython.final
cdef class SymmetricTable:
    cdef u64 index_mask, canonical_attacker, canonical_defender
    cdef u64[::1] attackers, defenders
    cdef unsigned char[::1] enough_moves, too_few_moves, images
    cdef int symmetry_count, cell_count

    @cython.locals(slot=u64)
    cdef int probe(self, u64 attacker, u64 defender, int moves) noexcept nogil

    @cython.locals(slot=u64)
    cdef void store(self, u64 attacker, u64 defender, int moves, bint won) noexcept nogil

    cdef inline bint _holds_position(self, u64 slot) noexcept nogil

    @cython.locals(symmetry=int, attacker_image=u64, defender_image=u64)
    @cython.locals(hashed=u64, attacker_factor=u64, defender_factor=u64)
    cdef u64 _find_slot(self, u64 attacker, u64 defender) noexcept nogil

    @cython.locals(image=u64)
    cdef u64 _mirror(self, u64 marks, int symmetry) noexcept nogil
