/* Arithmetic on arrays of floats, eight at a time: left to itself, the compiler makes slow work of
 * such short loops. Every count is a constant, and a multiple of eight. */
#pragma once

#include "engine/clones.h"

enum { LANES = 8, MAX_SUMS = 128 };
typedef float Lanes __attribute__((vector_size(LANES * sizeof(float)), aligned(4), may_alias));
typedef int Mask __attribute__((vector_size(sizeof(Lanes))));

#define FOR_LANES(i, count) _Pragma("GCC unroll 8") for (int i = 0; (i) < (count); (i) += LANES)
#define IN(floats) (*(const Lanes *)(floats))
#define OUT(floats) (*(Lanes *)(floats))
/* 0 in the other lanes. */
#define WHERE(condition, lanes) ((Lanes)((condition) & (Mask)(lanes)))

static inline void add(float *to, const float *from, float factor, int count)
{
    FOR_LANES (i, count)
        OUT(to + i) += factor * IN(from + i);
}

static inline void add_product(float *to, const float *a, const float *b, int count)
{
    FOR_LANES (i, count)
        OUT(to + i) += IN(a + i) * IN(b + i);
}

static inline void copy(float *to, const float *from, int count)
{
    FOR_LANES (i, count)
        OUT(to + i) = IN(from + i);
}

static inline void clear(float *values, int count)
{
    FOR_LANES (i, count)
        OUT(values + i) = (Lanes){0};
}

static inline float dot(const float *a, const float *b, int count)
{
    Lanes sums = {0};
    FOR_LANES (i, count)
        sums += IN(a + i) * IN(b + i);
    sums += __builtin_shufflevector(sums, sums, 4, 5, 6, 7, 0, 1, 2, 3);
    sums += __builtin_shufflevector(sums, sums, 2, 3, 0, 1, 6, 7, 4, 5);
    return sums[0] + sums[1];
}

/* Each value becomes the greater of itself and the other. */
static inline void keep_greater(float *values, const float *others, int count)
{
    FOR_LANES (i, count) {
        const Mask is_less = IN(values + i) < IN(others + i);
        OUT(values + i) = WHERE(is_less, IN(others + i)) + WHERE(~is_less, IN(values + i));
    }
}

static inline void clip(float *values, float top, int count)
{
    FOR_LANES (i, count) {
        const Lanes value = WHERE(IN(values + i) > 0, IN(values + i));
        OUT(values + i) = WHERE(value < top, value) + WHERE(value >= top, (Lanes){0} + top);
    }
}

/* Where a value was clipped, `leak` of the gradient passes if it leads back into range. */
static inline void clip_backward(float *gradients, const float *values, float top, float leak,
                                 int count)
{
    FOR_LANES (i, count) {
        const Lanes gradient = IN(gradients + i);
        const Mask is_low = IN(values + i) <= 0;
        const Mask is_high = IN(values + i) >= top;
        OUT(gradients + i) = WHERE(~(is_low | is_high), gradient);
        if (leak > 0)
            OUT(gradients + i) +=
                leak * WHERE((is_low & (gradient < 0)) | (is_high & (gradient > 0)), gradient);
    }
}

/* Adds to `sums`. The matrix is by input, and then by output. */
static inline void multiply(const float *inputs, int n_inputs, const void *matrix, float *sums,
                            int n_sums)
{
    float totals[MAX_SUMS];
    copy(totals, sums, n_sums);
    for (int i = 0; i < n_inputs; i++)
        add(totals, (const float *)matrix + i * n_sums, inputs[i], n_sums);
    copy(sums, totals, n_sums);
}

/* Adds to both the inputs' gradients and the matrix's. */
static inline void multiply_backward(const float *inputs, int n_inputs, const void *matrix,
                                     const float *sum_gradients, int n_sums, float *input_gradients,
                                     void *matrix_gradients)
{
    float wanted[MAX_SUMS];
    copy(wanted, sum_gradients, n_sums);
    for (int i = 0; i < n_inputs; i++) {
        input_gradients[i] += dot((const float *)matrix + i * n_sums, wanted, n_sums);
        add((float *)matrix_gradients + i * n_sums, wanted, inputs[i], n_sums);
    }
}
