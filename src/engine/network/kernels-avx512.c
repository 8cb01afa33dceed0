/* The vector operations for kernels-x86.h, with a vector in one 512-bit register. */
#include "engine/network/kernels.h"

#ifdef __x86_64__
#include <immintrin.h>

#define KERNEL static __attribute__((target("avx512bw,avx512vl,bmi2")))
#define INLINE static inline __attribute__((target("avx512bw,avx512vl,bmi2"), always_inline))

typedef __m512i Vec16;

typedef struct {
    __m512i low;
    __m512i high;
} Vec32;

INLINE Vec16 load_vector(const void *from)
{
    return _mm512_loadu_si512(from);
}

INLINE Vec16 join(const gint16 *low, const gint16 *high)
{
    return _mm512_inserti64x4(_mm512_castsi256_si512(_mm256_loadu_si256((const void *)low)),
                              _mm256_loadu_si256((const void *)high), 1);
}

INLINE Vec16 orient(Vec16 a, GomokuColor turn)
{
    return _mm512_mask_shuffle_i64x2(a, (__mmask8)(0xff * turn), a, a, 0x4e);
}

INLINE Vec16 load_oriented(const gint16 *from, GomokuColor turn)
{
    return orient(load_vector(from), turn);
}

INLINE void store_vector(GomokuVector *to, Vec16 value)
{
    _mm512_store_si512(to, value);
}

INLINE void store_oriented(GomokuVector *to, Vec16 value, GomokuColor turn)
{
    store_vector(to, orient(value, turn));
}

INLINE Vec16 fill(short value)
{
    return _mm512_set1_epi16(value);
}

INLINE Vec16 add(Vec16 a, Vec16 b)
{
    return _mm512_add_epi16(a, b);
}

INLINE Vec16 subtract(Vec16 a, Vec16 b)
{
    return _mm512_sub_epi16(a, b);
}

INLINE Vec16 minimum(Vec16 a, Vec16 b)
{
    return _mm512_min_epi16(a, b);
}

INLINE Vec16 maximum(Vec16 a, Vec16 b)
{
    return _mm512_max_epi16(a, b);
}

INLINE Vec16 multiply_high(Vec16 a, Vec16 b)
{
    return _mm512_mulhi_epi16(a, b);
}

INLINE Vec16 shift_down(Vec16 a, int bits)
{
    return _mm512_srai_epi16(a, bits);
}

INLINE Vec16 shift_up(Vec16 a, int bits)
{
    return _mm512_slli_epi16(a, bits);
}

INLINE __m256i to_bytes(Vec16 a)
{
    return _mm512_cvtsepi16_epi8(a);
}

INLINE Vec16 add_byte_products(Vec16 sum, gint16 two_inputs, const gint8 (*weights)[2])
{
    return add(sum, _mm512_maddubs_epi16(fill(two_inputs), load_vector(weights)));
}

INLINE Vec32 add_products(Vec32 sums, gint32 two_inputs, const gint16 (*weights)[2])
{
    const __m512i inputs = _mm512_set1_epi32(two_inputs);
    return (Vec32){
        _mm512_add_epi32(sums.low, _mm512_madd_epi16(inputs, load_vector(weights))),
        _mm512_add_epi32(sums.high,
                         _mm512_madd_epi16(inputs, load_vector(weights + GOMOKU_VIEW_WIDTH)))};
}

/* What saturates here is beyond the clip that follows, whatever the bias. */
INLINE Vec16 narrow(Vec32 sums, int bits, Vec16 biases)
{
    const __m512i packed =
        _mm512_packs_epi32(_mm512_srai_epi32(sums.low, bits), _mm512_srai_epi32(sums.high, bits));
    return _mm512_adds_epi16(
        _mm512_permutexvar_epi64(_mm512_setr_epi64(0, 2, 4, 6, 1, 3, 5, 7), packed), biases);
}

INLINE __m256i dot_in_eighths(Vec16 a, Vec16 b)
{
    const __m512i products = _mm512_madd_epi16(a, b);
    return _mm256_add_epi32(_mm512_castsi512_si256(products),
                            _mm512_extracti64x4_epi64(products, 1));
}

#include "engine/network/kernels-x86.h"

const GomokuKernels gomoku_avx512_kernels = {"AVX-512", refresh, restore, forward, add_policy};
#endif
