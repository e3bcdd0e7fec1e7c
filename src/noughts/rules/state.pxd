from noughts.rules cimport masks


cpdef other_side(side)


cdef class Rules:
    cdef readonly tuple cell_names
    cdef public dict cells_by_name

    cpdef State place(self, State state, int cell)


cdef class State:
    cdef readonly Rules game
    cdef readonly object x, o, turn, legal_mask, outcome, last_move

    cpdef owner(self, int cell)
    cpdef State after(self, int cell)
    cpdef int cell_named(self, move) except -1
