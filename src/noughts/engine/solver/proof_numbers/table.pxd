cimport cython

cdef int _BUCKET_WORDS, _NUMBER_BITS
cdef long long _MOST_WORK


@cython.final
cdef class ProofTable:
    cdef long long[::1] words
    cdef long long bucket_mask, proof_number, work

    cdef bint find(self, long long key) noexcept nogil
    cdef void store(self, long long key, long long proof_number, long long work) noexcept nogil
    cdef inline long long _slot_for(self, long long key) noexcept nogil
