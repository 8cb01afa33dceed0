#include "lab/network/model.h"

#include <math.h>

enum { WIDTH = GOMOKU_WIDTH, VIEW = GOMOKU_VIEW_WIDTH, LANES = 8 };
enum { SUM, PEAK, TOTAL, N_SUMMARY_PARTS };

#define POLICY_LOSS_WEIGHT 0.1F /* of the loss, beside the value's */
#define LEAK 0.02F

#define POINT_MAX ((float)GOMOKU_POINT_CEILING / GOMOKU_POINT_UNIT)
#define AREA_MAX ((float)GOMOKU_AREA_CEILING / GOMOKU_AREA_UNIT)
#define REGION_MAX ((float)GOMOKU_REGION_CEILING / GOMOKU_REGION_UNIT)
#define SUMMARY_MAX ((float)GOMOKU_SUMMARY_CEILING / GOMOKU_HIDDEN_UNIT)
#define HIDDEN_MAX ((float)GOMOKU_HIDDEN_CEILING / GOMOKU_HIDDEN_UNIT)
#define AREA_SHARE 0.25F
#define SUM_SHARE 0.25F
#define TOTAL_SHARE 0.0625F

typedef float Vector[WIDTH];

/* Each layer's values in the forward pass, or its gradients in the backward pass. */
typedef struct {
    Vector blocks[GOMOKU_N_BLOCKS];
    Vector regions[GOMOKU_MAX_REGIONS];
    Vector summary[N_SUMMARY_PARTS];
    Vector hidden;
    Vector queries[GOMOKU_MAX_REGIONS];
} Activations;

