cimport cython

from noughts.engine.evaluation cimport threats
from noughts.engine.evaluation.pattern_board cimport PatternBoard
from noughts.engine.move_stack cimport MoveStack
from noughts.engine.node_counter cimport NodeCounter
from noughts.engine.solver.proof_numbers.symmetric_keys cimport SymmetricKeys
from noughts.engine.solver.proof_numbers.table cimport ProofTable
from noughts.engine.solver.proof_numbers.vcf cimport VcfSearch

ctypedef long long i64

cdef i64 _PROVEN, _HOPELESS, _UNSEEN, _NEW_ATTACK, _NEW_DEFENCE
cdef int _MOST_ATTACKS, _COST_PER_MOVE, _PERCENT_PER_RANK, _SWITCH_PERCENT


@cython.final
cdef class ProofNumberSearch:
    cdef PatternBoard board
    cdef NodeCounter counter
    cdef ProofTable table
    cdef VcfSearch vcf
    cdef SymmetricKeys keys
    cdef MoveStack stack
    cdef bint has_fouls
    cdef int attacker, last_top
    cdef i64 visits
    cdef int[::1] squares, cells
    cdef i64[::1] child_keys, child_numbers

    @cython.locals(number=i64)
    cpdef int proof_number(self, int attacker, int threshold) except -1

    @cython.locals(best=int, index=int, least_cost=i64, second_cost=i64)
    cdef i64 _attack(self, i64 threshold, int top) noexcept nogil

    cdef int _list_attacks(self, int top) noexcept nogil

    @cython.locals(must_block=bint, is_threat=bint)
    cdef i64 _defend(self, i64 threshold, bint is_new, int top) noexcept nogil

    cdef int _list_defences(self, bint is_threat, int top) noexcept nogil

    @cython.locals(total=i64, hardest=int, unseen=int, index=int)
    cdef i64 _refute(self, i64 threshold, int top, int end) noexcept nogil

    cdef void _look_for_vcf(self, int index, int end) noexcept nogil

    cdef int _prepare_children(self, int top, int end, int most) noexcept nogil
    cdef inline int _ordering_score(self, int square) noexcept nogil
    cdef inline bint _is_listed(self, i64 key, int top, int end) noexcept nogil
    cdef void _visit(self, int index, i64 threshold, int top) noexcept nogil
    cdef inline void _record(self, int index, i64 number, i64 work) noexcept nogil
    cdef void _play(self, int cell) noexcept nogil
    cdef void _undo(self, int cell) noexcept nogil

    cdef list _winning_moves(self)
    cdef list _proven_attacks(self)

    @cython.locals(most_work=i64)
    cdef int _hardest_defence(self) noexcept nogil


cdef i64 _cost_of_attack(i64 number, int rank) noexcept nogil
cdef i64 _number_that_costs(i64 cost, int rank) noexcept nogil
