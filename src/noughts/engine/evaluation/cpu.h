/* Lets one build use AVX2 where the processor has it, and still run where it does not.
 *
 * Vector code stands inside `#if NOUGHTS_X86_64`, marks each function with NOUGHTS_AVX2, and is
 * called only if noughts_has_avx2() is true.
 */
#ifndef NOUGHTS_CPU_H
#define NOUGHTS_CPU_H

#if defined(__GNUC__) && defined(__x86_64__)
#include <immintrin.h>
#define NOUGHTS_X86_64 1
#define NOUGHTS_AVX2 __attribute__((target("avx2")))

static inline int noughts_has_avx2(void) { return __builtin_cpu_supports("avx2"); }

#elif defined(_MSC_VER) && defined(_M_X64) && !defined(_M_ARM64EC)
#include <immintrin.h>
#include <intrin.h>
#define NOUGHTS_X86_64 1
#define NOUGHTS_AVX2

static inline int noughts_has_avx2(void) {
    int registers[4];
    __cpuid(registers, 1);
    /* The system must save the wide registers when it switches threads. */
    if (!(registers[2] >> 27 & 1) || (_xgetbv(0) & 6) != 6) return 0;
    __cpuidex(registers, 7, 0);
    return registers[1] >> 5 & 1;
}

#else
#define NOUGHTS_X86_64 0

static inline int noughts_has_avx2(void) { return 0; }
#endif

#endif
