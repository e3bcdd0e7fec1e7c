cimport cython


@cython.final
cdef class NetworkSettings:
    cdef public int quiet_cost, three_cost, four_cost, defence_cost, surprise_reduction
    cdef public int deep_surprise_reduction, rank_reduction, reduction_allowance
    cdef public int principal_allowance, threat_allowance, improving_allowance, pruning_slack
    cdef public int threatened_pruning_slack, root_pruning_slack, history_weight
    cdef public int no_hash_move_reduction, razoring_margin, razoring_margin_per_ply
    cdef public int futility_margin, futility_margin_per_ply, null_move_margin
    cdef public int null_move_reduction, singular_margin, singular_extension
