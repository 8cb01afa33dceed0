/* Plain loops of fixed length, for the compiler to vectorise as it can. */
#include "engine/network/kernels.h"

static inline void set_point(GomokuFirstLayer *layer, GomokuCell cell, const GomokuVector *value)
{
    GomokuVector block = layer->blocks[layer->block_of[cell]];
    for (int i = 0; i < GOMOKU_WIDTH; i++)
        block.channels[i] =
            (gint16)(block.channels[i] + value->channels[i] - layer->points[cell].channels[i]);
    layer->points[cell] = *value;
    layer->blocks[layer->block_of[cell]] = block;
}

static inline void add_rows(GomokuVector *sum, const gint16 *first, const gint16 *second)
{
    gint16 *other = sum->channels + GOMOKU_VIEW_WIDTH;
    for (int i = 0; i < GOMOKU_VIEW_WIDTH; i++) {
        sum->channels[i] = (gint16)(sum->channels[i] + first[i]);
        other[i] = (gint16)(other[i] + second[i]);
    }
}

static inline void clip(gint16 *channels, int count, gint16 ceiling)
{
    for (int i = 0; i < count; i++) {
        const gint16 positive = MAX(channels[i], 0);
        channels[i] = MIN(positive, ceiling);
    }
}

/* Rounded, and less 15 bits. */
static inline gint16 multiply_high(gint16 a, gint16 b)
{
    return (gint16)(((a * b >> 14) + 1) >> 1);
}

static inline void square(GomokuVector *vector)
{
    for (int i = 0; i < GOMOKU_WIDTH; i++) {
        const gint16 raised = (gint16)(vector->channels[i] << GOMOKU_SQUARE_SHIFT);
        vector->channels[i] = multiply_high(raised, (gint16)(raised >> 1));
    }
}

static void refresh(GomokuFirstLayer *layer, const GomokuPosition *board,
                    const GomokuChange *changes, int count, guint16 *cells, GomokuVector *previous)
{
    const GomokuNetwork *network = layer->network;
    const bool is_banned = gomoku_is_banned(&board->rules, GOMOKU_BLACK);
    for (int i = 0; i < count; i++) {
        const GomokuCell cell = changes[i].cell;
        const int black = gomoku_pattern_row(board->patterns[GOMOKU_BLACK][cell], is_banned);
        const int white = gomoku_pattern_row(board->patterns[GOMOKU_WHITE][cell], false);
        GomokuVector sum = {0};
        add_rows(&sum, network->rows[black], network->rows[black + 1]);
        add_rows(&sum, network->rows[white + 1], network->rows[white]);
        for (int direction = 0; direction < GOMOKU_N_DIRECTIONS; direction++) {
            const guint32 rows = gomoku_window_rows(layer->sides, board, cell, direction);
            add_rows(&sum, network->rows[rows & 0xffff], network->rows[rows >> 16]);
        }
        clip(sum.channels, GOMOKU_WIDTH, gomoku_cell_is_live(board, cell) ? GOMOKU_ROW_CEILING : 0);
        square(&sum);
        cells[i] = (guint16)cell;
        previous[i] = layer->points[cell];
        set_point(layer, cell, &sum);
    }
}

static void restore(GomokuFirstLayer *layer, const guint16 *cells, const GomokuVector *previous,
                    int count)
{
    for (int i = count - 1; i >= 0; i--)
        set_point(layer, cells[i], &previous[i]);
}

/* The mover's view first. */
static inline GomokuVector orient(const GomokuVector *vector, GomokuColor turn)
{
    GomokuVector oriented;
    for (int view = 0; view < 2; view++)
        memcpy(&oriented.channels[view * GOMOKU_VIEW_WIDTH],
               &vector->channels[(view ^ turn) * GOMOKU_VIEW_WIDTH], sizeof oriented / 2);
    return oriented;
}

static inline const gint16 *get_gate(const GomokuFirstLayer *layer, const GomokuPosition *board,
                                     GomokuCell cell, int direction, GomokuGate gate)
{
    const guint32 pairs = gomoku_line_pairs(board, cell, gomoku_position_turn(board));
    return layer->network->gates[gomoku_line_pair(pairs, direction)][gate];
}

static inline gint16 get_message(gint16 channel, gint16 gate)
{
    return multiply_high((gint16)(channel << GOMOKU_SEND_SHIFT), gate);
}

static void send_messages(GomokuFirstLayer *layer, const GomokuPosition *board,
                          const GomokuActivations *activations)
{
    for (int at = 0; at < activations->n_forcing; at++) {
        const GomokuCell cell = activations->forcing[at];
        const GomokuVector point = orient(&layer->points[cell], gomoku_position_turn(board));
        for (int direction = 0; direction < GOMOKU_N_DIRECTIONS; direction++) {
            const gint16 *gate = get_gate(layer, board, cell, direction, GOMOKU_GATE_SEND);
            GomokuVector line = layer->lines[gomoku_board_line(cell, direction)];
            for (int i = 0; i < GOMOKU_WIDTH; i++)
                line.channels[i] =
                    (gint16)(line.channels[i] + get_message(point.channels[i], gate[i]));
            layer->lines[gomoku_board_line(cell, direction)] = line;
        }
    }
}

