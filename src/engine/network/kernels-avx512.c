/* The vector operations for kernels-simd.h, in 512-bit registers. */
#include "engine/network/kernels.h"

#ifdef __x86_64__
#include <immintrin.h>

#define KERNEL static __attribute__((target("avx512bw,avx512vl,bmi2")))
#define INLINE static inline __attribute__((target("avx512bw,avx512vl,bmi2"), always_inline))

enum { LANES = 32 };
typedef __m512i Reg;
typedef __m512i Dot;

typedef struct {
    __m512i low;
    __m512i high;
} Sums;

INLINE Reg load(const void *from)
{
    return _mm512_loadu_si512(from);
}

INLINE void store(void *to, Reg a)
{
    _mm512_store_si512(to, a);
}

/* A part of the vector that these two views make. Narrow views share one register. */
INLINE Reg load_views(const gint16 *first, const gint16 *second, int part)
{
    const int at = part * LANES;
    if (GOMOKU_VIEW_WIDTH % LANES == 0)
        return load(at < GOMOKU_VIEW_WIDTH ? first + at : second + at - GOMOKU_VIEW_WIDTH);
    return _mm512_inserti64x4(_mm512_castsi256_si512(_mm256_loadu_si256((const void *)first)),
                              _mm256_loadu_si256((const void *)second), 1);
}

INLINE Reg fill(short value)
{
    return _mm512_set1_epi16(value);
}

INLINE Reg add(Reg a, Reg b)
{
    return _mm512_add_epi16(a, b);
}

INLINE Reg subtract(Reg a, Reg b)
{
    return _mm512_sub_epi16(a, b);
}

INLINE Reg minimum(Reg a, Reg b)
{
    return _mm512_min_epi16(a, b);
}

INLINE Reg maximum(Reg a, Reg b)
{
    return _mm512_max_epi16(a, b);
}

INLINE Reg multiply_high(Reg a, Reg b)
{
    return _mm512_mulhrs_epi16(a, b);
}

INLINE Reg shift_down(Reg a, int bits)
{
    return _mm512_srai_epi16(a, bits);
}

INLINE Reg shift_up(Reg a, int bits)
{
    return _mm512_slli_epi16(a, bits);
}

INLINE bool is_zero(Reg a)
{
    return _mm512_test_epi16_mask(a, a) == 0;
}

INLINE void store_bytes(void *to, Reg a)
{
    _mm256_storeu_si256(to, _mm512_cvtsepi16_epi8(a));
}

INLINE Reg add_byte_products(Reg sum, gint16 two_inputs, const gint8 *weights)
{
    return add(sum, _mm512_maddubs_epi16(fill(two_inputs), load(weights)));
}

INLINE Sums add_products(Sums sums, gint32 two_inputs, const gint16 *weights)
{
    const __m512i inputs = _mm512_set1_epi32(two_inputs);
    return (Sums){_mm512_add_epi32(sums.low, _mm512_madd_epi16(inputs, load(weights))),
                  _mm512_add_epi32(sums.high, _mm512_madd_epi16(inputs, load(weights + LANES)))};
}

/* What saturates here is beyond the clip that follows, whatever the bias. */
INLINE Reg narrow(Sums sums, int bits, Reg biases)
{
    const __m512i packed =
        _mm512_packs_epi32(_mm512_srai_epi32(sums.low, bits), _mm512_srai_epi32(sums.high, bits));
    return _mm512_adds_epi16(
        _mm512_permutexvar_epi64(_mm512_setr_epi64(0, 2, 4, 6, 1, 3, 5, 7), packed), biases);
}

INLINE Dot add_dot(Dot sum, Reg a, Reg b)
{
    return _mm512_add_epi32(sum, _mm512_madd_epi16(a, b));
}

INLINE gint32 finish_dot(Dot sum)
{
    return _mm512_reduce_add_epi32(sum);
}

#include "engine/network/kernels-simd.h"

const GomokuKernels gomoku_avx512_kernels = {"AVX-512", refresh, restore, forward, add_policy};
#endif
