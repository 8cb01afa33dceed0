#include "lab/network/model.h"

#include "lab/network/vectors.h"

#include <math.h>

enum { WIDTH = GOMOKU_WIDTH, VIEW = GOMOKU_VIEW_WIDTH, HIDDEN = GOMOKU_HIDDEN_WIDTH };
enum { SUMMARY = GOMOKU_SUMMARY_WIDTH, ALL_HIDDEN = GOMOKU_N_HIDDEN_LAYERS * HIDDEN };

/* Of the loss, beside the value's. */
#define POLICY_LOSS_WEIGHT 0.1F
#define DRAW_LOSS_WEIGHT 0.1F
#define QUANTILE_LOSS_WEIGHT 0.05F
#define QUANTILE 0.9F
/* Of the gradient at a clip. Without it, many channels would die. */
#define LEAK 0.02F

#define ROOT_MAX ((float)GOMOKU_ROW_CEILING / GOMOKU_ROW_UNIT)
#define BYTE_MAX ((float)GOMOKU_BYTE_CEILING / GOMOKU_BYTE_UNIT)
#define MIXED_MAX ((float)GOMOKU_MIXED_CEILING / GOMOKU_MIXED_UNIT)
#define SUMMARY_MAX ((float)GOMOKU_SUMMARY_CEILING / GOMOKU_HIDDEN_UNIT)
#define HIDDEN_MAX ((float)GOMOKU_HIDDEN_CEILING / GOMOKU_HIDDEN_UNIT)
#define AREA_SHARE 0.25F
#define SUM_SHARE 0.25F
#define TOTAL_SHARE 0.03125F

typedef float Vector[WIDTH];
typedef float HiddenVector[HIDDEN];

/* The layers that are sums: their values in the forward pass, or else their gradients. */
typedef struct {
    Vector blocks[GOMOKU_N_BLOCKS];
    HiddenVector regions[GOMOKU_MAX_REGIONS];
    union {
        float summary[SUMMARY];
        struct {
            struct {
                HiddenVector sum;
                HiddenVector peak;
            } pools[GOMOKU_N_POOLS];
            Vector total;
        };
    };
    float hidden[ALL_HIDDEN];
    Vector queries[GOMOKU_MAX_REGIONS];
} Activations;

typedef struct {
    Vector root; /* of the point, which is its square */
    Vector point;
    Vector linked;
    HiddenVector mixed;
    Vector gradients; /* of `linked` */
} PointState;

typedef struct {
    PointState points[GOMOKU_MAX_STONES]; /* by input */
    Vector areas[GOMOKU_MAX_REGIONS];
    Activations forward;
    Activations backward;
    float move_gradients[GOMOKU_MAX_STONES];
    /* Only the lines with a sender are set. */
    guint8 n_senders[GOMOKU_N_BOARD_LINES];
    Vector lines[GOMOKU_N_BOARD_LINES];
    Vector line_gradients[GOMOKU_N_BOARD_LINES];
    float lead;
    float draw;
    const GomokuLayers *layers;
    const GomokuNetworkSample *sample;
    int across; /* regions */
} Pass;

static const int corners[] = {0, 1, GOMOKU_GRID, GOMOKU_GRID + 1};

static float sigmoid(float x)
{
    return 1 / (1 + expf(-x));
}

static float softplus(float x)
{
    return MAX(x, 0) + log1pf(expf(-fabsf(x)));
}

static float cross_entropy(float log_odds, float target)
{
    return softplus(log_odds) - target * log_odds;
}

/* Of the pinball loss, which is least where an estimate is too low once in ten times. */
static float pinball_slope(float excess)
{
    return QUANTILE_LOSS_WEIGHT * ((float)(excess > 0) - QUANTILE);
}

static float pinball_loss(float excess)
{
    return excess * pinball_slope(excess);
}

static int find_block(const Pass *pass, int region, size_t corner)
{
    return region / pass->across * GOMOKU_GRID + region % pass->across + corners[corner];
}