/* The point, with the messages of the other points on its lines. */
static inline GomokuVector link_point(const GomokuFirstLayer *layer, const GomokuPosition *board,
                                      GomokuCell cell)
{
    GomokuVector sum = orient(&layer->points[cell], gomoku_position_turn(board));
    const GomokuVector sent = gomoku_cell_is_forcing(board, cell) ? sum : (GomokuVector){0};
    for (int direction = 0; direction < GOMOKU_N_DIRECTIONS; direction++) {
        const gint16 *send = get_gate(layer, board, cell, direction, GOMOKU_GATE_SEND);
        const gint16 *receive = get_gate(layer, board, cell, direction, GOMOKU_GATE_RECEIVE);
        const gint16 *line = layer->lines[gomoku_board_line(cell, direction)].channels;
        for (int i = 0; i < GOMOKU_WIDTH; i++) {
            const gint16 others = (gint16)(line[i] - get_message(sent.channels[i], send[i]));
            sum.channels[i] = (gint16)(sum.channels[i] + multiply_high(others, receive[i]));
        }
    }
    clip(sum.channels, GOMOKU_WIDTH, GOMOKU_LINKED_CEILING);
    return sum;
}

static inline void shift_down_rounding(GomokuVector *vector, int bits)
{
    for (int i = 0; i < GOMOKU_WIDTH; i++)
        vector->channels[i] = (gint16)((gint16)(vector->channels[i] + (1 << bits) / 2) >> bits);
}

static inline GomokuVector add_up_area(const GomokuVector *corner)
{
    GomokuVector area;
    for (int i = 0; i < GOMOKU_WIDTH; i++)
        area.channels[i] =
            (gint16)(corner[0].channels[i] + corner[1].channels[i] +
                     corner[GOMOKU_GRID].channels[i] + corner[GOMOKU_GRID + 1].channels[i]);
    shift_down_rounding(&area, GOMOKU_AREA_SHIFT);
    clip(area.channels, GOMOKU_WIDTH, GOMOKU_BYTE_CEILING);
    return area;
}

/* Adds the result to the pool's sum and peak too. */
static inline GomokuHiddenVector mix(const GomokuNetwork *network, GomokuPool pool,
                                     GomokuVariant variant, const GomokuVector *input,
                                     GomokuSummary *summary)
{
    GomokuHiddenVector mixed;
    memcpy(&mixed, network->thresholds[pool][variant], sizeof mixed);
    for (int pair = 0; pair < GOMOKU_WIDTH / 2; pair++) {
        const gint16 first = input->channels[2 * pair];
        const gint16 second = input->channels[2 * pair + 1];
        for (int i = 0; i < GOMOKU_HIDDEN_WIDTH; i++)
            mixed.channels[i] =
                (gint16)(mixed.channels[i] + first * network->mixing[pool][pair][i][0] +
                         second * network->mixing[pool][pair][i][1]);
    }
    for (int i = 0; i < GOMOKU_HIDDEN_WIDTH; i++)
        mixed.channels[i] = (gint16)(mixed.channels[i] >> GOMOKU_MIXED_SHIFT);
    clip(mixed.channels, GOMOKU_HIDDEN_WIDTH, GOMOKU_MIXED_CEILING);

    gint16 *sum = summary->pools[pool].sum.channels;
    gint16 *peak = summary->pools[pool].peak.channels;
    for (int i = 0; i < GOMOKU_HIDDEN_WIDTH; i++) {
        const gint16 raised = (gint16)(mixed.channels[i] << GOMOKU_PEAK_SHIFT);
        sum[i] = (gint16)(sum[i] + mixed.channels[i]);
        peak[i] = MAX(peak[i], raised);
    }
    return mixed;
}

static inline void multiply(const gint16 *inputs, int n_inputs, const gint16 *matrix,
                            gint32 *restrict sums, int n_sums)
{
    for (int pair = 0; pair < n_inputs / 2; pair++) {
        const gint16 *weights = matrix + 2 * pair * n_sums;
        for (int i = 0; i < n_sums; i++)
            sums[i] +=
                inputs[2 * pair] * weights[2 * i] + inputs[2 * pair + 1] * weights[2 * i + 1];
    }
}

static inline gint32 dot(const gint16 *first, const gint16 *second, int count)
{
    gint32 sum = 0;
    for (int i = 0; i < count; i++)
        sum += first[i] * second[i];
    return sum;
}

static GomokuVector add_up_blocks(const GomokuFirstLayer *layer)
{
    GomokuVector total = {0};
    for (int row = 0; row < layer->blocks_across; row++) {
        for (int column = 0; column < layer->blocks_across; column++) {
            const GomokuVector *block = &layer->blocks[row * GOMOKU_GRID + column];
            for (int i = 0; i < GOMOKU_WIDTH; i++)
                total.channels[i] =
                    (gint16)(total.channels[i] + (block->channels[i] >> GOMOKU_TOTAL_SHIFT));
        }
    }
    return total;
}

