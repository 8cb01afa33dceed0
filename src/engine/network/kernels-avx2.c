/* The vector operations for kernels-simd.h, in 256-bit registers. */
#include "engine/network/kernels.h"

#ifdef __x86_64__
#include <immintrin.h>

#define KERNEL static __attribute__((target("avx2,bmi2")))
#define INLINE static inline __attribute__((target("avx2,bmi2"), always_inline))

enum { LANES = 16 };
typedef __m256i Reg;
typedef __m256i Dot;

typedef struct {
    __m256i low;
    __m256i high;
} Sums;

INLINE Reg load(const void *from)
{
    return _mm256_loadu_si256(from);
}

INLINE void store(void *to, Reg a)
{
    _mm256_store_si256(to, a);
}

/* A part of the vector that these two views make. */
INLINE Reg load_views(const gint16 *first, const gint16 *second, int part)
{
    const int at = part * LANES;
    return load(at < GOMOKU_VIEW_WIDTH ? first + at : second + at - GOMOKU_VIEW_WIDTH);
}

INLINE Reg fill(short value)
{
    return _mm256_set1_epi16(value);
}

INLINE Reg add(Reg a, Reg b)
{
    return _mm256_add_epi16(a, b);
}

INLINE Reg subtract(Reg a, Reg b)
{
    return _mm256_sub_epi16(a, b);
}

INLINE Reg minimum(Reg a, Reg b)
{
    return _mm256_min_epi16(a, b);
}

INLINE Reg maximum(Reg a, Reg b)
{
    return _mm256_max_epi16(a, b);
}

INLINE Reg multiply_high(Reg a, Reg b)
{
    return _mm256_mulhrs_epi16(a, b);
}

INLINE Reg shift_down(Reg a, int bits)
{
    return _mm256_srai_epi16(a, bits);
}

INLINE Reg shift_up(Reg a, int bits)
{
    return _mm256_slli_epi16(a, bits);
}

INLINE bool is_zero(Reg a)
{
    return _mm256_testz_si256(a, a);
}

INLINE void store_bytes(void *to, Reg a)
{
    _mm_storeu_si128(to,
                     _mm_packs_epi16(_mm256_castsi256_si128(a), _mm256_extracti128_si256(a, 1)));
}

INLINE Reg add_byte_products(Reg sum, gint16 two_inputs, const gint8 *weights)
{
    sum = add(sum, _mm256_maddubs_epi16(fill(two_inputs), load(weights)));
    /* Keeps the compiler from delaying the additions, which would spill registers. */
    __asm__("" : "+x"(sum));
    return sum;
}

INLINE Sums add_products(Sums sums, gint32 two_inputs, const gint16 *weights)
{
    const __m256i inputs = _mm256_set1_epi32(two_inputs);
    return (Sums){_mm256_add_epi32(sums.low, _mm256_madd_epi16(inputs, load(weights))),
                  _mm256_add_epi32(sums.high, _mm256_madd_epi16(inputs, load(weights + LANES)))};
}

/* What saturates here is beyond the clip that follows, whatever the bias. */
INLINE Reg narrow(Sums sums, int bits, Reg biases)
{
    const __m256i packed =
        _mm256_packs_epi32(_mm256_srai_epi32(sums.low, bits), _mm256_srai_epi32(sums.high, bits));
    return _mm256_adds_epi16(_mm256_permute4x64_epi64(packed, 0xd8), biases);
}

INLINE Dot add_dot(Dot sum, Reg a, Reg b)
{
    return _mm256_add_epi32(sum, _mm256_madd_epi16(a, b));
}

INLINE gint32 finish_dot(Dot sum)
{
    const __m128i four =
        _mm_add_epi32(_mm256_castsi256_si128(sum), _mm256_extracti128_si256(sum, 1));
    const __m128i two = _mm_add_epi32(four, _mm_shuffle_epi32(four, 0x4e));
    return _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32(two, 0xb1)));
}

#include "engine/network/kernels-simd.h"

const GomokuKernels gomoku_avx2_kernels = {"AVX2", refresh, restore, forward, add_policy};
#endif
