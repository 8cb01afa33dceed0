#include "lab/network/model.h"

#include <math.h>

enum { WIDTH = GOMOKU_WIDTH, VIEW = GOMOKU_VIEW_WIDTH, LANES = 8 };
enum { SUM, PEAK, TOTAL, N_SUMMARY_PARTS };

#define POLICY_SHARE 0.1F /* of the loss, beside the value's */
#define LEAK 0.02F

#define POINT_TOP ((float)GOMOKU_POINT_CEILING / GOMOKU_POINT_UNIT)
#define AREA_TOP ((float)GOMOKU_AREA_CEILING / GOMOKU_AREA_UNIT)
#define REGION_TOP ((float)GOMOKU_REGION_CEILING / GOMOKU_REGION_UNIT)
#define SUMMARY_TOP ((float)GOMOKU_SUMMARY_CEILING / GOMOKU_HIDDEN_UNIT)
#define HIDDEN_TOP ((float)GOMOKU_HIDDEN_CEILING / GOMOKU_HIDDEN_UNIT)
#define AREA_SHARE 0.25F
#define SUM_SHARE 0.25F
#define TOTAL_SHARE 0.0625F

typedef float Vector[WIDTH];

/* Each layer's values on the way up, or its gradients on the way down. */
typedef struct {
    Vector blocks[GOMOKU_N_BLOCKS];
    Vector regions[GOMOKU_MAX_REGIONS];
    Vector summary[N_SUMMARY_PARTS];
    Vector hidden;
    Vector guides[GOMOKU_MAX_REGIONS];
} Flow;

typedef struct {
    Vector points[GOMOKU_MAX_STONES];
    Vector areas[GOMOKU_MAX_REGIONS];
    Flow up;
    Flow down;
    float move_misses[GOMOKU_MAX_STONES];
    const GomokuModel *model;
    const GomokuExample *example;
    int across; /* regions */
} Pass;

static const int corners[] = {0, 1, GOMOKU_GRID, GOMOKU_GRID + 1};

static void add(float *restrict to, const float *restrict from, float factor)
{
    for (int i = 0; i < WIDTH; i++)
        to[i] += factor * from[i];
}

static void add_product(float *restrict to, const float *restrict a, const float *restrict b)
{
    for (int i = 0; i < WIDTH; i++)
        to[i] += a[i] * b[i];
}

/* Summed lane by lane, since the compiler may not reorder a sum of floats. */
static float dot(const float *a, const float *b)
{
    float lanes[LANES];
#pragma GCC unroll 1
    for (int i = 0; i < LANES; i++)
        lanes[i] = a[i] * b[i] + a[i + LANES] * b[i + LANES] + a[i + 2 * LANES] * b[i + 2 * LANES] +
                   a[i + 3 * LANES] * b[i + 3 * LANES];
    return ((lanes[0] + lanes[4]) + (lanes[2] + lanes[6])) +
           ((lanes[1] + lanes[5]) + (lanes[3] + lanes[7]));
}

static void clip(float *values, float top)
{
    for (int i = 0; i < WIDTH; i++) {
        const float positive = values[i] > 0 ? values[i] : 0;
        values[i] = positive < top ? positive : top;
    }
}

/* Where a value was clipped, a little of the gradient passes if it leads back into range. Without
 * that, many channels would fall silent for good. */
static void gate(float *restrict gradients, const float *restrict values, float top, float leak)
{
    for (int i = 0; i < WIDTH; i++) {
        const float if_low = gradients[i] < 0 ? leak * gradients[i] : 0;
        const float if_high = gradients[i] > 0 ? leak * gradients[i] : 0;
        gradients[i] = values[i] <= 0 ? if_low : values[i] >= top ? if_high : gradients[i];
    }
}

static void multiply(float *restrict sums, const float *inputs, const Vector *matrix)
{
    for (int i = 0; i < WIDTH; i++)
        add(sums, matrix[i], inputs[i]);
}

static void multiply_back(const float *sums_down, const float *inputs, const Vector *matrix,
                          float *inputs_down, Vector *matrix_down)
{
    for (int i = 0; i < WIDTH; i++) {
        inputs_down[i] += dot(matrix[i], sums_down);
        add(matrix_down[i], sums_down, inputs[i]);
    }
}

static int find_block(const Pass *pass, int region, size_t corner)
{
    return region / pass->across * GOMOKU_GRID + region % pass->across + corners[corner];
}

