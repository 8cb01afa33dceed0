#include "lab/network/optimiser.h"

#include "lab/commands.h"
#include "lab/network/factors.h"
#include "lab/network/quantise.h"

#include <math.h>

enum { VIEW = GOMOKU_VIEW_WIDTH };

typedef struct {
    float rate; /* as a share of the base rate */
    float decay;
    float epsilon; /* Adam's: gradients well below it move a weight little */
} Hyperparameters;

/* A row's own factor is seldom seen, so it is regularised most. The matrices sum many inputs of one
 * sign, which multiplies each step, so their rates are low. */
static const Hyperparameters row_settings = {0.5F, 1, 0.1F};
static const Hyperparameters factor_settings = {0.3F, 0.2F, 0.01F};
static const Hyperparameters mixing_settings = {0.6F, 0.02F, 0.01F};
static const Hyperparameters head_settings = {0.25F, 0.02F, 0.01F};
static const Hyperparameters other_settings = {1, 0.02F, 0.01F};

/* Weights, with Adam's two running means. */
typedef struct {
    float weights[VIEW];
    float moments[VIEW];
    float squares[VIEW];
} ParameterGroup;

/* The rows or factors that a batch touches. */
typedef struct {
    bool *holds;
    int *members;
    int count;
} SparseSet;

/* One thread's share of a batch. */
typedef struct {
    GomokuModel model; /* only the rows that the share touches are up to date */
    GomokuModel gradients;
    float (*factor_gradients)[VIEW];
    SparseSet touched_rows;
    SparseSet touched_factors;
} Shard;