typedef struct {
    Vector points[GOMOKU_MAX_STONES];
    Vector areas[GOMOKU_MAX_REGIONS];
    Activations forward;
    Activations backward;
    float move_gradients[GOMOKU_MAX_STONES];
    const GomokuModel *model;
    const GomokuNetworkSample *sample;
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
    float lanes[LANES] = {0};
    for (int at = 0; at < WIDTH; at += LANES) {
#pragma GCC unroll 1
        for (int i = 0; i < LANES; i++)
            lanes[i] += a[at + i] * b[at + i];
    }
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
 * that, many channels would die. */
static void clip_backward(float *restrict gradients, const float *restrict values, float top,
                          float leak)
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

static void multiply_backward(const float *sum_gradients, const float *inputs, const Vector *matrix,
                              float *input_gradients, Vector *matrix_gradients)
{
    for (int i = 0; i < WIDTH; i++) {
        input_gradients[i] += dot(matrix[i], sum_gradients);
        add(matrix_gradients[i], sum_gradients, inputs[i]);
    }
}

static int find_block(const Pass *pass, int region, size_t corner)
{
    return region / pass->across * GOMOKU_GRID + region % pass->across + corners[corner];
}

static void forward_points(Pass *pass)
{
    for (int i = 0; i < pass->sample->n_inputs; i++) {
        const GomokuPointInput *input = &pass->sample->inputs[i];
        Vector point = {0};
        for (int k = 0; k < GOMOKU_ROWS_PER_VIEW; k++) {
            gomoku_row_add(point, pass->model->rows[input->rows[0][k]]);
            gomoku_row_add(point + VIEW, pass->model->rows[input->rows[1][k]]);
        }
        clip(point, input->is_live ? POINT_MAX : 0);
        memcpy(pass->points[i], point, sizeof point);
        add(pass->forward.blocks[input->block], point, 1);
        add(pass->forward.summary[TOTAL], point, TOTAL_SHARE);
    }
}

static void forward_regions(Pass *pass)
{
    const GomokuLayers *layers = &pass->model->layers;
    Activations *forward = &pass->forward;
    for (int at = 0; at < pass->across * pass->across; at++) {
        Vector area = {0};
        for (size_t corner = 0; corner < G_N_ELEMENTS(corners); corner++)
            add(area, forward->blocks[find_block(pass, at, corner)], AREA_SHARE);
        clip(area, AREA_MAX);
        memcpy(pass->areas[at], area, sizeof area);

        Vector region;
        memcpy(region, layers->thresholds[pass->sample->variant], sizeof region);
        multiply(region, area, layers->mixing);
        clip(region, REGION_MAX);
        memcpy(forward->regions[at], region, sizeof region);
        add(forward->summary[SUM], region, SUM_SHARE);
        for (int i = 0; i < WIDTH; i++)
            forward->summary[PEAK][i] = MAX(forward->summary[PEAK][i], region[i]);
    }
}

static float forward_value(Pass *pass)
{
    const GomokuLayers *layers = &pass->model->layers;
    const GomokuNetworkSample *sample = pass->sample;
    float *hidden = pass->forward.hidden;
    add(hidden, layers->variant_biases[sample->variant], 1);
    add(hidden, layers->context_biases[sample->context], 1);
    for (int part = 0; part < N_SUMMARY_PARTS; part++) {
        clip(pass->forward.summary[part], SUMMARY_MAX);
        multiply(hidden, pass->forward.summary[part], &layers->head[part * WIDTH]);
    }
    clip(hidden, HIDDEN_MAX);
    const Vector *outputs = layers->outputs[sample->variant];
    return sample->classical * (1 + dot(hidden, outputs[GOMOKU_OUTPUT_SCALE])) +
           dot(hidden, outputs[GOMOKU_OUTPUT_OFFSET]);
}

static void forward_policy(Pass *pass, GomokuPrediction *prediction)
{
    const GomokuLayers *layers = &pass->model->layers;
    const GomokuNetworkSample *sample = pass->sample;
    Vector query;
    memcpy(query, layers->query_biases[sample->variant][sample->faces_three], sizeof query);
    multiply(query, pass->forward.hidden, layers->query);
    for (int at = 0; at < pass->across * pass->across; at++) {
        memcpy(pass->forward.queries[at], query, sizeof query);
        add_product(pass->forward.queries[at], pass->forward.regions[at], layers->local_query);
    }

    /* The moves are the first inputs. */
    int n_moves = 0;
    float top = -G_MAXFLOAT;
    for (; n_moves < sample->n_inputs && sample->inputs[n_moves].is_move; n_moves++) {
        const GomokuPointInput *input = &sample->inputs[n_moves];
        prediction->moves[n_moves] =
            (float)input->prior / GOMOKU_POLICY_UNIT +
            dot(pass->points[n_moves], pass->forward.queries[input->region]);
        top = MAX(top, prediction->moves[n_moves]);
    }
    memset(pass->move_gradients, 0, sample->n_inputs * sizeof(float));
    prediction->entropy = 0;
    if (sample->best < 0)
        return;

    float total = 0;
    for (int i = 0; i < n_moves; i++)
        total += pass->move_gradients[i] = expf(MAX(prediction->moves[i] - top, -20));
    for (int i = 0; i < n_moves; i++)
        pass->move_gradients[i] *= POLICY_LOSS_WEIGHT / total;
    pass->move_gradients[sample->best] -= POLICY_LOSS_WEIGHT;
    prediction->entropy = logf(total) + top - prediction->moves[sample->best];
}

static void backward_policy(Pass *pass, GomokuLayers *gradients)
{
    const GomokuLayers *layers = &pass->model->layers;
    const GomokuNetworkSample *sample = pass->sample;
    Activations *backward = &pass->backward;
    for (int i = 0; i < sample->n_inputs; i++)
        add(backward->queries[sample->inputs[i].region], pass->points[i], pass->move_gradients[i]);

    Vector query = {0};
    for (int at = 0; at < pass->across * pass->across; at++) {
        add(query, backward->queries[at], 1);
        add_product(backward->regions[at], backward->queries[at], layers->local_query);
        add_product(gradients->local_query, backward->queries[at], pass->forward.regions[at]);
    }
    add(gradients->query_biases[sample->variant][sample->faces_three], query, 1);
    multiply_backward(query, pass->forward.hidden, layers->query, backward->hidden,
                      gradients->query);
}

static void backward_value(Pass *pass, float value, GomokuLayers *gradients)
{
    const GomokuLayers *layers = &pass->model->layers;
    const GomokuNetworkSample *sample = pass->sample;
    Activations *backward = &pass->backward;
    const float residual = 1 / (1 + expf(-value)) - sample->target;
    for (int output = 0; output < GOMOKU_N_OUTPUTS; output++) {
        const float share = output == GOMOKU_OUTPUT_SCALE ? residual * sample->classical : residual;
        add(backward->hidden, layers->outputs[sample->variant][output], share);
        add(gradients->outputs[sample->variant][output], pass->forward.hidden, share);
    }
    clip_backward(backward->hidden, pass->forward.hidden, HIDDEN_MAX, LEAK);
    add(gradients->variant_biases[sample->variant], backward->hidden, 1);
    add(gradients->context_biases[sample->context], backward->hidden, 1);
    for (int part = 0; part < N_SUMMARY_PARTS; part++) {
        multiply_backward(backward->hidden, pass->forward.summary[part],
                          &layers->head[part * WIDTH], backward->summary[part],
                          &gradients->head[part * WIDTH]);
        clip_backward(backward->summary[part], pass->forward.summary[part], SUMMARY_MAX, 0);
    }
}

static void backward_regions(Pass *pass, GomokuLayers *gradients)
{
    Activations *backward = &pass->backward;
    for (int at = 0; at < pass->across * pass->across; at++) {
        const float *value = pass->forward.regions[at];
        Vector region;
        for (int i = 0; i < WIDTH; i++)
            region[i] =
                backward->regions[at][i] + SUM_SHARE * backward->summary[SUM][i] +
                backward->summary[PEAK][i] * (float)(value[i] == pass->forward.summary[PEAK][i]);
        clip_backward(region, value, REGION_MAX, LEAK);
        if (dot(region, region) == 0)
            continue;

        Vector area = {0};
        add(gradients->thresholds[pass->sample->variant], region, 1);
        multiply_backward(region, pass->areas[at], pass->model->layers.mixing, area,
                          gradients->mixing);
        clip_backward(area, pass->areas[at], AREA_MAX, 0);
        for (size_t corner = 0; corner < G_N_ELEMENTS(corners); corner++)
            add(backward->blocks[find_block(pass, at, corner)], area, AREA_SHARE);
    }
}

static void backward_points(const Pass *pass, GomokuModel *gradients)
{
    for (int i = 0; i < pass->sample->n_inputs; i++) {
        const GomokuPointInput *input = &pass->sample->inputs[i];
        Vector point;
        memcpy(point, pass->backward.blocks[input->block], sizeof point);
        add(point, pass->backward.summary[TOTAL], TOTAL_SHARE);
        add(point, pass->forward.queries[input->region], pass->move_gradients[i]);
        clip_backward(point, pass->points[i], POINT_MAX, 0);
        for (int k = 0; k < GOMOKU_ROWS_PER_VIEW; k++) {
            gomoku_row_add(gradients->rows[input->rows[0][k]], point);
            gomoku_row_add(gradients->rows[input->rows[1][k]], point + VIEW);
        }
    }
}

GOMOKU_AVX2_CLONE static void run_pass(Pass *pass, GomokuPrediction *prediction,
                                       GomokuModel *gradients)
{
    memset(&pass->forward, 0, sizeof pass->forward);
    forward_points(pass);
    forward_regions(pass);
    prediction->value = forward_value(pass);
    forward_policy(pass, prediction);
    if (gradients == NULL)
        return;

    memset(&pass->backward, 0, sizeof pass->backward);
    backward_policy(pass, &gradients->layers);
    backward_value(pass, prediction->value, &gradients->layers);
    backward_regions(pass, &gradients->layers);
    backward_points(pass, gradients);
}

void gomoku_model_predict(const GomokuModel *model, const GomokuNetworkSample *sample,
                          GomokuPrediction *prediction, GomokuModel *gradients)
{
    _Alignas(64) Pass pass;
    pass.model = model;
    pass.sample = sample;
    pass.across = sample->blocks_across - 1;
    run_pass(&pass, prediction, gradients);
}