static void see_points(Pass *pass)
{
    for (int i = 0; i < pass->example->n_spots; i++) {
        const GomokuSpot *spot = &pass->example->spots[i];
        Vector point = {0};
        for (int k = 0; k < GOMOKU_ROWS_PER_VIEW; k++) {
            gomoku_row_add(point, pass->model->rows[spot->rows[0][k]]);
            gomoku_row_add(point + VIEW, pass->model->rows[spot->rows[1][k]]);
        }
        clip(point, spot->is_live ? POINT_TOP : 0);
        memcpy(pass->points[i], point, sizeof point);
        add(pass->up.blocks[spot->block], point, 1);
        add(pass->up.summary[TOTAL], point, TOTAL_SHARE);
    }
}

static void see_regions(Pass *pass)
{
    const GomokuLayers *layers = &pass->model->layers;
    Flow *up = &pass->up;
    for (int at = 0; at < pass->across * pass->across; at++) {
        Vector area = {0};
        for (size_t corner = 0; corner < G_N_ELEMENTS(corners); corner++)
            add(area, up->blocks[find_block(pass, at, corner)], AREA_SHARE);
        clip(area, AREA_TOP);
        memcpy(pass->areas[at], area, sizeof area);

        Vector region;
        memcpy(region, layers->thresholds[pass->example->variant], sizeof region);
        multiply(region, area, layers->mixing);
        clip(region, REGION_TOP);
        memcpy(up->regions[at], region, sizeof region);
        add(up->summary[SUM], region, SUM_SHARE);
        for (int i = 0; i < WIDTH; i++)
            up->summary[PEAK][i] = MAX(up->summary[PEAK][i], region[i]);
    }
}

static float find_value(Pass *pass)
{
    const GomokuLayers *layers = &pass->model->layers;
    const GomokuExample *example = pass->example;
    float *hidden = pass->up.hidden;
    add(hidden, layers->variant_biases[example->variant], 1);
    add(hidden, layers->context_biases[example->context], 1);
    for (int part = 0; part < N_SUMMARY_PARTS; part++) {
        clip(pass->up.summary[part], SUMMARY_TOP);
        multiply(hidden, pass->up.summary[part], &layers->head[part * WIDTH]);
    }
    clip(hidden, HIDDEN_TOP);
    const Vector *outputs = layers->outputs[example->variant];
    return example->plain * (1 + dot(hidden, outputs[GOMOKU_OUTPUT_STRETCH])) +
           dot(hidden, outputs[GOMOKU_OUTPUT_SHIFT]);
}

static void score_moves(Pass *pass, GomokuOpinion *opinion)
{
    const GomokuLayers *layers = &pass->model->layers;
    const GomokuExample *example = pass->example;
    Vector guide;
    memcpy(guide, layers->guide_biases[example->variant][example->faces_three], sizeof guide);
    multiply(guide, pass->up.hidden, layers->guide);
    for (int at = 0; at < pass->across * pass->across; at++) {
        memcpy(pass->up.guides[at], guide, sizeof guide);
        add_product(pass->up.guides[at], pass->up.regions[at], layers->local_guide);
    }

    /* The moves are the first spots. */
    int n_moves = 0;
    float top = -G_MAXFLOAT;
    for (; n_moves < example->n_spots && example->spots[n_moves].is_move; n_moves++) {
        const GomokuSpot *spot = &example->spots[n_moves];
        opinion->moves[n_moves] = (float)spot->prior / GOMOKU_POLICY_UNIT +
                                  dot(pass->points[n_moves], pass->up.guides[spot->region]);
        top = MAX(top, opinion->moves[n_moves]);
    }
    memset(pass->move_misses, 0, example->n_spots * sizeof(float));
    opinion->entropy = 0;
    if (example->best < 0)
        return;

    float total = 0;
    for (int i = 0; i < n_moves; i++)
        total += pass->move_misses[i] = expf(MAX(opinion->moves[i] - top, -20));
    for (int i = 0; i < n_moves; i++)
        pass->move_misses[i] *= POLICY_SHARE / total;
    pass->move_misses[example->best] -= POLICY_SHARE;
    opinion->entropy = logf(total) + top - opinion->moves[example->best];
}

