cimport cython

from noughts.engine cimport bits
from noughts.engine.evaluation.ultimate_network cimport UltimateNetwork
from noughts.engine.evaluation.ultimate_position cimport UltimatePosition
from noughts.engine.node_counter cimport NodeCounter
from noughts.engine.search.ultimate_tree cimport UltimateTree

cdef int _CERTAIN, _WHOLE_PRIOR, _UNPROVEN, _DRAWN, _WON, _OUTPUT_STEP, _MOST_STEPS


@cython.final
cdef class UltimatePuct:
    cdef NodeCounter counter
    cdef UltimateNetwork network
    cdef UltimateTree tree
    cdef UltimatePosition root, position
    cdef int[::1] shares, weights, path, cells, policy, bonuses

    cdef void clear_tree(self) noexcept nogil

    @cython.locals(still_open=bint)
    cpdef bint simulate(self, int count, bonuses) except -1

    cdef bint _simulate(self, int count) noexcept nogil

    @cython.locals(depth=int)
    cdef inline int _descend(self, int node) noexcept nogil

    @cython.locals(value=int)
    cdef inline void _back_up(self, int depth) noexcept nogil

    cdef inline int _plain_proof(self) noexcept nogil

    @cython.locals(total=int, steps=int, index=int)
    cdef int _expand(self, int node) noexcept nogil

    @cython.locals(count=int)
    cdef inline int _list_moves(self) noexcept nogil
