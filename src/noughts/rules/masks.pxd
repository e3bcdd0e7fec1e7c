cdef extern from "noughts/rules/masks.h":
    int bits_at "noughts_bits_at" (object mask, int start, int count) except -1
    bint contains "noughts_contains" (object mask, object part) except -1
    tuple select "noughts_select" (tuple items, object mask)