static void teach_guides(Pass *pass, GomokuLayers *gradients)
{
    const GomokuLayers *layers = &pass->model->layers;
    const GomokuExample *example = pass->example;
    Flow *down = &pass->down;
    for (int i = 0; i < example->n_spots; i++)
        add(down->guides[example->spots[i].region], pass->points[i], pass->move_misses[i]);

    Vector guide = {0};
    for (int at = 0; at < pass->across * pass->across; at++) {
        add(guide, down->guides[at], 1);
        add_product(down->regions[at], down->guides[at], layers->local_guide);
        add_product(gradients->local_guide, down->guides[at], pass->up.regions[at]);
    }
    add(gradients->guide_biases[example->variant][example->faces_three], guide, 1);
    multiply_back(guide, pass->up.hidden, layers->guide, down->hidden, gradients->guide);
}

static void teach_head(Pass *pass, float value, GomokuLayers *gradients)
{
    const GomokuLayers *layers = &pass->model->layers;
    const GomokuExample *example = pass->example;
    Flow *down = &pass->down;
    const float miss = 1 / (1 + expf(-value)) - example->target;
    for (int output = 0; output < GOMOKU_N_OUTPUTS; output++) {
        const float share = output == GOMOKU_OUTPUT_STRETCH ? miss * example->plain : miss;
        add(down->hidden, layers->outputs[example->variant][output], share);
        add(gradients->outputs[example->variant][output], pass->up.hidden, share);
    }
    gate(down->hidden, pass->up.hidden, HIDDEN_TOP, LEAK);
    add(gradients->variant_biases[example->variant], down->hidden, 1);
    add(gradients->context_biases[example->context], down->hidden, 1);
    for (int part = 0; part < N_SUMMARY_PARTS; part++) {
        multiply_back(down->hidden, pass->up.summary[part], &layers->head[part * WIDTH],
                      down->summary[part], &gradients->head[part * WIDTH]);
        gate(down->summary[part], pass->up.summary[part], SUMMARY_TOP, 0);
    }
}

static void teach_regions(Pass *pass, GomokuLayers *gradients)
{
    Flow *down = &pass->down;
    for (int at = 0; at < pass->across * pass->across; at++) {
        const float *value = pass->up.regions[at];
        Vector region;
        for (int i = 0; i < WIDTH; i++)
            region[i] = down->regions[at][i] + SUM_SHARE * down->summary[SUM][i] +
                        down->summary[PEAK][i] * (float)(value[i] == pass->up.summary[PEAK][i]);
        gate(region, value, REGION_TOP, LEAK);
        if (dot(region, region) == 0)
            continue;

        Vector area = {0};
        add(gradients->thresholds[pass->example->variant], region, 1);
        multiply_back(region, pass->areas[at], pass->model->layers.mixing, area, gradients->mixing);
        gate(area, pass->areas[at], AREA_TOP, 0);
        for (size_t corner = 0; corner < G_N_ELEMENTS(corners); corner++)
            add(down->blocks[find_block(pass, at, corner)], area, AREA_SHARE);
    }
}

static void teach_points(const Pass *pass, GomokuModel *gradients)
{
    for (int i = 0; i < pass->example->n_spots; i++) {
        const GomokuSpot *spot = &pass->example->spots[i];
        Vector point;
        memcpy(point, pass->down.blocks[spot->block], sizeof point);
        add(point, pass->down.summary[TOTAL], TOTAL_SHARE);
        add(point, pass->up.guides[spot->region], pass->move_misses[i]);
        gate(point, pass->points[i], POINT_TOP, 0);
        for (int k = 0; k < GOMOKU_ROWS_PER_VIEW; k++) {
            gomoku_row_add(gradients->rows[spot->rows[0][k]], point);
            gomoku_row_add(gradients->rows[spot->rows[1][k]], point + VIEW);
        }
    }
}

GOMOKU_WIDE_FLOATS static void judge(Pass *pass, GomokuOpinion *opinion, GomokuModel *gradients)
{
    memset(&pass->up, 0, sizeof pass->up);
    see_points(pass);
    see_regions(pass);
    opinion->value = find_value(pass);
    score_moves(pass, opinion);
    if (gradients == NULL)
        return;

    memset(&pass->down, 0, sizeof pass->down);
    teach_guides(pass, &gradients->layers);
    teach_head(pass, opinion->value, &gradients->layers);
    teach_regions(pass, &gradients->layers);
    teach_points(pass, gradients);
}

void gomoku_model_judge(const GomokuModel *model, const GomokuExample *example,
                        GomokuOpinion *opinion, GomokuModel *gradients)
{
    _Alignas(64) Pass pass;
    pass.model = model;
    pass.example = example;
    pass.across = example->blocks_across - 1;
    judge(&pass, opinion, gradients);
}