static void forward_points(Pass *pass, const GomokuModel *model)
{
    for (int i = 0; i < pass->sample->n_inputs; i++) {
        const GomokuPointInput *input = &pass->sample->inputs[i];
        PointState *state = &pass->points[i];
        Vector root;
        clear(root, WIDTH);
        for (int k = 0; k < GOMOKU_ROWS_PER_VIEW; k++) {
            add(root, model->rows[input->rows[0][k]], 1, VIEW);
            add(root + VIEW, model->rows[input->rows[1][k]], 1, VIEW);
        }
        clip(root, input->is_live ? ROOT_MAX : 0, WIDTH);
        copy(state->root, root, WIDTH);
        FOR_LANES (k, WIDTH)
            OUT(state->point + k) = IN(root + k) * IN(root + k);
        add(pass->forward.blocks[input->block], state->point, 1, WIDTH);
        add(pass->forward.total, state->point, TOTAL_SHARE, WIDTH);
        for (int direction = 0; direction < GOMOKU_N_DIRECTIONS && input->is_forcing; direction++) {
            const int line = gomoku_board_line(input->cell, direction);
            if (pass->n_senders[line]++ == 0) {
                clear(pass->lines[line], WIDTH);
                clear(pass->line_gradients[line], WIDTH);
            }
            add_product(
                pass->lines[line], state->point,
                pass->layers->gates[gomoku_line_pair(input->pairs, direction)][GOMOKU_GATE_SEND],
                WIDTH);
        }
    }
}

static void mix(Pass *pass, GomokuPool pool, const float *inputs, float *to)
{
    HiddenVector mixed;
    copy(mixed, pass->layers->thresholds[pool][pass->sample->variant], HIDDEN);
    multiply(inputs, WIDTH, pass->layers->mixing[pool], mixed, HIDDEN);
    clip(mixed, MIXED_MAX, HIDDEN);
    copy(to, mixed, HIDDEN);
    add(pass->forward.pools[pool].sum, mixed, SUM_SHARE, HIDDEN);
    keep_greater(pass->forward.pools[pool].peak, mixed, HIDDEN);
}

/* What the other points on that line have sent. */
static void find_messages(const Pass *pass, int index, int direction, float *restrict messages)
{
    const GomokuPointInput *input = &pass->sample->inputs[index];
    const float *line = pass->lines[gomoku_board_line(input->cell, direction)];
    const float *gate =
        pass->layers->gates[gomoku_line_pair(input->pairs, direction)][GOMOKU_GATE_SEND];
    const float own_share = input->is_forcing;
    FOR_LANES (i, WIDTH)
        OUT(messages + i) =
            IN(line + i) - own_share * IN(pass->points[index].point + i) * IN(gate + i);
}

static bool has_messages(const Pass *pass, const GomokuPointInput *input, int direction)
{
    return pass->n_senders[gomoku_board_line(input->cell, direction)] > input->is_forcing;
}

static void forward_links(Pass *pass)
{
    for (int i = 0; i < pass->sample->n_inputs; i++) {
        const GomokuPointInput *input = &pass->sample->inputs[i];
        PointState *state = &pass->points[i];
        if (!input->is_move && !input->is_forcing)
            continue;
        Vector linked;
        copy(linked, state->point, WIDTH);
        for (int direction = 0; direction < GOMOKU_N_DIRECTIONS; direction++) {
            if (!has_messages(pass, input, direction))
                continue;
            Vector messages;
            find_messages(pass, i, direction, messages);
            add_product(
                linked, messages,
                pass->layers->gates[gomoku_line_pair(input->pairs, direction)][GOMOKU_GATE_RECEIVE],
                WIDTH);
        }
        clip(linked, BYTE_MAX, WIDTH);
        copy(state->linked, linked, WIDTH);
        if (input->is_forcing)
            mix(pass, GOMOKU_POOL_FORCING, linked, state->mixed);
    }
}

static void forward_regions(Pass *pass)
{
    for (int at = 0; at < pass->across * pass->across; at++) {
        Vector area;
        clear(area, WIDTH);
        for (size_t corner = 0; corner < G_N_ELEMENTS(corners); corner++)
            add(area, pass->forward.blocks[find_block(pass, at, corner)], AREA_SHARE, WIDTH);
        clip(area, BYTE_MAX, WIDTH);
        copy(pass->areas[at], area, WIDTH);
        mix(pass, GOMOKU_POOL_REGIONS, area, pass->forward.regions[at]);
    }
}

