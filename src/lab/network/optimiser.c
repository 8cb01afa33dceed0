#include "lab/network/optimiser.h"

#include "lab/commands.h"
#include "lab/network/factors.h"
#include "lab/network/muon.h"
#include "lab/network/quantise.h"
#include "lab/network/vectors.h"

#include <math.h>

enum { VIEW = GOMOKU_VIEW_WIDTH };

typedef struct {
    float rate; /* as a share of the base rate */
    float decay;
    float epsilon; /* Adam's: gradients well below it move a weight little */
} Hyperparameters;

/* A row's own factor is seldom seen, so it is regularised most. */
static const Hyperparameters row_settings = {0.3F, 0.5F, 0.1F};
static const Hyperparameters factor_settings = {0.22F, 0.1F, 0.01F};
static const Hyperparameters other_settings = {1, 0.02F, 0.01F};

#define MATRIX_DECAY 0.05F
#define INDEX_OF(member) (int)(offsetof(GomokuLayers, member) / sizeof(float))

/* These come first in the layers, and Muon trains them. */
static const struct {
    int first;
    int n_inputs;
    float rate;
} matrices[] = {
    {INDEX_OF(head), GOMOKU_SUMMARY_WIDTH, 1},
    {INDEX_OF(mixing[GOMOKU_POOL_REGIONS]), GOMOKU_WIDTH, 2},
    {INDEX_OF(mixing[GOMOKU_POOL_FORCING]), GOMOKU_WIDTH, 2},
    {INDEX_OF(second), GOMOKU_HIDDEN_WIDTH, 2},
};

/* Weights, with Adam's two running means. */
typedef struct {
    float weights[VIEW];
    float moments[VIEW];
    float squares[VIEW];
} Factor;

/* One thread's share of a batch. */
typedef struct {
    GomokuModel model; /* only the rows that the share touches are up to date */
    GomokuModel gradients;
    float (*factor_gradients)[VIEW];
    bool touched_rows[GOMOKU_N_ROWS];
    bool *touched_factors;
} Shard;

struct GomokuOptimiser {
    GomokuModel start; /* a row is its value here, plus its factors. The layers are current. */
    union {
        GomokuLayers layers; /* before any rounding */
        float weights[GOMOKU_N_LAYER_WEIGHTS];
    };
    float moments[GOMOKU_N_LAYER_WEIGHTS];
    float squares[GOMOKU_N_LAYER_WEIGHTS];
    GomokuRowFactors *row_factors;
    Factor *factors;
    int n_shards;
    Shard **shards;
};

typedef struct {
    GomokuOptimiser *optimiser;
    GomokuNetworkSample *const *samples;
    int count;
    float rate;
    int next_shard;
} Step;

static void randomise(void *weights, size_t bytes, float mean, float spread, GRand *rng)
{
    for (size_t i = 0; i < bytes / sizeof(float); i++)
        ((float *)weights)[i] = mean + spread * (float)g_rand_double_range(rng, -1, 1);
}

static void start_at_random(GomokuOptimiser *optimiser, GRand *rng)
{
    GomokuLayers *layers = &optimiser->start.layers;
    for (int i = GOMOKU_N_ROWS; i < gomoku_n_factors; i++)
        randomise(optimiser->factors[i].weights, sizeof(float[VIEW]), 0, 0.08F, rng);
    for (int i = 0; i < GOMOKU_N_LINE_PAIRS; i++)
        randomise(layers->gates[i][GOMOKU_GATE_SEND], sizeof(float[GOMOKU_WIDTH]), 0.5F, 0, rng);
    randomise(layers->mixing, sizeof layers->mixing, 0, 1.2F / sqrtf(VIEW), rng);
    randomise(layers->head, sizeof layers->head, 0, 0.1F, rng);
    randomise(layers->variant_biases, sizeof layers->variant_biases, 0.3F, 0, rng);
    randomise(layers->second, sizeof layers->second, 0, 0.25F, rng);
    randomise(layers->second_biases, sizeof layers->second_biases, 0.2F, 0, rng);
}

/* Quantisation-aware training: the mixing layers have only eight bits, so they are rounded. */
static void update_model_layers(GomokuOptimiser *optimiser)
{
    gomoku_layers_clamp(&optimiser->layers);
    optimiser->start.layers = optimiser->layers;
    float *mixing = (float *)optimiser->start.layers.mixing;
    for (size_t i = 0; i < sizeof optimiser->layers.mixing / sizeof *mixing; i++)
        mixing[i] = rintf(mixing[i] * GOMOKU_MIXING_UNIT) / GOMOKU_MIXING_UNIT;
}

