cdef extern from "noughts/engine/evaluation/ultimate_avx2.h" nogil:
    void sum_rows "ultimate_sum_rows" (
        short *sum, const short *weights, const int *rows, int count, int width
    ) noexcept
    void multiply_halves "ultimate_multiply_halves" (
        signed char *products, const short *cache, const int *slots, int count, int width
    ) noexcept
    void hidden_layer "ultimate_hidden_layer" (
        signed char *inputs, const signed char *weights, const int *biases, int count
    ) noexcept
    int dot "ultimate_dot" (
        const signed char *inputs, const signed char *weights, int count
    ) noexcept
