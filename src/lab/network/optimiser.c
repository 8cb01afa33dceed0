#include "lab/network/optimiser.h"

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

/* Weights, with their gradients and Adam's two running means. */
typedef struct {
    float weights[VIEW];
    float gradients[VIEW];
    float moments[VIEW];
    float squares[VIEW];
} ParameterGroup;

/* The rows or factors that a batch touches. */
typedef struct {
    bool *holds;
    int *members;
    int count;
} SparseSet;

struct GomokuOptimiser {
    GomokuModel model;
    GomokuModel gradients;
    GomokuModel start; /* a row is its value here, plus its factors */
    ParameterGroup layers[GOMOKU_N_LAYER_WEIGHTS / VIEW];
    GomokuRowFactors *row_factors;
    ParameterGroup *factors;
    SparseSet touched_rows;
    SparseSet touched_factors;
};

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
    GomokuModel *model = &optimiser->model;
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

GomokuOptimiser *gomoku_optimiser_new(const GomokuNetwork *start, GRand *rng)
{
    GomokuOptimiser *optimiser = g_aligned_alloc0(1, sizeof *optimiser, 64);
    optimiser->row_factors = gomoku_factors_list();
    optimiser->factors = g_aligned_alloc0(gomoku_n_factors, sizeof(ParameterGroup), 64);
    optimiser->touched_rows = set_new(GOMOKU_N_ROWS);
    optimiser->touched_factors = set_new(gomoku_n_factors);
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
    g_free(optimiser->touched_rows.holds);
    g_free(optimiser->touched_rows.members);
    g_free(optimiser->touched_factors.holds);
    g_free(optimiser->touched_factors.members);
    g_free(optimiser->row_factors);
    g_aligned_free(optimiser->factors);
    g_aligned_free(optimiser);
}

static void compose_row(GomokuOptimiser *optimiser, int row)
{
    const GomokuRowFactors *factors = &optimiser->row_factors[row];
    float *weights = optimiser->model.rows[row];
    memcpy(weights, optimiser->start.rows[row], sizeof(float[VIEW]));
    for (int i = 0; i < factors->count; i++)
        gomoku_row_add(weights, optimiser->factors[factors->items[i]].weights);
}

static void share_gradient(GomokuOptimiser *optimiser, int row)
{
    const GomokuRowFactors *factors = &optimiser->row_factors[row];
    for (int i = 0; i < factors->count; i++) {
        set_add(&optimiser->touched_factors, factors->items[i]);
        gomoku_row_add(optimiser->factors[factors->items[i]].gradients,
                       optimiser->gradients.rows[row]);
    }
    memset(optimiser->gradients.rows[row], 0, sizeof(float[VIEW]));
}

static void adam_step(ParameterGroup *group, float base_rate, Hyperparameters settings)
{
    const float rate = base_rate * settings.rate;
#pragma GCC unroll 1
    for (int i = 0; i < VIEW; i++) {
        /* The offset keeps idle means from becoming denormal, and slow. */
        const float gradient = group->gradients[i] + 1e-12F;
        group->moments[i] += 0.1F * (gradient - group->moments[i]);
        group->squares[i] += 0.01F * (gradient * gradient - group->squares[i]);
        group->weights[i] -=
            rate * (group->moments[i] / (sqrtf(group->squares[i]) + settings.epsilon) +
                    settings.decay * group->weights[i]);
        group->gradients[i] = 0;
    }
}

static void mark_touched_rows(GomokuOptimiser *optimiser, const GomokuNetworkSample *sample)
{
    SparseSet rows = optimiser->touched_rows;
    for (int i = 0; i < sample->n_inputs; i++) {
        for (int k = 0; k < GOMOKU_ROWS_PER_VIEW; k++) {
            set_add(&rows, sample->inputs[i].rows[0][k]);
            set_add(&rows, sample->inputs[i].rows[1][k]);
        }
    }
    optimiser->touched_rows = rows;
}

static Hyperparameters find_settings(size_t offset)
{
    if (offset - offsetof(GomokuLayers, mixing) < G_SIZEOF_MEMBER(GomokuLayers, mixing))
        return mixing_settings;
    return offset - offsetof(GomokuLayers, head) < G_SIZEOF_MEMBER(GomokuLayers, head)
               ? head_settings
               : other_settings;
}

GOMOKU_AVX2_CLONE static void apply_gradients(GomokuOptimiser *optimiser, float rate)
{
    for (int i = 0; i < optimiser->touched_rows.count; i++)
        share_gradient(optimiser, optimiser->touched_rows.members[i]);
    for (int i = 0; i < optimiser->touched_factors.count; i++) {
        const int factor = optimiser->touched_factors.members[i];
        adam_step(&optimiser->factors[factor], rate,
                  factor < GOMOKU_N_ROWS ? row_settings : factor_settings);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(optimiser->layers); i++) {
        memcpy(optimiser->layers[i].gradients, &optimiser->gradients.layer_weights[i * VIEW],
               sizeof(float[VIEW]));
        adam_step(&optimiser->layers[i], rate, find_settings(i * sizeof(float[VIEW])));
    }
    memset(&optimiser->gradients.layers, 0, sizeof optimiser->gradients.layers);
    update_model_layers(optimiser);
}

void gomoku_optimiser_step(GomokuOptimiser *optimiser, GomokuNetworkSample *const *samples,
                           int count, float rate)
{
    for (int i = 0; i < count; i++)
        mark_touched_rows(optimiser, samples[i]);
    for (int i = 0; i < optimiser->touched_rows.count; i++)
        compose_row(optimiser, optimiser->touched_rows.members[i]);
    for (int i = 0; i < count; i++) {
        GomokuPrediction prediction;
        gomoku_model_predict(&optimiser->model, samples[i], &prediction, &optimiser->gradients);
    }
    apply_gradients(optimiser, rate);
    set_clear(&optimiser->touched_rows);
    set_clear(&optimiser->touched_factors);
}

const GomokuModel *gomoku_optimiser_get_model(GomokuOptimiser *optimiser)
{
    for (int row = 0; row < GOMOKU_N_ROWS; row++)
        compose_row(optimiser, row);
    return &optimiser->model;
}
