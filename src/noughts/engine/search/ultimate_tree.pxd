cimport cython

cdef int _CERTAIN, _UNPROVEN, _DRAWN, _WON, _EXCLUDED
cdef int _TABLED_VISITS, _DOUBLING_FACTOR, _FIRST_PLAY_REDUCTION, _WORDS_PER_KEPT_VISIT
cdef long long _UNTRIED_AT_ROOT


@cython.final
cdef class UltimateTree:
    cdef int[::1] words, spare, scales
    cdef int end
    cdef readonly int most_nodes

    cpdef void clear(self) noexcept nogil
    cdef int count_children(self, int node) noexcept nogil
    cdef int child(self, int node, int index) noexcept nogil
    cdef int mean(self, int node) noexcept nogil
    cdef int visits(self, int node) noexcept nogil
    cdef int cell(self, int node) noexcept nogil
    cdef int proof(self, int node) noexcept nogil
    cdef bint is_expanded(self, int node) noexcept nogil
    cdef bint is_full(self) noexcept nogil
    cdef void add_child(self, int parent, int cell, int prior) noexcept nogil

    @cython.locals(best_urgency=cython.longlong, urgency=cython.longlong, child=int, best=int)
    cdef int most_urgent_child(self, int node) noexcept nogil

    @cython.locals(best_urgency=cython.longlong, urgency=cython.longlong, child=int, best=int)
    cdef int most_urgent_root_move(self, int[::1] bonuses) noexcept nogil

    @cython.locals(total=cython.longlong)
    cdef void add_value(self, int node, int value) noexcept nogil

    cdef int add_proof(self, int node, int proof) noexcept nogil

    @cython.locals(longest_loss=int, child=int, any_drawn=bint, any_unproven=bint)
    cdef int proof_from_children(self, int node) noexcept nogil

    @cython.locals(copied=int, end=int, word=int, has_room=bint)
    cpdef void keep_subtree(self, int node) noexcept nogil

    cdef inline long long _urgency(self, int child, long long scale, int first_play) noexcept nogil

    @cython.locals(factor=cython.longlong)
    cdef inline long long _exploration_scale(self, int node) noexcept nogil

    cdef inline bint _is_won(self, int node) noexcept nogil
    cdef inline int _prior(self, int node) noexcept nogil
    cdef inline int _first_child(self, int node) noexcept nogil
    cdef inline int _end_of_children(self, int node) noexcept nogil
