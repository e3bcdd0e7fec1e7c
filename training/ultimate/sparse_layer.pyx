# cython: language_level=3, boundscheck=False, wraparound=False, initializedcheck=False
"""The first layer's sums and their gradient. Few features are active, so this beats a product.

`features` lists each pattern's features, and ends each list with -1. `weights` has a row for each
board and feature.
"""


cdef inline void add_row(float *total, const float *row, Py_ssize_t width) noexcept nogil:
    cdef Py_ssize_t unit
    for unit in range(width):
        total[unit] += row[unit]


def add_sums(
    long long[:, ::1] patterns, signed char[:, ::1] features, float[:, :, ::1] weights,
    float[:, ::1] sums,
):
    cdef Py_ssize_t example, board
    cdef signed char *feature
    # One board's weights at a time fit in the processor's cache.
    for board in range(9):
        for example in range(patterns.shape[0]):
            feature = &features[patterns[example, board], 0]
            while feature[0] >= 0:
                add_row(&sums[example, 0], &weights[board, feature[0], 0], sums.shape[1])
                feature += 1


def add_gradients(
    long long[:, ::1] patterns, signed char[:, ::1] features, float[:, :, ::1] of_weights,
    float[:, ::1] of_sums,
):
    cdef Py_ssize_t example, board
    cdef signed char *feature
    for board in range(9):
        for example in range(patterns.shape[0]):
            feature = &features[patterns[example, board], 0]
            while feature[0] >= 0:
                add_row(&of_weights[board, feature[0], 0], &of_sums[example, 0], of_sums.shape[1])
                feature += 1
