/* The vector path of line_network.py, which says what each function computes.
 *
 * A register holds sixteen 16-bit numbers, so a cell's 64 features take four, and a layer's 32
 * outputs take two.
 */
#ifndef NOUGHTS_LINE_NETWORK_AVX2_H
#define NOUGHTS_LINE_NETWORK_AVX2_H

#include <string.h>

#include "noughts/engine/evaluation/cpu.h"

#if NOUGHTS_X86_64

enum {
    LINE_NETWORK_CHANNELS = 64,
    LINE_NETWORK_HIDDEN = 32,
    LINE_NETWORK_LARGEST_FEATURE = 255,
    LINE_NETWORK_LARGEST_HIDDEN = 2047
};

NOUGHTS_AVX2 static inline __m256i line_network_load(const void *numbers) {
    return _mm256_loadu_si256((const __m256i *)numbers);
}

NOUGHTS_AVX2 static inline __m256i line_network_clip(__m256i numbers, short largest) {
    numbers = _mm256_max_epi16(numbers, _mm256_setzero_si256());
    return _mm256_min_epi16(numbers, _mm256_set1_epi16(largest));
}

/* Sixteen channels of one row of the embeddings, widened to 16 bits. */
NOUGHTS_AVX2 static inline __m256i line_network_row(const signed char *channels, size_t row) {
    const __m128i *bytes = (const __m128i *)(channels + LINE_NETWORK_CHANNELS * row);
    return _mm256_cvtepi8_epi16(_mm_loadu_si128(bytes));
}

/* Stores sixteen features of a cell, and returns by how much they changed. */
NOUGHTS_AVX2 static inline __m256i line_network_set_features(
    const signed char *channels, const size_t rows[8], short *features
) {
    __m256i old = line_network_load(features);
    __m256i a = _mm256_add_epi16(line_network_row(channels, rows[0]), line_network_row(channels, rows[1]));
    __m256i b = _mm256_add_epi16(line_network_row(channels, rows[2]), line_network_row(channels, rows[3]));
    __m256i c = _mm256_add_epi16(line_network_row(channels, rows[4]), line_network_row(channels, rows[5]));
    __m256i d = _mm256_add_epi16(line_network_row(channels, rows[6]), line_network_row(channels, rows[7]));
    __m256i sum = _mm256_add_epi16(_mm256_add_epi16(a, b), _mm256_add_epi16(c, d));
    sum = line_network_clip(sum, LINE_NETWORK_LARGEST_FEATURE);
    _mm256_storeu_si256((__m256i *)features, sum);
    return _mm256_sub_epi16(sum, old);
}

NOUGHTS_AVX2 static inline void line_network_add_to_totals(__m256i changes, int *totals) {
    __m256i low = _mm256_cvtepi16_epi32(_mm256_castsi256_si128(changes));
    __m256i high = _mm256_cvtepi16_epi32(_mm256_extracti128_si256(changes, 1));
    _mm256_storeu_si256((__m256i *)totals, _mm256_add_epi32(line_network_load(totals), low));
    _mm256_storeu_si256((__m256i *)(totals + 8), _mm256_add_epi32(line_network_load(totals + 8), high));
}

/* The changes are summed in 16 bits, so `count` may be 128 at most. One mark changes 44. */
NOUGHTS_AVX2 static void line_network_update_features(
    const signed char *embeddings, const unsigned short *all_rows, const int *slots, int count,
    short *all_features, int *totals
) {
    __m256i a = _mm256_setzero_si256(), b = a, c = a, d = a;
    for (int change = 0; change < count; change++) {
        const unsigned short *own = all_rows + 8 * slots[change];
        const size_t rows[8] = {own[0], own[1], own[2], own[3], own[4], own[5], own[6], own[7]};
        short *features = all_features + LINE_NETWORK_CHANNELS * slots[change];
        a = _mm256_add_epi16(a, line_network_set_features(embeddings, rows, features));
        b = _mm256_add_epi16(b, line_network_set_features(embeddings + 16, rows, features + 16));
        c = _mm256_add_epi16(c, line_network_set_features(embeddings + 32, rows, features + 32));
        d = _mm256_add_epi16(d, line_network_set_features(embeddings + 48, rows, features + 48));
    }
    line_network_add_to_totals(a, totals);
    line_network_add_to_totals(b, totals + 16);
    line_network_add_to_totals(c, totals + 32);
    line_network_add_to_totals(d, totals + 48);
}

