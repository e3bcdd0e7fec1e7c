cimport cython

from noughts.rules cimport masks
from noughts.rules.line_rules cimport LineRules
from noughts.rules.state cimport State, other_side

cdef int _FULL
cdef bytearray _HAS_LINE

cpdef bint has_line(int places) except -1
cpdef int on_board(cells, int board) except -1

@cython.locals(won=int, board=int)
cpdef int boards_won(marks) except -1

@cython.locals(xs=int, os=int, free=object)
cpdef open_cells(x, o, int board)

@cython.locals(cells=object, board=int)
cpdef all_open_cells(x, o)


cdef class UltimateRules(LineRules):
    cpdef State place(self, State state, int cell)
