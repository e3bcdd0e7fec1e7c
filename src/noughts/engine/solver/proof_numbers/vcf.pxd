cimport cython

from noughts.engine.evaluation.pattern_board cimport PatternBoard
from noughts.engine.node_counter cimport NodeCounter

cdef int _MOST_FOURS, _QUICK_NODES, _QUICK_IDLE_FOURS, _THOROUGH_NODES, _FAILURE_SLOTS
cdef int _FREE, _NO_BLOCK, _SEVERAL_BLOCKS


@cython.final
cdef class VcfSearch:
    cdef PatternBoard referee
    cdef NodeCounter counter
    cdef int line_length, line_count, cell_count
    cdef int attacker, most_idle_fours, nodes_left, win_length
    cdef bint has_overlines
    cdef long long key
    cdef int[::1] squares, line_cells, lines_through, first_slots, overline_cells, tallies
    cdef int[::1] pair_lines, pair_cells, partners, path, win
    cdef unsigned char[::1] owners, in_zone
    cdef long long[::1] zobrist_keys, failures

    cdef void count_with(self, NodeCounter counter) noexcept
    cdef void place(self, int cell, int side) noexcept nogil
    cdef void remove(self, int cell, int side) noexcept nogil
    cdef bint find(self, int attacker) noexcept nogil
    cdef bint find_after(self, int defence, int attacker) noexcept nogil
    cdef bint find_thoroughly(self, int attacker) except -1
    cdef list shortest_win(self)
    cdef void mark_zone(self) noexcept nogil

    cdef bint _search(self, int most_fours, int most_nodes) noexcept nogil
    cdef bint _wins(self, int top, int end, int block, int ply, int fours, int idle) noexcept nogil

    @cython.locals(won=bint)
    cdef inline bint _wins_after_four(
        self, int top, int end, int ply, int fours, int idle
    ) noexcept nogil

    @cython.locals(won=bint)
    cdef inline bint _has_double_four(self, int top, int end, int block, int ply) noexcept nogil

    cdef bint _accept_win(self, int length) noexcept nogil
    cdef inline bint _has_failed(self, long long key, int fours) noexcept nogil
    cdef inline void _store_failure(self, int fours) noexcept nogil
    cdef inline int _failure_slot(self, long long key) noexcept nogil

    cdef inline int _add_pair(self, int line, int end) noexcept nogil
    cdef inline int _add_pairs_through(self, int cell, int end) noexcept nogil
    cdef inline int _copy_unbroken_pairs(self, int top, int end) noexcept nogil
    cdef inline int _add_block(self, int line, int block) noexcept nogil
    cdef inline int _block_after(self, int reply) noexcept nogil
    cdef inline void _mark_defenders_pair(self, int line) noexcept nogil

    cdef inline void _add_to_tallies(self, int cell, int side, int change) noexcept nogil
    cdef inline long long _key_of(self, int cell, int side) noexcept nogil
    cdef inline int _tally_of(self, int side, int missing) noexcept nogil
    cdef inline bint _is_too_long(self, int line, int side) noexcept nogil
    cdef inline int _first_free_cell(self, int line) noexcept nogil


@cython.locals(passes=bint)
cdef bint _has_foul(PatternBoard referee, VcfSearch search, int length) noexcept nogil
