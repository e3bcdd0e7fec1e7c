cdef extern from "noughts/engine/evaluation/line_network_avx2.h" nogil:
    void update_features "line_network_update_features" (
        const signed char *embeddings,
        const unsigned short *rows,
        const int *slots,
        int count,
        short *features,
        int *totals,
    ) noexcept

    void dense_layer "line_network_dense_layer" (
        const short *inputs,
        int count,
        const short *weights,
        const int *biases,
        int shift,
        short *outputs,
    ) noexcept

    int logit "line_network_logit" (
        const short *features,
        int down,
        const short *filters,
        const short *context,
        const short *weights,
    ) noexcept