/* Shifts sixteen 32-bit sums, clips them, and stores them in 16 bits each. */
NOUGHTS_AVX2 static inline void line_network_store_outputs(
    __m256i low, __m256i high, int shift, short *outputs
) {
    __m128i count = _mm_cvtsi32_si128(shift);
    __m256i packed = _mm256_packs_epi32(_mm256_sra_epi32(low, count), _mm256_sra_epi32(high, count));
    packed = _mm256_permute4x64_epi64(packed, 0xD8); /* Packing interleaves the two halves. */
    _mm256_storeu_si256((__m256i *)outputs, line_network_clip(packed, LINE_NETWORK_LARGEST_HIDDEN));
}

NOUGHTS_AVX2 static void line_network_dense_layer(
    const short *inputs, int count, const short *weights, const int *biases, int shift, short *outputs
) {
    __m256i a = line_network_load(biases), b = line_network_load(biases + 8);
    __m256i c = line_network_load(biases + 16), d = line_network_load(biases + 24);
    for (int input = 0; input < count; input += 2, weights += 2 * LINE_NETWORK_HIDDEN) {
        int two_inputs;
        memcpy(&two_inputs, inputs + input, sizeof two_inputs);
        __m256i repeated = _mm256_set1_epi32(two_inputs);
        a = _mm256_add_epi32(a, _mm256_madd_epi16(repeated, line_network_load(weights)));
        b = _mm256_add_epi32(b, _mm256_madd_epi16(repeated, line_network_load(weights + 16)));
        c = _mm256_add_epi32(c, _mm256_madd_epi16(repeated, line_network_load(weights + 32)));
        d = _mm256_add_epi32(d, _mm256_madd_epi16(repeated, line_network_load(weights + 48)));
    }
    line_network_store_outputs(a, b, shift, outputs);
    line_network_store_outputs(c, d, shift, outputs + 16);
}

NOUGHTS_AVX2 static inline __m256i line_network_two_cells(const short *features, int offset) {
    return _mm256_add_epi16(line_network_load(features - offset), line_network_load(features + offset));
}

/* mulhrs rounds its product to a shift by 15, so shifting left by 5 first leaves one by 10. */
NOUGHTS_AVX2 static inline __m256i line_network_filtered(__m256i features, const short *filters) {
    return _mm256_mulhrs_epi16(_mm256_slli_epi16(features, 5), line_network_load(filters));
}

NOUGHTS_AVX2 static int line_network_logit(
    const short *features, int down, const short *filters, const short *context, const short *weights
) {
    const int right = LINE_NETWORK_CHANNELS;
    __m256i sums = _mm256_setzero_si256();
    for (int unit = 0; unit < LINE_NETWORK_HIDDEN; unit += 16) {
        const short *here = features + unit, *filter = filters + unit;
        __m256i sides = _mm256_add_epi16(
            line_network_two_cells(here, right), line_network_two_cells(here, down));
        __m256i corners = _mm256_add_epi16(
            line_network_two_cells(here, down + right), line_network_two_cells(here, down - right));
        /* Only the last addition can overflow, and the clip hides its saturation. */
        __m256i total = _mm256_add_epi16(
            line_network_load(context + unit), line_network_filtered(line_network_load(here), filter));
        total = _mm256_add_epi16(total, line_network_filtered(sides, filter + LINE_NETWORK_HIDDEN));
        total = _mm256_adds_epi16(total, line_network_filtered(corners, filter + 2 * LINE_NETWORK_HIDDEN));
        total = line_network_clip(total, LINE_NETWORK_LARGEST_HIDDEN);
        sums = _mm256_add_epi32(sums, _mm256_madd_epi16(total, line_network_load(weights + unit)));
    }
    __m128i half = _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256(sums, 1));
    half = _mm_hadd_epi32(half, half);
    return _mm_cvtsi128_si32(_mm_hadd_epi32(half, half));
}

#else /* There is no vector path on this processor, so these are never called. */
#define line_network_update_features(...) ((void)0)
#define line_network_dense_layer(...) ((void)0)
#define line_network_logit(...) 0
#endif

#endif