static void forward_value(Pass *pass, GomokuPrediction *prediction)
{
    const GomokuLayers *layers = pass->layers;
    const GomokuNetworkSample *sample = pass->sample;
    float *hidden = pass->forward.hidden;
    clip(pass->forward.summary, SUMMARY_MAX, SUMMARY);
    add(hidden, layers->variant_biases[sample->variant], 1, HIDDEN);
    add(hidden, layers->context_biases[sample->context], 1, HIDDEN);
    add(hidden, layers->stage_biases[sample->stage], 1, HIDDEN);
    multiply(pass->forward.summary, SUMMARY, layers->head, hidden, HIDDEN);
    clip(hidden, HIDDEN_MAX, HIDDEN);
    add(hidden + HIDDEN, layers->second_biases, 1, HIDDEN);
    multiply(hidden, HIDDEN, layers->second, hidden + HIDDEN, HIDDEN);
    clip(hidden + HIDDEN, HIDDEN_MAX, HIDDEN);

    float outputs[GOMOKU_N_OUTPUTS];
    for (int i = 0; i < GOMOKU_N_OUTPUTS; i++)
        outputs[i] = dot(hidden, layers->outputs[sample->variant][i], ALL_HIDDEN);
    const float lead = pass->lead =
        sample->classical * (1 + outputs[GOMOKU_OUTPUT_SCALE]) + outputs[GOMOKU_OUTPUT_OFFSET];
    const float draw = pass->draw =
        outputs[GOMOKU_OUTPUT_DRAW] + (float)GOMOKU_DRAW_BIAS / GOMOKU_SCORE_PER_LOG_ODD;
    /* As gomoku_expected_score() has it. */
    prediction->value = softplus(lead / 2 - draw) - softplus(-lead / 2 - draw);
    prediction->draw = draw + (float)G_LN2 + lead / 2 - softplus(lead);
    prediction->rise = outputs[GOMOKU_OUTPUT_RISE];
    prediction->fall = outputs[GOMOKU_OUTPUT_FALL];
}

