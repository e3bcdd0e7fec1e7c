cdef enum:
    WIN = 30000
    DECIDED = 29000
    NO_SCORE = 32000
    MAX_PLY = 100
