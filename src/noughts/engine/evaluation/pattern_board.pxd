cimport cython

from noughts.engine cimport bits
from noughts.engine.bits cimport u64
from noughts.engine.evaluation cimport threats
from noughts.engine.move_stack cimport MoveStack

cdef int _VALUE_SHIFT, _LARGEST_ESTIMATE, _ATTACK_SCORE_PER_THREAT


cdef class PatternBoard:
    cdef readonly list squares
    cdef readonly dict cells_by_square
    cdef readonly unsigned short[::1] patterns
    cdef readonly int turn
    cdef int square_count, set_words, free_count, forbidden_count
    cdef unsigned short[::1] pattern_by_code, pattern_codes
    cdef unsigned char[::1] threat_by_pattern, is_free
    cdef int[::1] to_move_values, waiting_values, attack_scores, defence_scores
    cdef int[::1] threat_counts, to_move_totals, waiting_totals
    cdef u64[::1] threat_sets, mark_sets, forbidden_set
    cdef long long[::1] zobrist_keys
    cdef long long key

    cdef void add_mark(self, int square, int side) noexcept nogil
    cdef void remove_mark(self, int square, int side) noexcept nogil
    cdef int list_blocks(self, int square, int side, MoveStack stack, int end) noexcept nogil
    cdef bint in_line(self, int square, int other) noexcept nogil
    cdef bint is_plain_open_four(self, int square, int side) noexcept nogil
    cdef int find_unblockable_four(self) noexcept nogil

    cdef inline bint has_move(self) noexcept nogil
    cdef inline bint is_forbidden(self, int square) noexcept nogil
    cdef inline void play(self, int square) noexcept nogil
    cdef inline void undo(self, int square) noexcept nogil
    cdef inline void _toggle_mark(self, int square) noexcept nogil
    cdef inline void null_move(self) noexcept nogil
    cdef inline void set_pattern_code(self, int square, int side, int code) noexcept nogil

    @cython.locals(bit=u64)
    cdef inline void set_pattern(self, int square, int side, int new) noexcept nogil

    cdef inline int threat_at(self, int square, int side) noexcept nogil
    cdef inline int count_threats(self, int side, int threat) noexcept nogil
    cdef inline int find_threat(self, int side, int threat) noexcept nogil

    @cython.locals(found=u64, threat=int)
    cdef inline int list_threats(
        self, int least_own, int least_theirs, MoveStack stack, int end
    ) noexcept nogil

    cdef inline int list_free_squares(self, MoveStack stack, int end) noexcept nogil
    cdef inline int list_defences(self, MoveStack stack, int end) noexcept nogil
    cdef inline int evaluate(self) noexcept nogil
    cdef inline int ordering_score(self, int square) noexcept nogil
    cdef inline int attack_score(self, int square) noexcept nogil