static Shard *shard_new(void)
{
    Shard *shard = g_aligned_alloc0(1, sizeof *shard, 64);
    shard->factor_gradients = g_aligned_alloc0(gomoku_n_factors, sizeof(float[VIEW]), 64);
    shard->touched_factors = g_new(bool, gomoku_n_factors);
    return shard;
}

static void shard_free(Shard *shard)
{
    g_free(shard->touched_factors);
    g_aligned_free(shard->factor_gradients);
    g_aligned_free(shard);
}

GomokuOptimiser *gomoku_optimiser_new(const GomokuNetwork *start, int n_threads, GRand *rng)
{
    GomokuOptimiser *optimiser = g_aligned_alloc0(1, sizeof *optimiser, 64);
    optimiser->row_factors = gomoku_factors_list();
    optimiser->factors = g_aligned_alloc0(gomoku_n_factors, sizeof(Factor), 64);
    optimiser->n_shards = n_threads;
    optimiser->shards = g_new(Shard *, n_threads);
    for (int i = 0; i < n_threads; i++)
        optimiser->shards[i] = shard_new();
    if (start != NULL)
        gomoku_dequantise(start, &optimiser->start);
    else
        start_at_random(optimiser, rng);
    optimiser->layers = optimiser->start.layers;
    update_model_layers(optimiser);
    return optimiser;
}

void gomoku_optimiser_free(GomokuOptimiser *optimiser)
{
    for (int i = 0; i < optimiser->n_shards; i++)
        shard_free(optimiser->shards[i]);
    g_free(optimiser->shards);
    g_free(optimiser->row_factors);
    g_aligned_free(optimiser->factors);
    g_aligned_free(optimiser);
}

static void compose_row(const GomokuOptimiser *optimiser, Shard *shard, int row)
{
    const GomokuRowFactors *factors = &optimiser->row_factors[row];
    float weights[VIEW];
    copy(weights, optimiser->start.rows[row], VIEW);
    for (int i = 0; i < factors->count; i++)
        add(weights, optimiser->factors[factors->items[i]].weights, 1, VIEW);
    copy(shard->model.rows[row], weights, VIEW);
}

static void share_gradient(const GomokuOptimiser *optimiser, Shard *shard, int row)
{
    const GomokuRowFactors *factors = &optimiser->row_factors[row];
    for (int i = 0; i < factors->count; i++) {
        shard->touched_factors[factors->items[i]] = true;
        add(shard->factor_gradients[factors->items[i]], shard->gradients.rows[row], 1, VIEW);
    }
    memset(shard->gradients.rows[row], 0, sizeof(float[VIEW]));
}

static void mark_touched_rows(Shard *shard, const GomokuNetworkSample *sample)
{
    for (int i = 0; i < sample->n_inputs; i++) {
        for (int k = 0; k < GOMOKU_ROWS_PER_VIEW; k++) {
            shard->touched_rows[sample->inputs[i].rows[0][k]] = true;
            shard->touched_rows[sample->inputs[i].rows[1][k]] = true;
        }
    }
}

GOMOKU_AVX2_CLONE static gpointer find_gradients(gpointer data)
{
    Step *step = data;
    const GomokuOptimiser *optimiser = step->optimiser;
    const int index = g_atomic_int_add(&step->next_shard, 1);
    const int first = step->count * index / optimiser->n_shards;
    const int end = step->count * (index + 1) / optimiser->n_shards;
    Shard *shard = optimiser->shards[index];
    memset(shard->touched_rows, 0, sizeof shard->touched_rows);
    memset(shard->touched_factors, 0, gomoku_n_factors * sizeof(bool));
    for (int i = first; i < end; i++)
        mark_touched_rows(shard, step->samples[i]);
    for (int row = 0; row < GOMOKU_N_ROWS; row++) {
        if (shard->touched_rows[row])
            compose_row(optimiser, shard, row);
    }
    shard->model.layers = optimiser->start.layers;

    for (int i = first; i < end; i++) {
        GomokuPrediction prediction;
        gomoku_model_predict(&shard->model, step->samples[i], &prediction, &shard->gradients);
    }
    for (int row = 0; row < GOMOKU_N_ROWS; row++) {
        if (shard->touched_rows[row])
            share_gradient(optimiser, shard, row);
    }
    return NULL;
}

