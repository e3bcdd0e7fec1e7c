# cython: language_level=3, boundscheck=False, wraparound=False, initializedcheck=False
"""The network's steps that visit every cell, forwards and backwards. `cell_layers` wraps them.

PyTorch would pass over the whole batch once for each operation, which is several times slower on
a CPU. A sample's features are stored with a border of zeros, so that every cell has neighbours.
"""

cdef enum:
    WIDTH = 15
    CELLS = WIDTH * WIDTH
    CHANNELS = 64
    HIDDEN = 32
    RIGHT = CHANNELS
    DOWN = (WIDTH + 2) * CHANNELS


cdef inline int place_of(int cell) noexcept nogil:
    return (cell // WIDTH + 1) * DOWN + (cell % WIDTH + 1) * RIGHT


def features_forward(
    float[:, ::1] embeddings, short[:, :, ::1] rows, float largest,
    float[:, ::1] features, float[:, ::1] totals,
):
    cdef Py_ssize_t sample, cell, row, channel
    cdef float sums[CHANNELS]
    cdef float *numbers
    for sample in range(rows.shape[0]):
        for cell in range(CELLS):
            for channel in range(CHANNELS):
                sums[channel] = 0
            for row in range(8):
                numbers = &embeddings[rows[sample, cell, row], 0]
                for channel in range(CHANNELS):
                    sums[channel] += numbers[channel]
            numbers = &features[sample, place_of(cell)]
            for channel in range(CHANNELS):
                numbers[channel] = min(largest, max(<float>0, sums[channel]))
                totals[sample, channel] += numbers[channel]


def features_backward(
    short[:, :, ::1] rows, float largest, float[:, ::1] features,
    float[:, ::1] features_gradient, float[:, ::1] totals_gradient,
    float[:, ::1] embeddings_gradient,
):
    cdef Py_ssize_t sample, cell, row, channel, place
    cdef float gradient[CHANNELS]
    cdef float feature, whole
    cdef float *numbers
    for sample in range(rows.shape[0]):
        for cell in range(CELLS):
            place = place_of(cell)
            for channel in range(CHANNELS):
                feature = features[sample, place + channel]
                whole = totals_gradient[sample, channel] + features_gradient[sample, place + channel]
                gradient[channel] = whole if (feature > 0) & (feature < largest) else 0
            for row in range(8):
                numbers = &embeddings_gradient[rows[sample, cell, row], 0]
                for channel in range(CHANNELS):
                    numbers[channel] += gradient[channel]


cdef inline float sides(float *here) noexcept nogil:
    return here[-RIGHT] + here[RIGHT] + here[-DOWN] + here[DOWN]


cdef inline float corners(float *here) noexcept nogil:
    return here[-DOWN - RIGHT] + here[-DOWN + RIGHT] + here[DOWN - RIGHT] + here[DOWN + RIGHT]


cdef inline void filter_cell(float *here, float *filters, float *context, float *out) noexcept nogil:
    cdef Py_ssize_t unit
    for unit in range(HIDDEN):
        out[unit] = (
            context[unit]
            + filters[unit] * here[unit]
            + filters[HIDDEN + unit] * sides(here + unit)
            + filters[2 * HIDDEN + unit] * corners(here + unit)
        )


def policy_forward(
    float[:, ::1] features, float[:, ::1] filters, float[:, ::1] context, float[:, ::1] weights,
    float largest, float[:, ::1] logits,
):
    cdef Py_ssize_t sample, cell, unit
    cdef float hidden[HIDDEN]
    cdef float logit
    for sample in range(logits.shape[0]):
        for cell in range(CELLS):
            filter_cell(&features[sample, place_of(cell)], &filters[0, 0], &context[sample, 0], hidden)
            logit = 0
            for unit in range(HIDDEN):
                logit += min(largest, max(<float>0, hidden[unit])) * weights[sample, unit]
            logits[sample, cell] = logit


def policy_backward(
    float[:, ::1] features, float[:, ::1] filters, float[:, ::1] context, float[:, ::1] weights,
    float largest, float[:, ::1] logits_gradient,
    float[:, ::1] features_gradient, float[:, ::1] filters_gradient,
    float[:, ::1] context_gradient, float[:, ::1] weights_gradient,
):
    cdef Py_ssize_t sample, cell, unit
    cdef float hidden[HIDDEN]
    cdef float zeros[HIDDEN]
    cdef float hidden_gradients[(WIDTH + 2) * DOWN]
    cdef float *here
    cdef float *gradient
    cdef float outer, inner
    for unit in range((WIDTH + 2) * DOWN):
        hidden_gradients[unit] = 0
    for unit in range(HIDDEN):
        zeros[unit] = 0
    for sample in range(logits_gradient.shape[0]):
        for cell in range(CELLS):
            here, gradient = &features[sample, place_of(cell)], hidden_gradients + place_of(cell)
            outer = logits_gradient[sample, cell]
            filter_cell(here, &filters[0, 0], &context[sample, 0], hidden)
            for unit in range(HIDDEN):
                inner = outer * weights[sample, unit]
                gradient[unit] = inner if (hidden[unit] > 0) & (hidden[unit] < largest) else 0
            for unit in range(HIDDEN):
                weights_gradient[sample, unit] += outer * min(largest, max(<float>0, hidden[unit]))
            for unit in range(HIDDEN):
                context_gradient[sample, unit] += gradient[unit]
            for unit in range(HIDDEN):
                hidden[unit] = gradient[unit] * sides(here + unit)
            for unit in range(HIDDEN):
                filters_gradient[1, unit] += hidden[unit]
            for unit in range(HIDDEN):
                hidden[unit] = gradient[unit] * corners(here + unit)
            for unit in range(HIDDEN):
                filters_gradient[2, unit] += hidden[unit]
            for unit in range(HIDDEN):
                filters_gradient[0, unit] += gradient[unit] * here[unit]
        # The filters are symmetric, so the same filtering carries the gradient back.
        for cell in range(CELLS):
            filter_cell(hidden_gradients + place_of(cell), &filters[0, 0], zeros, hidden)
            for unit in range(HIDDEN):
                features_gradient[sample, place_of(cell) + unit] = hidden[unit]
