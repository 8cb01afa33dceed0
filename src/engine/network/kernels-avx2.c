/* The vector operations for kernels-x86.h, with a vector in two 256-bit registers. */
#include "engine/network/kernels.h"

#ifdef __x86_64__
#include <immintrin.h>

#define KERNEL static __attribute__((target("avx2,bmi2")))
#define INLINE static inline __attribute__((target("avx2,bmi2"), always_inline))

/* A GomokuVector in registers. */
typedef struct {
    __m256i low;
    __m256i high;
} Vec16;

/* The same, in 32 bits. */
typedef struct {
    __m256i parts[4];
} Vec32;

INLINE __m256i load(const void *from)
{
    return _mm256_loadu_si256(from);
}

INLINE Vec16 join(const gint16 *low, const gint16 *high)
{
    return (Vec16){load(low), load(high)};
}

/* The mover's view first. */
INLINE Vec16 load_oriented(const gint16 *from, GomokuColor turn)
{
    return join(from + turn * GOMOKU_VIEW_WIDTH, from + (turn ^ 1) * GOMOKU_VIEW_WIDTH);
}

INLINE Vec16 load_vector(const gint16 *from)
{
    return load_oriented(from, GOMOKU_BLACK);
}

INLINE void store_oriented(GomokuVector *to, Vec16 value, GomokuColor turn)
{
    _mm256_store_si256((void *)&to->channels[turn * GOMOKU_VIEW_WIDTH], value.low);
    _mm256_store_si256((void *)&to->channels[(turn ^ 1) * GOMOKU_VIEW_WIDTH], value.high);
}

INLINE void store_vector(GomokuVector *to, Vec16 value)
{
    store_oriented(to, value, GOMOKU_BLACK);
}

INLINE Vec16 fill(short value)
{
    return (Vec16){_mm256_set1_epi16(value), _mm256_set1_epi16(value)};
}

INLINE Vec16 add(Vec16 a, Vec16 b)
{
    return (Vec16){_mm256_add_epi16(a.low, b.low), _mm256_add_epi16(a.high, b.high)};
}

INLINE Vec16 subtract(Vec16 a, Vec16 b)
{
    return (Vec16){_mm256_sub_epi16(a.low, b.low), _mm256_sub_epi16(a.high, b.high)};
}

INLINE Vec16 minimum(Vec16 a, Vec16 b)
{
    return (Vec16){_mm256_min_epi16(a.low, b.low), _mm256_min_epi16(a.high, b.high)};
}

INLINE Vec16 maximum(Vec16 a, Vec16 b)
{
    return (Vec16){_mm256_max_epi16(a.low, b.low), _mm256_max_epi16(a.high, b.high)};
}

INLINE Vec16 shift_down(Vec16 a, int bits)
{
    return (Vec16){_mm256_srai_epi16(a.low, bits), _mm256_srai_epi16(a.high, bits)};
}

INLINE Vec16 shift_up(Vec16 a, int bits)
{
    return (Vec16){_mm256_slli_epi16(a.low, bits), _mm256_slli_epi16(a.high, bits)};
}

INLINE Vec16 multiply_high(Vec16 a, Vec16 b)
{
    return (Vec16){_mm256_mulhi_epi16(a.low, b.low), _mm256_mulhi_epi16(a.high, b.high)};
}

INLINE __m256i to_bytes(Vec16 a)
{
    return _mm256_permute4x64_epi64(_mm256_packs_epi16(a.low, a.high), 0xd8);
}

INLINE Vec16 add_byte_products(Vec16 sum, gint16 two_inputs, const gint8 (*weights)[2])
{
    const __m256i inputs = _mm256_set1_epi16(two_inputs);
    sum = add(sum, (Vec16){_mm256_maddubs_epi16(inputs, load(weights)),
                           _mm256_maddubs_epi16(inputs, load(weights + GOMOKU_VIEW_WIDTH))});
    /* Keeps the compiler from delaying the additions, which would spill registers. */
    __asm__("" : "+x"(sum.low), "+x"(sum.high));
    return sum;
}

INLINE Vec32 add_products(Vec32 sums, gint32 two_inputs, const gint16 (*weights)[2])
{
    const __m256i inputs = _mm256_set1_epi32(two_inputs);
#pragma GCC unroll 4
    for (int part = 0; part < 4; part++)
        sums.parts[part] =
            _mm256_add_epi32(sums.parts[part], _mm256_madd_epi16(inputs, load(weights[8 * part])));
    return sums;
}

INLINE __m256i narrow_half(__m256i first, __m256i second, int bits, __m256i biases)
{
    const __m256i packed =
        _mm256_packs_epi32(_mm256_srai_epi32(first, bits), _mm256_srai_epi32(second, bits));
    return _mm256_adds_epi16(_mm256_permute4x64_epi64(packed, 0xd8), biases);
}

/* What saturates here is beyond the clip that follows, whatever the bias. */
INLINE Vec16 narrow(Vec32 sums, int bits, Vec16 biases)
{
    return (Vec16){narrow_half(sums.parts[0], sums.parts[1], bits, biases.low),
                   narrow_half(sums.parts[2], sums.parts[3], bits, biases.high)};
}

INLINE __m256i dot_in_eighths(Vec16 a, Vec16 b)
{
    return _mm256_add_epi32(_mm256_madd_epi16(a.low, b.low), _mm256_madd_epi16(a.high, b.high));
}

#include "engine/network/kernels-x86.h"

const GomokuKernels gomoku_avx2_kernels = {"AVX2", refresh, restore, forward, add_policy};
#endif
