from noughts.rules cimport masks
from noughts.rules.state cimport State


cdef class Position:
    cdef readonly State _state
