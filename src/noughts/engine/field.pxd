cimport cython

from noughts.engine cimport bits, terms
from noughts.engine.bits cimport u64


cdef class Field:
    cdef readonly list spots
    cdef readonly dict cells
    cdef readonly unsigned short[::1] classed
    cdef readonly int turn
    cdef int size, words, free
    cdef unsigned short[::1] classes, mixes
    cdef unsigned char[::1] kinds, owners, related
    cdef int[::1] to_move, waiting, attack, defence, counts, sums
    cdef u64[::1] sets
    cdef long long[::1] keys
    cdef long long key

    cdef void spread(self, int spot, int side, int change) noexcept nogil
    cdef int answers(self, int spot, int side, int[::1] found, int count) noexcept nogil

    cdef inline void play(self, int spot) noexcept nogil
    cdef inline void undo(self, int spot) noexcept nogil
    cdef inline void skip(self) noexcept nogil
    cdef inline void reclass(self, int spot, int side, int new) noexcept nogil
    cdef inline int count(self, int side, int kind) noexcept nogil
    cdef inline int kind(self, int spot, int side) noexcept nogil
    cdef inline int first(self, int side, int kind) noexcept nogil

    @cython.locals(union=u64, kind=int)
    cdef inline int gather(
        self, int side, int least, int their_least, int[::1] found, int count
    ) noexcept nogil

    cdef inline int gather_free(self, int[::1] found, int count) noexcept nogil
    cdef inline int gather_defences(self, int[::1] found, int count) noexcept nogil
    cdef inline int promise(self, int spot) noexcept nogil
    cdef inline int urge(self, int spot) noexcept nogil
    cdef inline int score(self) noexcept nogil


@cython.final
cdef class Grid(Field):
    cdef int reach, top
    cdef int[::1] steps, windows, seen, trail
    cdef unsigned char[::1] shapes, known

    @cython.locals(spot=int, offset=int, direction=int, distance=int)
    cdef void _wall_in(self)

    cdef inline void _look(self, int place) noexcept nogil
    cdef inline void _show(self, int place, int pair) noexcept nogil
    cdef int _shapes(self, int window) noexcept nogil
    cdef int _half(self, int own, int blocked) noexcept nogil


@cython.final
cdef class Cube(Field):
    cdef int[::1] lines, through, held

    cdef int _share(self, int line, int side) noexcept nogil