static void forward_policy(Pass *pass, GomokuPrediction *prediction)
{
    const GomokuLayers *layers = pass->layers;
    const GomokuNetworkSample *sample = pass->sample;
    Vector query;
    copy(query, layers->query_biases[sample->variant][sample->faces_three], WIDTH);
    multiply(pass->forward.hidden, HIDDEN, layers->query, query, WIDTH);
    for (int at = 0; at < pass->across * pass->across; at++) {
        copy(pass->forward.queries[at], query, WIDTH);
        for (int first = 0; first < WIDTH; first += HIDDEN)
            add_product(pass->forward.queries[at] + first, pass->forward.regions[at],
                        layers->local_query + first, HIDDEN);
    }

    /* The moves are the first inputs. */
    int n_moves = 0;
    float top = -G_MAXFLOAT;
    for (; n_moves < sample->n_inputs && sample->inputs[n_moves].is_move; n_moves++) {
        const GomokuPointInput *input = &sample->inputs[n_moves];
        prediction->moves[n_moves] =
            (float)input->prior / GOMOKU_POLICY_UNIT +
            dot(pass->points[n_moves].linked, pass->forward.queries[input->region], WIDTH);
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
    const GomokuLayers *layers = pass->layers;
    const GomokuNetworkSample *sample = pass->sample;
    Activations *backward = &pass->backward;
    for (int i = 0; i < sample->n_inputs && sample->inputs[i].is_move; i++)
        add(backward->queries[sample->inputs[i].region], pass->points[i].linked,
            pass->move_gradients[i], WIDTH);

    Vector query = {0};
    for (int at = 0; at < pass->across * pass->across; at++) {
        add(query, backward->queries[at], 1, WIDTH);
        for (int first = 0; first < WIDTH; first += HIDDEN) {
            add_product(backward->regions[at], backward->queries[at] + first,
                        layers->local_query + first, HIDDEN);
            add_product(gradients->local_query + first, backward->queries[at] + first,
                        pass->forward.regions[at], HIDDEN);
        }
    }
    add(gradients->query_biases[sample->variant][sample->faces_three], query, 1, WIDTH);
    multiply_backward(pass->forward.hidden, HIDDEN, layers->query, query, WIDTH, backward->hidden,
                      gradients->query);
}

static void backward_outputs(Pass *pass, const GomokuPrediction *prediction,
                             GomokuLayers *gradients)
{
    const GomokuNetworkSample *sample = pass->sample;
    const float change = sample->score - prediction->value;
    const float rise_error = pinball_slope(prediction->rise - change);
    const float fall_error = pinball_slope(prediction->fall + change);
    const float value_error = sigmoid(prediction->value) - sample->target + rise_error - fall_error;
    const float draw_error =
        DRAW_LOSS_WEIGHT * (sigmoid(prediction->draw) - (float)sample->is_drawn);
    const float win_slope = sigmoid(pass->lead / 2 - pass->draw);
    const float loss_slope = sigmoid(-pass->lead / 2 - pass->draw);
    const float lead =
        value_error * (win_slope + loss_slope) / 2 + draw_error * (0.5F - sigmoid(pass->lead));
    const float shares[] = {
        [GOMOKU_OUTPUT_OFFSET] = lead,
        [GOMOKU_OUTPUT_SCALE] = lead * sample->classical,
        [GOMOKU_OUTPUT_DRAW] = value_error * (loss_slope - win_slope) + draw_error,
        [GOMOKU_OUTPUT_RISE] = rise_error,
        [GOMOKU_OUTPUT_FALL] = fall_error,
    };
    for (int i = 0; i < GOMOKU_N_OUTPUTS; i++) {
        add(pass->backward.hidden, pass->layers->outputs[sample->variant][i], shares[i],
            ALL_HIDDEN);
        add(gradients->outputs[sample->variant][i], pass->forward.hidden, shares[i], ALL_HIDDEN);
    }
}

static void backward_hidden(Pass *pass, GomokuLayers *gradients)
{
    const GomokuNetworkSample *sample = pass->sample;
    const Activations *forward = &pass->forward;
    float *hidden = pass->backward.hidden;
    clip_backward(hidden + HIDDEN, forward->hidden + HIDDEN, HIDDEN_MAX, LEAK, HIDDEN);
    add(gradients->second_biases, hidden + HIDDEN, 1, HIDDEN);
    multiply_backward(forward->hidden, HIDDEN, pass->layers->second, hidden + HIDDEN, HIDDEN,
                      hidden, gradients->second);

    clip_backward(hidden, forward->hidden, HIDDEN_MAX, LEAK, HIDDEN);
    add(gradients->variant_biases[sample->variant], hidden, 1, HIDDEN);
    add(gradients->context_biases[sample->context], hidden, 1, HIDDEN);
    add(gradients->stage_biases[sample->stage], hidden, 1, HIDDEN);
    multiply_backward(forward->summary, SUMMARY, pass->layers->head, hidden, HIDDEN,
                      pass->backward.summary, gradients->head);
    clip_backward(pass->backward.summary, forward->summary, SUMMARY_MAX, 0, SUMMARY);
}

/* `mixed_gradients` comes with what the policy asks of the result, and is overwritten. */
static void mix_backward(const Pass *pass, GomokuPool pool, const float *inputs, const float *mixed,
                         float *restrict mixed_gradients, float *input_gradients,
                         GomokuLayers *gradients)
{
    const Activations *backward = &pass->backward;
    add(mixed_gradients, backward->pools[pool].sum, SUM_SHARE, HIDDEN);
    FOR_LANES (i, HIDDEN)
        OUT(mixed_gradients + i) += WHERE(IN(mixed + i) == IN(pass->forward.pools[pool].peak + i),
                                          IN(backward->pools[pool].peak + i));
    clip_backward(mixed_gradients, mixed, MIXED_MAX, LEAK, HIDDEN);
    add(gradients->thresholds[pool][pass->sample->variant], mixed_gradients, 1, HIDDEN);
    multiply_backward(inputs, WIDTH, pass->layers->mixing[pool], mixed_gradients, HIDDEN,
                      input_gradients, gradients->mixing[pool]);
}

static void backward_regions(Pass *pass, GomokuLayers *gradients)
{
    for (int at = 0; at < pass->across * pass->across; at++) {
        Vector area;
        clear(area, WIDTH);
        mix_backward(pass, GOMOKU_POOL_REGIONS, pass->areas[at], pass->forward.regions[at],
                     pass->backward.regions[at], area, gradients);
        clip_backward(area, pass->areas[at], BYTE_MAX, 0, WIDTH);
        for (size_t corner = 0; corner < G_N_ELEMENTS(corners); corner++)
            add(pass->backward.blocks[find_block(pass, at, corner)], area, AREA_SHARE, WIDTH);
    }
}

static void backward_links(Pass *pass, GomokuLayers *gradients)
{
    for (int i = 0; i < pass->sample->n_inputs; i++) {
        const GomokuPointInput *input = &pass->sample->inputs[i];
        PointState *state = &pass->points[i];
        clear(state->gradients, WIDTH);
        if (!input->is_move && !input->is_forcing)
            continue;
        add(state->gradients, pass->forward.queries[input->region], pass->move_gradients[i], WIDTH);
        if (input->is_forcing)
            mix_backward(pass, GOMOKU_POOL_FORCING, state->linked, state->mixed, (HiddenVector){0},
                         state->gradients, gradients);
        clip_backward(state->gradients, state->linked, BYTE_MAX, 0, WIDTH);
        for (int direction = 0; direction < GOMOKU_N_DIRECTIONS; direction++) {
            if (!has_messages(pass, input, direction))
                continue;
            const int pair = gomoku_line_pair(input->pairs, direction);
            Vector messages;
            find_messages(pass, i, direction, messages);
            add_product(gradients->gates[pair][GOMOKU_GATE_RECEIVE], state->gradients, messages,
                        WIDTH);
            add_product(pass->line_gradients[gomoku_board_line(input->cell, direction)],
                        state->gradients, pass->layers->gates[pair][GOMOKU_GATE_RECEIVE], WIDTH);
        }
    }
}

/* Adds to `point` what the other points on a forcing point's lines ask of it. */
static void backward_messages(const Pass *pass, int index, float *restrict point,
                              GomokuLayers *gradients)
{
    const GomokuPointInput *input = &pass->sample->inputs[index];
    const PointState *state = &pass->points[index];
    for (int direction = 0; direction < GOMOKU_N_DIRECTIONS; direction++) {
        const int pair = gomoku_line_pair(input->pairs, direction);
        const Vector *gates = pass->layers->gates[pair];
        const float *line = pass->line_gradients[gomoku_board_line(input->cell, direction)];
        const float own_share = has_messages(pass, input, direction);
        Vector message;
        FOR_LANES (i, WIDTH)
            OUT(message + i) = IN(line + i) - own_share * IN(state->gradients + i) *
                                                  IN(gates[GOMOKU_GATE_RECEIVE] + i);
        add_product(point, message, gates[GOMOKU_GATE_SEND], WIDTH);
        add_product(gradients->gates[pair][GOMOKU_GATE_SEND], message, state->point, WIDTH);
    }
}

static void backward_points(const Pass *pass, GomokuModel *gradients)
{
    for (int i = 0; i < pass->sample->n_inputs; i++) {
        const GomokuPointInput *input = &pass->sample->inputs[i];
        const PointState *state = &pass->points[i];
        Vector point;
        copy(point, state->gradients, WIDTH);
        add(point, pass->backward.blocks[input->block], 1, WIDTH);
        add(point, pass->backward.total, TOTAL_SHARE, WIDTH);
        if (input->is_forcing)
            backward_messages(pass, i, point, &gradients->layers);
        FOR_LANES (k, WIDTH)
            OUT(point + k) *= WHERE(IN(state->root + k) < ROOT_MAX, 2 * IN(state->root + k));
        for (int k = 0; k < GOMOKU_ROWS_PER_VIEW; k++) {
            add(gradients->rows[input->rows[0][k]], point, 1, VIEW);
            add(gradients->rows[input->rows[1][k]], point + VIEW, 1, VIEW);
        }
    }
}

GOMOKU_AVX2_CLONE static void run_pass(Pass *pass, const GomokuModel *model,
                                       GomokuPrediction *prediction, GomokuModel *gradients)
{
    memset(&pass->forward, 0, sizeof pass->forward);
    memset(pass->n_senders, 0, sizeof pass->n_senders);
    forward_points(pass, model);
    forward_links(pass);
    forward_regions(pass);
    forward_value(pass, prediction);
    forward_policy(pass, prediction);
    const float change = pass->sample->score - prediction->value;
    prediction->loss = cross_entropy(prediction->value, pass->sample->target) +
                       pinball_loss(prediction->rise - change) +
                       pinball_loss(prediction->fall + change) +
                       DRAW_LOSS_WEIGHT * cross_entropy(prediction->draw, pass->sample->is_drawn) +
                       POLICY_LOSS_WEIGHT * prediction->entropy;
    if (gradients == NULL)
        return;

    memset(&pass->backward, 0, sizeof pass->backward);
    backward_policy(pass, &gradients->layers);
    backward_outputs(pass, prediction, &gradients->layers);
    backward_hidden(pass, &gradients->layers);
    backward_regions(pass, &gradients->layers);
    backward_links(pass, &gradients->layers);
    backward_points(pass, gradients);
}

void gomoku_model_predict(const GomokuModel *model, const GomokuNetworkSample *sample,
                          GomokuPrediction *prediction, GomokuModel *gradients)
{
    _Alignas(64) Pass pass;
    pass.layers = &model->layers;
    pass.sample = sample;
    pass.across = sample->blocks_across - 1;
    run_pass(&pass, model, prediction, gradients);
}
