/* The steps of kernels-x86.h, with a vector in one 512-bit register. */
#include "engine/network/kernels.h"

#ifdef __x86_64__
#include <immintrin.h>

#define KERNEL static __attribute__((target("avx512bw,avx512vl,bmi2")))
#define STEP static inline __attribute__((target("avx512bw,avx512vl,bmi2"), always_inline))

typedef __m512i Pair;

typedef struct {
    __m512i low;
    __m512i high;
} Wide;

STEP Pair load_pair(const void *from)
{
    return _mm512_loadu_si512(from);
}

STEP Pair join(const gint16 *low, const gint16 *high)
{
    return _mm512_inserti64x4(_mm512_castsi256_si512(_mm256_loadu_si256((const void *)low)),
                              _mm256_loadu_si256((const void *)high), 1);
}

STEP Pair turn_to(Pair a, GomokuColor turn)
{
    return _mm512_mask_shuffle_i64x2(a, (__mmask8)(0xff * turn), a, a, 0x4e);
}

STEP Pair load_turned(const gint16 *from, GomokuColor turn)
{
    return turn_to(load_pair(from), turn);
}

STEP void store_pair(GomokuVector *to, Pair value)
{
    _mm512_store_si512(to, value);
}

STEP void store_turned(GomokuVector *to, Pair value, GomokuColor turn)
{
    store_pair(to, turn_to(value, turn));
}

STEP Pair fill(short value)
{
    return _mm512_set1_epi16(value);
}

STEP Pair add(Pair a, Pair b)
{
    return _mm512_add_epi16(a, b);
}

STEP Pair subtract(Pair a, Pair b)
{
    return _mm512_sub_epi16(a, b);
}

STEP Pair least(Pair a, Pair b)
{
    return _mm512_min_epi16(a, b);
}

STEP Pair most(Pair a, Pair b)
{
    return _mm512_max_epi16(a, b);
}

STEP Pair multiply_high(Pair a, Pair b)
{
    return _mm512_mulhi_epi16(a, b);
}

STEP Pair shift_down(Pair a, int bits)
{
    return _mm512_srai_epi16(a, bits);
}

STEP Pair shift_up(Pair a, int bits)
{
    return _mm512_slli_epi16(a, bits);
}

STEP __m256i to_bytes(Pair a)
{
    return _mm512_cvtsepi16_epi8(a);
}

STEP Pair add_byte_products(Pair sum, gint16 two_inputs, const gint8 (*weights)[2])
{
    return add(sum, _mm512_maddubs_epi16(fill(two_inputs), load_pair(weights)));
}

STEP Wide add_products(Wide sums, gint32 two_inputs, const gint16 (*weights)[2])
{
    const __m512i inputs = _mm512_set1_epi32(two_inputs);
    return (Wide){_mm512_add_epi32(sums.low, _mm512_madd_epi16(inputs, load_pair(weights))),
                  _mm512_add_epi32(sums.high, _mm512_madd_epi16(
                                                  inputs, load_pair(weights + GOMOKU_VIEW_WIDTH)))};
}

/* What saturates here is beyond the clip that follows, whatever the bias. */
STEP Pair narrow(Wide sums, int bits, Pair biases)
{
    const __m512i packed =
        _mm512_packs_epi32(_mm512_srai_epi32(sums.low, bits), _mm512_srai_epi32(sums.high, bits));
    return _mm512_adds_epi16(
        _mm512_permutexvar_epi64(_mm512_setr_epi64(0, 2, 4, 6, 1, 3, 5, 7), packed), biases);
}

STEP __m256i dot_in_eighths(Pair a, Pair b)
{
    const __m512i products = _mm512_madd_epi16(a, b);
    return _mm256_add_epi32(_mm512_castsi512_si256(products),
                            _mm512_extracti64x4_epi64(products, 1));
}

#include "engine/network/kernels-x86.h"

const GomokuKernels gomoku_avx512_kernels = {"AVX-512", refresh, restore, survey_field, advise};
#endif