static void summarise(GomokuFirstLayer *layer, const GomokuPosition *board,
                      GomokuActivations *activations, GomokuSummary *summary)
{
    const GomokuColor turn = gomoku_position_turn(board);
    const int across = layer->blocks_across - 1;
    for (int at = 0; at < across * across; at++) {
        GomokuVector area = add_up_area(&layer->blocks[at / across * GOMOKU_GRID + at % across]);
        area = orient(&area, turn);
        activations->regions[at] =
            mix(layer->network, GOMOKU_POOL_REGIONS, activations->variant, &area, summary);
    }

    send_messages(layer, board, activations);
    for (int at = 0; at < activations->n_forcing; at++) {
        GomokuVector point = link_point(layer, board, activations->forcing[at]);
        shift_down_rounding(&point, GOMOKU_LINKED_SHIFT);
        mix(layer->network, GOMOKU_POOL_FORCING, activations->variant, &point, summary);
    }
    gomoku_clear_messages(layer, activations);

    const GomokuVector total = add_up_blocks(layer);
    summary->total = orient(&total, turn);
    clip(summary->channels, GOMOKU_SUMMARY_WIDTH, GOMOKU_SUMMARY_CEILING);
}

static inline void run_hidden_layer(const gint16 *inputs, int n_inputs, const gint16 *matrix,
                                    const gint16 *biases, GomokuHiddenVector *to)
{
    gint32 sums[GOMOKU_HIDDEN_WIDTH] = {0};
    multiply(inputs, n_inputs, matrix, sums, GOMOKU_HIDDEN_WIDTH);
    for (int i = 0; i < GOMOKU_HIDDEN_WIDTH; i++) {
        const gint32 value = (sums[i] >> GOMOKU_HIDDEN_SHIFT) + biases[i];
        to->channels[i] = (gint16)CLAMP(value, 0, GOMOKU_HIDDEN_CEILING);
    }
}

static void forward(GomokuFirstLayer *layer, const GomokuPosition *board,
                    GomokuActivations *activations)
{
    const GomokuNetwork *network = layer->network;
    GomokuSummary summary = {0};
    summarise(layer, board, activations, &summary);

    GomokuHiddenVector *hidden = activations->hidden;
    const GomokuHiddenVector biases = gomoku_add_up_biases(network, board, activations->variant);
    run_hidden_layer(summary.channels, GOMOKU_SUMMARY_WIDTH, (const gint16 *)network->head,
                     biases.channels, &hidden[0]);
    run_hidden_layer(hidden[0].channels, GOMOKU_HIDDEN_WIDTH, (const gint16 *)network->second,
                     network->second_biases, &hidden[1]);
    for (int output = 0; output < GOMOKU_N_OUTPUTS; output++)
        activations->outputs[output] =
            dot((const gint16 *)hidden, network->outputs[activations->variant][output],
                GOMOKU_N_HIDDEN_LAYERS * GOMOKU_HIDDEN_WIDTH) >>
            GOMOKU_OUTPUT_SHIFT;
}

static void list_queries(const GomokuFirstLayer *layer, const GomokuActivations *activations,
                         bool faces_three, GomokuVector *queries)
{
    const GomokuNetwork *network = layer->network;
    gint32 sums[GOMOKU_WIDTH] = {0};
    multiply(activations->hidden[0].channels, GOMOKU_HIDDEN_WIDTH, (const gint16 *)network->query,
             sums, GOMOKU_WIDTH);
    for (int i = 0; i < GOMOKU_WIDTH; i++) {
        const gint32 value = (sums[i] >> GOMOKU_OUTPUT_SHIFT) +
                             network->query_biases[activations->variant][faces_three][i];
        sums[i] = CLAMP(value, -GOMOKU_QUERY_CEILING, GOMOKU_QUERY_CEILING);
    }

    for (int at = 0; at < (layer->blocks_across - 1) * (layer->blocks_across - 1); at++) {
        const gint16 *region = activations->regions[at].channels;
        for (int i = 0; i < GOMOKU_WIDTH; i++) {
            const gint16 raised = (gint16)(region[i % GOMOKU_HIDDEN_WIDTH] << GOMOKU_LOCAL_SHIFT);
            queries[at].channels[i] =
                (gint16)(sums[i] + multiply_high(raised, network->local_query[i]));
        }
    }
}

static void add_policy(GomokuFirstLayer *layer, const GomokuPosition *board,
                       const GomokuActivations *activations, GomokuMovePicker *moves)
{
    GomokuVector queries[GOMOKU_MAX_REGIONS];
    list_queries(layer, activations, gomoku_faces_three(board), queries);
    send_messages(layer, board, activations);
    for (int i = 0; i < moves->count; i++) {
        const GomokuCell cell = gomoku_move_picker_cell(moves, i);
        const GomokuVector point = link_point(layer, board, cell);
        gomoku_move_picker_add_policy(
            moves, i,
            dot(point.channels, queries[layer->region_of[cell]].channels, GOMOKU_WIDTH) >>
                GOMOKU_POLICY_SHIFT);
    }
    gomoku_clear_messages(layer, activations);
}

const GomokuKernels gomoku_portable_kernels = {"portable", refresh, restore, forward, add_policy};
