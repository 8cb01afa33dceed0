/* The steps of kernels-x86.h, with a vector in two 256-bit registers. */
#include "engine/network/kernels.h"

#ifdef __x86_64__
#include <immintrin.h>

#define KERNEL static __attribute__((target("avx2,bmi2")))
#define STEP static inline __attribute__((target("avx2,bmi2"), always_inline))

/* A GomokuVector in registers. */
typedef struct {
    __m256i low;
    __m256i high;
} Pair;

/* The same, in 32 bits. */
typedef struct {
    __m256i parts[4];
} Wide;

STEP __m256i load(const void *from)
{
    return _mm256_loadu_si256(from);
}

STEP Pair join(const gint16 *low, const gint16 *high)
{
    return (Pair){load(low), load(high)};
}

/* The mover's view first. */
STEP Pair load_turned(const gint16 *from, GomokuColor turn)
{
    return join(from + turn * GOMOKU_VIEW_WIDTH, from + (turn ^ 1) * GOMOKU_VIEW_WIDTH);
}

STEP Pair load_pair(const gint16 *from)
{
    return load_turned(from, GOMOKU_BLACK);
}

STEP void store_turned(GomokuVector *to, Pair value, GomokuColor turn)
{
    _mm256_store_si256((void *)&to->channels[turn * GOMOKU_VIEW_WIDTH], value.low);
    _mm256_store_si256((void *)&to->channels[(turn ^ 1) * GOMOKU_VIEW_WIDTH], value.high);
}

STEP void store_pair(GomokuVector *to, Pair value)
{
    store_turned(to, value, GOMOKU_BLACK);
}

STEP Pair fill(short value)
{
    return (Pair){_mm256_set1_epi16(value), _mm256_set1_epi16(value)};
}

STEP Pair add(Pair a, Pair b)
{
    return (Pair){_mm256_add_epi16(a.low, b.low), _mm256_add_epi16(a.high, b.high)};
}

STEP Pair subtract(Pair a, Pair b)
{
    return (Pair){_mm256_sub_epi16(a.low, b.low), _mm256_sub_epi16(a.high, b.high)};
}

STEP Pair least(Pair a, Pair b)
{
    return (Pair){_mm256_min_epi16(a.low, b.low), _mm256_min_epi16(a.high, b.high)};
}

STEP Pair most(Pair a, Pair b)
{
    return (Pair){_mm256_max_epi16(a.low, b.low), _mm256_max_epi16(a.high, b.high)};
}

STEP Pair shift_down(Pair a, int bits)
{
    return (Pair){_mm256_srai_epi16(a.low, bits), _mm256_srai_epi16(a.high, bits)};
}

STEP Pair shift_up(Pair a, int bits)
{
    return (Pair){_mm256_slli_epi16(a.low, bits), _mm256_slli_epi16(a.high, bits)};
}

STEP Pair multiply_high(Pair a, Pair b)
{
    return (Pair){_mm256_mulhi_epi16(a.low, b.low), _mm256_mulhi_epi16(a.high, b.high)};
}

STEP __m256i to_bytes(Pair a)
{
    return _mm256_permute4x64_epi64(_mm256_packs_epi16(a.low, a.high), 0xd8);
}

STEP Pair add_byte_products(Pair sum, gint16 two_inputs, const gint8 (*weights)[2])
{
    const __m256i inputs = _mm256_set1_epi16(two_inputs);
    sum = add(sum, (Pair){_mm256_maddubs_epi16(inputs, load(weights)),
                          _mm256_maddubs_epi16(inputs, load(weights + GOMOKU_VIEW_WIDTH))});
    /* Keeps the compiler from holding every product back, which spills the registers. */
    __asm__("" : "+x"(sum.low), "+x"(sum.high));
    return sum;
}

STEP Wide add_products(Wide sums, gint32 two_inputs, const gint16 (*weights)[2])
{
    const __m256i inputs = _mm256_set1_epi32(two_inputs);
#pragma GCC unroll 4
    for (int part = 0; part < 4; part++)
        sums.parts[part] =
            _mm256_add_epi32(sums.parts[part], _mm256_madd_epi16(inputs, load(weights[8 * part])));
    return sums;
}

STEP __m256i narrow_half(__m256i first, __m256i second, int bits, __m256i biases)
{
    const __m256i packed =
        _mm256_packs_epi32(_mm256_srai_epi32(first, bits), _mm256_srai_epi32(second, bits));
    return _mm256_adds_epi16(_mm256_permute4x64_epi64(packed, 0xd8), biases);
}

/* What saturates here is beyond the clip that follows, whatever the bias. */
STEP Pair narrow(Wide sums, int bits, Pair biases)
{
    return (Pair){narrow_half(sums.parts[0], sums.parts[1], bits, biases.low),
                  narrow_half(sums.parts[2], sums.parts[3], bits, biases.high)};
}

STEP __m256i dot_in_eighths(Pair a, Pair b)
{
    return _mm256_add_epi32(_mm256_madd_epi16(a.low, b.low), _mm256_madd_epi16(a.high, b.high));
}

#include "engine/network/kernels-x86.h"

const GomokuKernels gomoku_avx2_kernels = {"AVX2", refresh, restore, survey_field, advise};
#endif
