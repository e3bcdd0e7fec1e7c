cimport cython

from noughts.rules cimport masks
from noughts.rules.state cimport Rules, State, other_side


cdef class LineRules(Rules):
    cdef readonly tuple cell_masks, lines, line_masks
    cdef readonly list lines_through
    cdef public tuple overline_masks

    cpdef State place(self, State state, int cell)


@cython.locals(index=Py_ssize_t)
cpdef list completed_lines(LineRules rules, marks, side, candidates)
