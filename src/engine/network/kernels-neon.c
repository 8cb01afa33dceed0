/* The vector operations for kernels-simd.h, in the 128-bit registers that every aarch64 has. */
#include "engine/network/kernels.h"

#ifdef __aarch64__
#include <arm_neon.h>

#define KERNEL static
#define INLINE static inline __attribute__((always_inline))

enum { LANES = 8 };
typedef int16x8_t Reg;
typedef int32x4_t Dot;

typedef struct {
    int32x4_t low;
    int32x4_t high;
} Sums;

INLINE Reg load(const gint16 *from)
{
    return vld1q_s16(from);
}

INLINE void store(gint16 *to, Reg a)
{
    vst1q_s16(to, a);
}

/* A part of the vector that these two views make. */
INLINE Reg load_views(const gint16 *first, const gint16 *second, int part)
{
    const int at = part * LANES;
    return load(at < GOMOKU_VIEW_WIDTH ? first + at : second + at - GOMOKU_VIEW_WIDTH);
}

INLINE Reg fill(short value)
{
    return vdupq_n_s16(value);
}

INLINE Reg add(Reg a, Reg b)
{
    return vaddq_s16(a, b);
}

INLINE Reg subtract(Reg a, Reg b)
{
    return vsubq_s16(a, b);
}

INLINE Reg minimum(Reg a, Reg b)
{
    return vminq_s16(a, b);
}

INLINE Reg maximum(Reg a, Reg b)
{
    return vmaxq_s16(a, b);
}

INLINE Reg multiply_high(Reg a, Reg b)
{
    return vqrdmulhq_s16(a, b);
}

INLINE Reg shift_down(Reg a, int bits)
{
    return vshlq_s16(a, fill((short)-bits));
}

INLINE Reg shift_up(Reg a, int bits)
{
    return vshlq_s16(a, fill((short)bits));
}

INLINE bool is_zero(Reg a)
{
    return vmaxvq_u16(vreinterpretq_u16_s16(a)) == 0;
}

INLINE void store_bytes(gint8 *to, Reg a)
{
    vst1_s8(to, vqmovn_s16(a));
}

INLINE Reg add_byte_products(Reg sum, gint16 two_inputs, const gint8 *weights)
{
    const int8x16_t inputs = vreinterpretq_s8_s16(fill(two_inputs));
    const int8x16_t pairs = vld1q_s8(weights);
    return add(sum, vpaddq_s16(vmull_s8(vget_low_s8(inputs), vget_low_s8(pairs)),
                               vmull_high_s8(inputs, pairs)));
}

INLINE Sums add_products(Sums sums, gint32 two_inputs, const gint16 *weights)
{
    const int16x4_t inputs = vreinterpret_s16_s32(vdup_n_s32(two_inputs));
    const int16x8x2_t by_input = vld2q_s16(weights);
    sums.low = vmlal_lane_s16(sums.low, vget_low_s16(by_input.val[0]), inputs, 0);
    sums.high = vmlal_high_lane_s16(sums.high, by_input.val[0], inputs, 0);
    sums.low = vmlal_lane_s16(sums.low, vget_low_s16(by_input.val[1]), inputs, 1);
    sums.high = vmlal_high_lane_s16(sums.high, by_input.val[1], inputs, 1);
    return sums;
}

/* What saturates here is beyond the clip that follows, whatever the bias. */
INLINE Reg narrow(Sums sums, int bits, Reg biases)
{
    const int32x4_t shift = vdupq_n_s32(-bits);
    return vqaddq_s16(
        vqmovn_high_s32(vqmovn_s32(vshlq_s32(sums.low, shift)), vshlq_s32(sums.high, shift)),
        biases);
}

INLINE Dot add_dot(Dot sum, Reg a, Reg b)
{
    return vmlal_high_s16(vmlal_s16(sum, vget_low_s16(a), vget_low_s16(b)), a, b);
}

INLINE gint32 finish_dot(Dot sum)
{
    return vaddvq_s32(sum);
}

#include "engine/network/kernels-simd.h"

const GomokuKernels gomoku_neon_kernels = {"NEON", refresh, restore, forward, add_policy};
#endif
