cimport cython

from noughts.engine.evaluation cimport cpu, ultimate_avx2
from noughts.engine.evaluation.ultimate_features cimport SmallBoardFeatures
from noughts.engine.evaluation.ultimate_position cimport UltimatePosition

cdef int _FEATURES_PER_BOARD, _BIAS_ROW, _HIDDEN_UNITS, _VALUE_OUTPUT
cdef int _LARGEST_FACTOR, _LARGEST_ACTIVATION, _PARTS, _TARGET_PART, _SLOT_BITS
cdef long long _HASH_MULTIPLIER


@cython.final
cdef class UltimateNetwork:
    cdef readonly bint vectors
    cdef int width, activation_count
    cdef short[::1] feature_weights, cache
    cdef signed char[::1] hidden_weights, output_weights, activations
    cdef int[::1] hidden_biases, output_biases, rows, cache_keys, slots
    cdef SmallBoardFeatures features

    cpdef int evaluate(self, UltimatePosition position) noexcept nogil
    cpdef int move_logit(self, int cell) noexcept nogil

    @cython.locals(key=int, hashed=cython.longlong, slot=int, count=int)
    cdef void _find_part(self, int part, int board, int own, int theirs) noexcept nogil

    @cython.locals(total=int)
    cdef void _sum_rows(self, int start, int count) noexcept nogil

    cdef void _multiply_halves(self) noexcept nogil

    @cython.locals(total=int)
    cdef inline int _factor(self, int unit) noexcept nogil

    @cython.locals(total=int, row=Py_ssize_t, index=Py_ssize_t)
    cdef void _hidden_layer(self, int start, int count, int first_weight, int first_bias) noexcept nogil

    @cython.locals(total=int, row=Py_ssize_t, index=Py_ssize_t)
    cdef inline int _output(self, int unit) noexcept nogil

    cdef inline int _in_16_bits(self, int total) noexcept nogil
