#include "lab/network/learner.h"

#include "lab/network/quantise.h"
#include "lab/network/traits.h"

#include <math.h>

enum { VIEW = GOMOKU_VIEW_WIDTH };

typedef struct {
    float rate; /* as a share of the course's */
    float decay;
    float floor; /* gradients well below it move a weight little */
} Pace;

/* A row's own trait is seldom seen, and so is held back most. The matrices sum many inputs of one
 * sign, which makes each of their steps count many times. */
static const Pace own_pace = {0.5F, 1, 0.1F};
static const Pace shared_pace = {0.3F, 0.2F, 0.01F};
static const Pace mixing_pace = {0.6F, 0.02F, 0.01F};
static const Pace head_pace = {0.25F, 0.02F, 0.01F};
static const Pace other_pace = {1, 0.02F, 0.01F};

/* Weights, with their gradients and Adam's two running means. */
typedef struct {
    float weights[VIEW];
    float gradients[VIEW];
    float momenta[VIEW];
    float squares[VIEW];
} Group;

/* The members that a batch touches. */
typedef struct {
    bool *holds;
    int *members;
    int count;
} Set;

struct GomokuLearner {
    GomokuModel model;
    GomokuModel gradients;
    GomokuModel start; /* a row is the one here, plus its traits */
    Group layers[GOMOKU_N_LAYER_WEIGHTS / VIEW];
    GomokuRowTraits *row_traits;
    Group *traits;
    Set touched_rows;
    Set touched_traits;
};

static Set make_set(int size)
{
    return (Set){g_new0(bool, size), g_new(int, size + 1), 0};
}

static void include(Set *set, int member)
{
    set->members[set->count] = member;
    set->count += !set->holds[member];
    set->holds[member] = true;
}

static void empty(Set *set)
{
    while (set->count > 0)
        set->holds[set->members[--set->count]] = false;
}

static void scatter(float *weights, int count, float mean, float spread, GRand *dice)
{
    for (int i = 0; i < count; i++)
        weights[i] = mean + spread * (float)g_rand_double_range(dice, -1, 1);
}

static void start_at_random(GomokuLearner *learner, GRand *dice)
{
    GomokuLayers *layers = &learner->start.layers;
    for (int i = GOMOKU_N_ROWS; i < gomoku_n_traits; i++)
        scatter(learner->traits[i].weights, VIEW, 0, 0.04F, dice);
    for (int i = 0; i < GOMOKU_WIDTH; i++)
        scatter(layers->mixing[i], GOMOKU_WIDTH, 0, 0.3F, dice);
    for (int i = 0; i < GOMOKU_SUMMARY_WIDTH; i++)
        scatter(layers->head[i], GOMOKU_WIDTH, 0, 0.1F, dice);
    for (int i = 0; i < GOMOKU_N_VARIANTS; i++)
        scatter(layers->variant_biases[i], GOMOKU_WIDTH, 0.3F, 0, dice);
}

/* The mixing layer has only eight bits, so it learns with its rounding in force. */
static void publish_layers(GomokuLearner *learner)
{
    GomokuModel *model = &learner->model;
    for (size_t i = 0; i < G_N_ELEMENTS(learner->layers); i++)
        memcpy(&model->layer_weights[i * VIEW], learner->layers[i].weights, sizeof(float[VIEW]));
    gomoku_layers_limit(&model->layers);
    for (size_t i = 0; i < G_N_ELEMENTS(learner->layers); i++)
        memcpy(learner->layers[i].weights, &model->layer_weights[i * VIEW], sizeof(float[VIEW]));
    for (int input = 0; input < GOMOKU_WIDTH; input++) {
        float *weights = model->layers.mixing[input];
        for (int i = 0; i < GOMOKU_WIDTH; i++)
            weights[i] = rintf(weights[i] * GOMOKU_MIXING_UNIT) / GOMOKU_MIXING_UNIT;
    }
}

GomokuLearner *gomoku_learner_new(const GomokuNetwork *start, GRand *dice)
{
    GomokuLearner *learner = g_aligned_alloc0(1, sizeof *learner, 64);
    learner->row_traits = gomoku_traits_list();
    learner->traits = g_aligned_alloc0(gomoku_n_traits, sizeof(Group), 64);
    learner->touched_rows = make_set(GOMOKU_N_ROWS);
    learner->touched_traits = make_set(gomoku_n_traits);
    if (start != NULL)
        gomoku_dequantise(start, &learner->start);
    else
        start_at_random(learner, dice);
    for (size_t i = 0; i < G_N_ELEMENTS(learner->layers); i++)
        memcpy(learner->layers[i].weights, &learner->start.layer_weights[i * VIEW],
               sizeof(float[VIEW]));
    publish_layers(learner);
    return learner;
}

