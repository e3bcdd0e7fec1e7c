cdef enum:
    NOTHING = 0
    TWO = 1
    THREE = 2
    OPEN_THREE = 3
    DOUBLE_THREE = 4
    FOUR = 5
    FOUR_PLUS = 6
    FOUR_THREE = 7
    OPEN_FOUR = 8
    FIVE = 9
    COUNT = 10
