cimport cython

from noughts.engine cimport bits
from noughts.engine.bits cimport u64
from noughts.engine.evaluation cimport cpu, line_network_avx2
from noughts.engine.evaluation.flat_board cimport FlatBoard
from noughts.engine.move_stack cimport MoveStack

cdef int _FIRST_DIAGONAL_ROW, _FIRST_SHAPE_ROW, _TAKEN_ROW, _CHANNELS, _HIDDEN
cdef int _LARGEST_FEATURE, _LARGEST_TOTAL, _LARGEST_HIDDEN
cdef int _FIRST_SHIFT, _LATER_SHIFT, _LARGEST_ESTIMATE


@cython.final
cdef class LineNetwork:
    cdef FlatBoard board
    cdef readonly bint uses_vectors
    cdef int change_count
    cdef signed char[::1] embeddings
    cdef unsigned short[::1] codes_by_window, rows
    cdef short[::1] first_weights, second_weights, value_weights, context_weights
    cdef short[::1] filters, policy_weights
    cdef short[::1] features, clipped_totals, first_outputs, second_outputs, context
    cdef int[::1] first_biases, second_biases, value_biases, context_biases
    cdef int[::1] heads, totals, changed_slots
    cdef u64[::1] seen_marks

    cpdef int evaluate(self) noexcept nogil
    cdef void score_moves(self, MoveStack stack, int start, int end) noexcept nogil
    cdef inline int _as_score(self, int log_odds) noexcept nogil

    @cython.locals(square=int)
    cdef void _read_empty_board(self)

    @cython.locals(changed=u64, marks=u64)
    cdef void _follow_board(self) noexcept nogil

    @cython.locals(direction=int, distance=int)
    cdef inline void _read_lines_through(self, int square, int side) noexcept nogil

    @cython.locals(line_row=int, shape_row=int)
    cdef inline void _read_line(self, int square, int direction, int side) noexcept nogil

    cdef inline void _note_change(self, int slot) noexcept nogil

    @cython.locals(feature=int)
    cdef void _update_features(self, int side) noexcept nogil

    cdef void _run_first_layer(self, int head) noexcept nogil

    cdef inline void _run_later_layer(
        self, short[::1] weights, int[::1] biases, int head, short[::1] outputs
    ) noexcept nogil

    @cython.locals(count=int)
    cdef inline void _run_dense_layer(
        self,
        short[::1] inputs,
        short[::1] weights,
        int[::1] biases,
        int head,
        int shift,
        short[::1] outputs,
    ) noexcept nogil

    @cython.locals(logit=int, total=int)
    cdef inline int _logit(self, int slot, int head) noexcept nogil

    cdef inline int _left_and_right(self, int index) noexcept nogil
    cdef inline int _filtered(self, int features, int filter_index) noexcept nogil
