/* The arithmetic of ultimate_network.py in AVX2. Each function gives exactly the numbers of the
 * method that calls it. A width is a multiple of 128, and a count of inputs is a multiple of 32.
 */
#ifndef NOUGHTS_ULTIMATE_AVX2_H
#define NOUGHTS_ULTIMATE_AVX2_H

#include <stdlib.h>
#include <string.h>

#include "noughts/engine/evaluation/cpu.h"

#if NOUGHTS_X86_64

#define ULTIMATE_LOAD(address) _mm256_loadu_si256((const __m256i *)(address))
#define ULTIMATE_STORE(address, vector) _mm256_storeu_si256((__m256i *)(address), vector)

/* Adds 64 numbers to four vectors. */
NOUGHTS_AVX2 static inline void ultimate_add_64(__m256i *sums, const short *numbers) {
    sums[0] = _mm256_add_epi16(sums[0], ULTIMATE_LOAD(numbers));
    sums[1] = _mm256_add_epi16(sums[1], ULTIMATE_LOAD(numbers + 16));
    sums[2] = _mm256_add_epi16(sums[2], ULTIMATE_LOAD(numbers + 32));
    sums[3] = _mm256_add_epi16(sums[3], ULTIMATE_LOAD(numbers + 48));
}

NOUGHTS_AVX2 static inline void ultimate_sum_rows(
    short *sum, const short *weights, const int *rows, int count, int width
) {
    for (int start = 0; start < width; start += 64) {
        const __m256i zero = _mm256_setzero_si256();
        __m256i sums[4] = {zero, zero, zero, zero};
        for (int index = 0; index < count; index++)
            ultimate_add_64(sums, weights + rows[index] * width + start);
        ULTIMATE_STORE(sum + start, sums[0]);
        ULTIMATE_STORE(sum + start + 16, sums[1]);
        ULTIMATE_STORE(sum + start + 32, sums[2]);
        ULTIMATE_STORE(sum + start + 48, sums[3]);
    }
}

NOUGHTS_AVX2 static inline __m256i ultimate_product(__m256i left, __m256i right) {
    const __m256i zero = _mm256_setzero_si256(), largest = _mm256_set1_epi16(510);
    left = _mm256_min_epi16(_mm256_max_epi16(left, zero), largest);
    right = _mm256_min_epi16(_mm256_max_epi16(right, zero), largest);
    /* This instruction rounds and shifts by 15 bits, of which 4 are made up for here. */
    return _mm256_mulhrs_epi16(_mm256_slli_epi16(left, 4), right);
}

/* Narrows two vectors to one of bytes. The instruction interleaves their halves. */
NOUGHTS_AVX2 static inline __m256i ultimate_to_bytes(__m256i first, __m256i second) {
    return _mm256_permute4x64_epi64(_mm256_packus_epi16(first, second), 0xD8);
}

NOUGHTS_AVX2 static inline void ultimate_multiply_halves(
    signed char *products, const short *cache, const int *slots, int count, int width
) {
    for (int start = 0; start < width / 2; start += 64) {
        const __m256i zero = _mm256_setzero_si256();
        __m256i left[4] = {zero, zero, zero, zero}, right[4] = {zero, zero, zero, zero};
        for (int index = 0; index < count; index++) {
            const short *row = cache + slots[index] * width + start;
            ultimate_add_64(left, row);
            ultimate_add_64(right, row + width / 2);
        }
        ULTIMATE_STORE(products + start, ultimate_to_bytes(
            ultimate_product(left[0], right[0]), ultimate_product(left[1], right[1])));
        ULTIMATE_STORE(products + start + 32, ultimate_to_bytes(
            ultimate_product(left[2], right[2]), ultimate_product(left[3], right[3])));
    }
}

/* Adds 32 products to eight sums. Inputs are at most 127, so no pair of products saturates. */
NOUGHTS_AVX2 static inline __m256i ultimate_add_products(
    __m256i sums, __m256i inputs, const signed char *weights
) {
    __m256i pairs = _mm256_maddubs_epi16(inputs, ULTIMATE_LOAD(weights));
    return _mm256_add_epi32(sums, _mm256_madd_epi16(pairs, _mm256_set1_epi16(1)));
}

NOUGHTS_AVX2 static inline __m128i ultimate_add_halves(__m256i sums) {
    return _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256(sums, 1));
}

NOUGHTS_AVX2 static inline int ultimate_dot(
    const signed char *inputs, const signed char *weights, int count
) {
    __m256i sums = _mm256_setzero_si256();
    for (int start = 0; start < count; start += 32)
        sums = ultimate_add_products(sums, ULTIMATE_LOAD(inputs + start), weights + start);
    __m128i four = ultimate_add_halves(sums);
    __m128i two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
    return _mm_cvtsi128_si32(two) + _mm_extract_epi32(two, 1);
}

/* Works out 32 units, four at a time, and writes them after the inputs. */
NOUGHTS_AVX2 static inline void ultimate_hidden_layer(
    signed char *inputs, const signed char *weights, const int *biases, int count
) {
    for (int unit = 0; unit < 32; unit += 4) {
        const signed char *row = weights + unit * count;
        __m256i a = _mm256_setzero_si256(), b = a, c = a, d = a;
        for (int start = 0; start < count; start += 32) {
            __m256i some = ULTIMATE_LOAD(inputs + start);
            a = ultimate_add_products(a, some, row + start);
            b = ultimate_add_products(b, some, row + count + start);
            c = ultimate_add_products(c, some, row + 2 * count + start);
            d = ultimate_add_products(d, some, row + 3 * count + start);
        }
        __m128i sums = ultimate_add_halves(
            _mm256_hadd_epi32(_mm256_hadd_epi32(a, b), _mm256_hadd_epi32(c, d)));
        sums = _mm_add_epi32(sums, _mm_loadu_si128((const __m128i *)(biases + unit)));
        sums = _mm_srai_epi32(_mm_add_epi32(sums, _mm_set1_epi32(32)), 6);
        sums = _mm_packs_epi32(_mm_max_epi32(sums, _mm_setzero_si128()), sums);
        int four_bytes = _mm_cvtsi128_si32(_mm_packs_epi16(sums, sums));
        memcpy(inputs + count + unit, &four_bytes, 4);
    }
}

#else /* Other processors never call these, but the calls must compile. */

#define ultimate_sum_rows(...) abort()
#define ultimate_multiply_halves(...) abort()
#define ultimate_hidden_layer(...) abort()
#define ultimate_dot(...) (abort(), 0)

#endif
#endif