void gomoku_learner_free(GomokuLearner *learner)
{
    g_free(learner->touched_rows.holds);
    g_free(learner->touched_rows.members);
    g_free(learner->touched_traits.holds);
    g_free(learner->touched_traits.members);
    g_free(learner->row_traits);
    g_aligned_free(learner->traits);
    g_aligned_free(learner);
}

static void compose_row(GomokuLearner *learner, int row)
{
    const GomokuRowTraits *traits = &learner->row_traits[row];
    float *weights = learner->model.rows[row];
    memcpy(weights, learner->start.rows[row], sizeof(float[VIEW]));
    for (int i = 0; i < traits->count; i++)
        gomoku_row_add(weights, learner->traits[traits->items[i]].weights);
}

static void share_gradient(GomokuLearner *learner, int row)
{
    const GomokuRowTraits *traits = &learner->row_traits[row];
    for (int i = 0; i < traits->count; i++) {
        include(&learner->touched_traits, traits->items[i]);
        gomoku_row_add(learner->traits[traits->items[i]].gradients, learner->gradients.rows[row]);
    }
    memset(learner->gradients.rows[row], 0, sizeof(float[VIEW]));
}

static void descend(Group *group, float course_rate, Pace pace)
{
    const float rate = course_rate * pace.rate;
#pragma GCC unroll 1
    for (int i = 0; i < VIEW; i++) {
        /* The offset keeps idle means from becoming denormal, and slow. */
        const float gradient = group->gradients[i] + 1e-12F;
        group->momenta[i] += 0.1F * (gradient - group->momenta[i]);
        group->squares[i] += 0.01F * (gradient * gradient - group->squares[i]);
        group->weights[i] -= rate * (group->momenta[i] / (sqrtf(group->squares[i]) + pace.floor) +
                                     pace.decay * group->weights[i]);
        group->gradients[i] = 0;
    }
}

static void note_rows(GomokuLearner *learner, const GomokuExample *example)
{
    Set rows = learner->touched_rows;
    for (int i = 0; i < example->n_spots; i++) {
        for (int k = 0; k < GOMOKU_ROWS_PER_VIEW; k++) {
            include(&rows, example->spots[i].rows[0][k]);
            include(&rows, example->spots[i].rows[1][k]);
        }
    }
    learner->touched_rows = rows;
}

static Pace find_pace(size_t offset)
{
    if (offset - offsetof(GomokuLayers, mixing) < G_SIZEOF_MEMBER(GomokuLayers, mixing))
        return mixing_pace;
    return offset - offsetof(GomokuLayers, head) < G_SIZEOF_MEMBER(GomokuLayers, head) ? head_pace
                                                                                       : other_pace;
}

GOMOKU_WIDE_FLOATS static void apply_gradients(GomokuLearner *learner, float rate)
{
    for (int i = 0; i < learner->touched_rows.count; i++)
        share_gradient(learner, learner->touched_rows.members[i]);
    for (int i = 0; i < learner->touched_traits.count; i++) {
        const int trait = learner->touched_traits.members[i];
        descend(&learner->traits[trait], rate, trait < GOMOKU_N_ROWS ? own_pace : shared_pace);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(learner->layers); i++) {
        memcpy(learner->layers[i].gradients, &learner->gradients.layer_weights[i * VIEW],
               sizeof(float[VIEW]));
        descend(&learner->layers[i], rate, find_pace(i * sizeof(float[VIEW])));
    }
    memset(&learner->gradients.layers, 0, sizeof learner->gradients.layers);
    publish_layers(learner);
}

void gomoku_learner_step(GomokuLearner *learner, GomokuExample *const *examples, int count,
                         float rate)
{
    for (int i = 0; i < count; i++)
        note_rows(learner, examples[i]);
    for (int i = 0; i < learner->touched_rows.count; i++)
        compose_row(learner, learner->touched_rows.members[i]);
    for (int i = 0; i < count; i++) {
        GomokuOpinion opinion;
        gomoku_model_judge(&learner->model, examples[i], &opinion, &learner->gradients);
    }
    apply_gradients(learner, rate);
    empty(&learner->touched_rows);
    empty(&learner->touched_traits);
}

const GomokuModel *gomoku_learner_get_model(GomokuLearner *learner)
{
    for (int row = 0; row < GOMOKU_N_ROWS; row++)
        compose_row(learner, row);
    return &learner->model;
}
