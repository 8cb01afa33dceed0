#include "lab/network/muon.h"

#include "lab/network/vectors.h"

#include <math.h>

enum { WIDTH = GOMOKU_HIDDEN_WIDTH, N_ITERATIONS = 5 };
typedef float Row[WIDTH];

#define MOMENTUM 0.9F
#define STEP_SIZE 0.2F /* as a root mean square */

/* One Newton-Schulz iteration: X becomes X (a + b G + c G²), where G is XᵀX. With Keller Jordan's
 * coefficients, a few bring every singular value near 1. */
static void orthogonalise_further(Row *matrix, int n_rows)
{
    Row gram[WIDTH] = {0};
    for (int k = 0; k < n_rows; k++) {
        for (int i = 0; i < WIDTH; i++)
            add(gram[i], matrix[k], matrix[k][i], WIDTH);
    }
    Row polynomial[WIDTH] = {0};
    for (int i = 0; i < WIDTH; i++) {
        Row square = {0};
        multiply(gram[i], WIDTH, gram, square, WIDTH);
        polynomial[i][i] = 3.4445F;
        add(polynomial[i], gram[i], -4.775F, WIDTH);
        add(polynomial[i], square, 2.0315F, WIDTH);
    }
    for (int k = 0; k < n_rows; k++) {
        Row product = {0};
        multiply(matrix[k], WIDTH, polynomial, product, WIDTH);
        copy(matrix[k], product, WIDTH);
    }
}

GOMOKU_AVX2_CLONE static void orthogonalise(Row *matrix, int n_rows)
{
    float squares = 1e-12F;
    for (int k = 0; k < n_rows; k++)
        squares += dot(matrix[k], matrix[k], WIDTH);
    for (int k = 0; k < n_rows; k++) {
        FOR_LANES (i, WIDTH)
            OUT(matrix[k] + i) /= sqrtf(squares);
    }
    for (int i = 0; i < N_ITERATIONS; i++)
        orthogonalise_further(matrix, n_rows);
}

void gomoku_muon_step(float *weights, float *momentum, const float *gradients, int n_inputs,
                      float rate, float decay)
{
    Row step[GOMOKU_SUMMARY_WIDTH];
    g_assert(n_inputs <= GOMOKU_SUMMARY_WIDTH);
    for (int i = 0; i < n_inputs * WIDTH; i++) {
        momentum[i] = MOMENTUM * momentum[i] + gradients[i];
        step[i / WIDTH][i % WIDTH] = gradients[i] + MOMENTUM * momentum[i];
    }
    orthogonalise(step, n_inputs);
    const float length = STEP_SIZE * sqrtf((float)n_inputs);
    for (int i = 0; i < n_inputs * WIDTH; i++)
        weights[i] -= rate * (length * step[i / WIDTH][i % WIDTH] + decay * weights[i]);
}
