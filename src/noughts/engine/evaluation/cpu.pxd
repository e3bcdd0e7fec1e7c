cdef extern from "noughts/engine/evaluation/cpu.h":
    bint has_avx2 "noughts_has_avx2" () noexcept nogil