static void adam_step(float *restrict weights, float *restrict moments, float *restrict squares,
                      const float *gradients, float base_rate, Hyperparameters settings)
{
    const float rate = base_rate * settings.rate;
#pragma GCC unroll 1
    for (int i = 0; i < VIEW; i++) {
        /* The offset keeps idle means from becoming denormal, and slow. */
        const float gradient = gradients[i] + 1e-12F;
        moments[i] += 0.1F * (gradient - moments[i]);
        squares[i] += 0.01F * (gradient * gradient - squares[i]);
        weights[i] -= rate * (moments[i] / (sqrtf(squares[i]) + settings.epsilon) +
                              settings.decay * weights[i]);
    }
}

static void take_gradients(float *sum, float *gradients)
{
    add(sum, gradients, 1, VIEW);
    memset(gradients, 0, sizeof(float[VIEW]));
}

static void update_factor(const Step *step, int factor)
{
    const GomokuOptimiser *optimiser = step->optimiser;
    float gradients[VIEW] = {0};
    bool is_touched = false;
    for (int i = 0; i < optimiser->n_shards; i++) {
        if (optimiser->shards[i]->touched_factors[factor]) {
            take_gradients(gradients, optimiser->shards[i]->factor_gradients[factor]);
            is_touched = true;
        }
    }
    Factor *own = &optimiser->factors[factor];
    if (is_touched)
        adam_step(own->weights, own->moments, own->squares, gradients, step->rate,
                  factor < GOMOKU_N_ROWS ? row_settings : factor_settings);
}

static void take_layer_gradients(const GomokuOptimiser *optimiser, int first, int count, float *sum)
{
    memset(sum, 0, count * sizeof *sum);
    for (int i = 0; i < optimiser->n_shards; i++) {
        for (int at = 0; at < count; at += VIEW)
            take_gradients(sum + at, &optimiser->shards[i]->gradients.layer_weights[first + at]);
    }
}

static void update_matrix(const Step *step, int matrix)
{
    GomokuOptimiser *optimiser = step->optimiser;
    const int first = matrices[matrix].first;
    const int n_inputs = matrices[matrix].n_inputs;
    float gradients[GOMOKU_SUMMARY_WIDTH * GOMOKU_HIDDEN_WIDTH];
    take_layer_gradients(optimiser, first, n_inputs * GOMOKU_HIDDEN_WIDTH, gradients);
    gomoku_muon_step(&optimiser->weights[first], &optimiser->moments[first], gradients, n_inputs,
                     step->rate * matrices[matrix].rate, MATRIX_DECAY);
}

static void update_other_weights(const Step *step, int first)
{
    GomokuOptimiser *optimiser = step->optimiser;
    float gradients[VIEW];
    take_layer_gradients(optimiser, first, VIEW, gradients);
    adam_step(&optimiser->weights[first], &optimiser->moments[first], &optimiser->squares[first],
              gradients, step->rate, other_settings);
}

GOMOKU_AVX2_CLONE static gpointer apply_gradients(gpointer data)
{
    Step *step = data;
    const int index = g_atomic_int_add(&step->next_shard, 1);
    const int n_shards = step->optimiser->n_shards;
    for (int factor = index; factor < gomoku_n_factors; factor += n_shards)
        update_factor(step, factor);
    for (int matrix = index; matrix < (int)G_N_ELEMENTS(matrices); matrix += n_shards)
        update_matrix(step, matrix);
    for (int first = INDEX_OF(gates) + index * VIEW; first < GOMOKU_N_LAYER_WEIGHTS;
         first += n_shards * VIEW)
        update_other_weights(step, first);
    return NULL;
}

void gomoku_optimiser_step(GomokuOptimiser *optimiser, GomokuNetworkSample *const *samples,
                           int count, float rate)
{
    Step step = {optimiser, samples, count, rate, 0};
    gomoku_lab_run_threads(optimiser->n_shards, find_gradients, &step);
    step.next_shard = 0;
    gomoku_lab_run_threads(optimiser->n_shards, apply_gradients, &step);
    update_model_layers(optimiser);
}

const GomokuModel *gomoku_optimiser_get_model(GomokuOptimiser *optimiser)
{
    Shard *shard = optimiser->shards[0];
    for (int row = 0; row < GOMOKU_N_ROWS; row++)
        compose_row(optimiser, shard, row);
    shard->model.layers = optimiser->start.layers;
    return &shard->model;
}