struct GomokuOptimiser {
    GomokuModel start; /* a row is its value here, plus its factors. The layers are current. */
    ParameterGroup layers[GOMOKU_N_LAYER_WEIGHTS / VIEW];
    GomokuRowFactors *row_factors;
    ParameterGroup *factors;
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

static SparseSet set_new(int size)
{
    return (SparseSet){g_new0(bool, size), g_new(int, size + 1), 0};
}

static void set_add(SparseSet *set, int member)
{
    set->members[set->count] = member;
    set->count += !set->holds[member];
    set->holds[member] = true;
}

static void set_clear(SparseSet *set)
{
    while (set->count > 0)
        set->holds[set->members[--set->count]] = false;
}

static void randomise(float *weights, int count, float mean, float spread, GRand *rng)
{
    for (int i = 0; i < count; i++)
        weights[i] = mean + spread * (float)g_rand_double_range(rng, -1, 1);
}

static void start_at_random(GomokuOptimiser *optimiser, GRand *rng)
{
    GomokuLayers *layers = &optimiser->start.layers;
    for (int i = GOMOKU_N_ROWS; i < gomoku_n_factors; i++)
        randomise(optimiser->factors[i].weights, VIEW, 0, 0.04F, rng);
    for (int i = 0; i < GOMOKU_WIDTH; i++)
        randomise(layers->mixing[i], GOMOKU_WIDTH, 0, 0.3F, rng);
    for (int i = 0; i < GOMOKU_SUMMARY_WIDTH; i++)
        randomise(layers->head[i], GOMOKU_WIDTH, 0, 0.1F, rng);
    for (int i = 0; i < GOMOKU_N_VARIANTS; i++)
        randomise(layers->variant_biases[i], GOMOKU_WIDTH, 0.3F, 0, rng);
}

/* Quantisation-aware training: the mixing layer has only eight bits, so the model gets it rounded.
 */
static void update_model_layers(GomokuOptimiser *optimiser)
{
    GomokuModel *model = &optimiser->start;
    for (size_t i = 0; i < G_N_ELEMENTS(optimiser->layers); i++)
        memcpy(&model->layer_weights[i * VIEW], optimiser->layers[i].weights, sizeof(float[VIEW]));
    gomoku_layers_clamp(&model->layers);
    for (size_t i = 0; i < G_N_ELEMENTS(optimiser->layers); i++)
        memcpy(optimiser->layers[i].weights, &model->layer_weights[i * VIEW], sizeof(float[VIEW]));
    for (int input = 0; input < GOMOKU_WIDTH; input++) {
        float *weights = model->layers.mixing[input];
        for (int i = 0; i < GOMOKU_WIDTH; i++)
            weights[i] = rintf(weights[i] * GOMOKU_MIXING_UNIT) / GOMOKU_MIXING_UNIT;
    }
}

static Shard *shard_new(void)
{
    Shard *shard = g_aligned_alloc0(1, sizeof *shard, 64);
    shard->factor_gradients = g_aligned_alloc0(gomoku_n_factors, sizeof(float[VIEW]), 64);
    shard->touched_rows = set_new(GOMOKU_N_ROWS);
    shard->touched_factors = set_new(gomoku_n_factors);
    return shard;
}

static void shard_free(Shard *shard)
{
    g_free(shard->touched_rows.holds);
    g_free(shard->touched_rows.members);
    g_free(shard->touched_factors.holds);
    g_free(shard->touched_factors.members);
    g_aligned_free(shard->factor_gradients);
    g_aligned_free(shard);
}

GomokuOptimiser *gomoku_optimiser_new(const GomokuNetwork *start, int n_threads, GRand *rng)
{
    GomokuOptimiser *optimiser = g_aligned_alloc0(1, sizeof *optimiser, 64);
    optimiser->row_factors = gomoku_factors_list();
    optimiser->factors = g_aligned_alloc0(gomoku_n_factors, sizeof(ParameterGroup), 64);
    optimiser->n_shards = n_threads;
    optimiser->shards = g_new(Shard *, n_threads);
    for (int i = 0; i < n_threads; i++)
        optimiser->shards[i] = shard_new();
    if (start != NULL)
        gomoku_dequantise(start, &optimiser->start);
    else
        start_at_random(optimiser, rng);
    for (size_t i = 0; i < G_N_ELEMENTS(optimiser->layers); i++)
        memcpy(optimiser->layers[i].weights, &optimiser->start.layer_weights[i * VIEW],
               sizeof(float[VIEW]));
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
    memcpy(weights, optimiser->start.rows[row], sizeof weights);
    for (int i = 0; i < factors->count; i++)
        gomoku_row_add(weights, optimiser->factors[factors->items[i]].weights);
    memcpy(shard->model.rows[row], weights, sizeof weights);
}

static void share_gradient(const GomokuOptimiser *optimiser, Shard *shard, int row)
{
    const GomokuRowFactors *factors = &optimiser->row_factors[row];
    for (int i = 0; i < factors->count; i++) {
        set_add(&shard->touched_factors, factors->items[i]);
        gomoku_row_add(shard->factor_gradients[factors->items[i]], shard->gradients.rows[row]);
    }
    memset(shard->gradients.rows[row], 0, sizeof(float[VIEW]));
}

static void mark_touched_rows(Shard *shard, const GomokuNetworkSample *sample)
{
    SparseSet rows = shard->touched_rows;
    for (int i = 0; i < sample->n_inputs; i++) {
        for (int k = 0; k < GOMOKU_ROWS_PER_VIEW; k++) {
            set_add(&rows, sample->inputs[i].rows[0][k]);
            set_add(&rows, sample->inputs[i].rows[1][k]);
        }
    }
    shard->touched_rows = rows;
}

GOMOKU_AVX2_CLONE static gpointer find_gradients(gpointer data)
{
    Step *step = data;
    const GomokuOptimiser *optimiser = step->optimiser;
    const int index = g_atomic_int_add(&step->next_shard, 1);
    const int first = step->count * index / optimiser->n_shards;
    const int end = step->count * (index + 1) / optimiser->n_shards;
    Shard *shard = optimiser->shards[index];
    set_clear(&shard->touched_rows);
    set_clear(&shard->touched_factors);
    for (int i = first; i < end; i++)
        mark_touched_rows(shard, step->samples[i]);
    for (int i = 0; i < shard->touched_rows.count; i++)
        compose_row(optimiser, shard, shard->touched_rows.members[i]);
    shard->model.layers = optimiser->start.layers;

    for (int i = first; i < end; i++) {
        GomokuPrediction prediction;
        gomoku_model_predict(&shard->model, step->samples[i], &prediction, &shard->gradients);
    }
    for (int i = 0; i < shard->touched_rows.count; i++)
        share_gradient(optimiser, shard, shard->touched_rows.members[i]);
    return NULL;
}

static void adam_step(ParameterGroup *group, const float *gradients, float base_rate,
                      Hyperparameters settings)
{
    const float rate = base_rate * settings.rate;
#pragma GCC unroll 1
    for (int i = 0; i < VIEW; i++) {
        /* The offset keeps idle means from becoming denormal, and slow. */
        const float gradient = gradients[i] + 1e-12F;
        group->moments[i] += 0.1F * (gradient - group->moments[i]);
        group->squares[i] += 0.01F * (gradient * gradient - group->squares[i]);
        group->weights[i] -=
            rate * (group->moments[i] / (sqrtf(group->squares[i]) + settings.epsilon) +
                    settings.decay * group->weights[i]);
    }
}

static void take_gradients(float *sum, float *gradients)
{
    gomoku_row_add(sum, gradients);
    memset(gradients, 0, sizeof(float[VIEW]));
}

static void update_factor(const Step *step, int factor)
{
    const GomokuOptimiser *optimiser = step->optimiser;
    float gradients[VIEW] = {0};
    bool is_touched = false;
    for (int i = 0; i < optimiser->n_shards; i++) {
        if (optimiser->shards[i]->touched_factors.holds[factor]) {
            take_gradients(gradients, optimiser->shards[i]->factor_gradients[factor]);
            is_touched = true;
        }
    }
    if (is_touched)
        adam_step(&optimiser->factors[factor], gradients, step->rate,
                  factor < GOMOKU_N_ROWS ? row_settings : factor_settings);
}

static Hyperparameters find_settings(size_t offset)
{
    if (offset - offsetof(GomokuLayers, mixing) < G_SIZEOF_MEMBER(GomokuLayers, mixing))
        return mixing_settings;
    return offset - offsetof(GomokuLayers, head) < G_SIZEOF_MEMBER(GomokuLayers, head)
               ? head_settings
               : other_settings;
}

static void update_layer_group(const Step *step, int group)
{
    GomokuOptimiser *optimiser = step->optimiser;
    float gradients[VIEW] = {0};
    for (int i = 0; i < optimiser->n_shards; i++)
        take_gradients(gradients, &optimiser->shards[i]->gradients.layer_weights[group * VIEW]);
    adam_step(&optimiser->layers[group], gradients, step->rate,
              find_settings(group * sizeof gradients));
}

GOMOKU_AVX2_CLONE static gpointer apply_gradients(gpointer data)
{
    Step *step = data;
    const int index = g_atomic_int_add(&step->next_shard, 1);
    const int n_shards = step->optimiser->n_shards;
    for (int factor = index; factor < gomoku_n_factors; factor += n_shards)
        update_factor(step, factor);
    for (int group = index; group < GOMOKU_N_LAYER_WEIGHTS / VIEW; group += n_shards)
        update_layer_group(step, group);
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
