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

static inline void clip(GomokuVector *vector, gint16 ceiling)
{
    for (int i = 0; i < GOMOKU_WIDTH; i++) {
        const gint16 positive = MAX(vector->channels[i], 0);
        vector->channels[i] = MIN(positive, ceiling);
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
        clip(&sum, gomoku_cell_is_live(board, cell) ? GOMOKU_POINT_CEILING : 0);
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

/* The mover's view first. Done twice, it gives back Black's first. */
static inline GomokuVector orient(const GomokuVector *vector, GomokuColor turn)
{
    GomokuVector oriented;
    for (int view = 0; view < 2; view++)
        memcpy(&oriented.channels[view * GOMOKU_VIEW_WIDTH],
               &vector->channels[(view ^ turn) * GOMOKU_VIEW_WIDTH], sizeof oriented / 2);
    return oriented;
}

static inline GomokuVector mix_region(const GomokuNetwork *network,
                                      const GomokuActivations *activations,
                                      const GomokuVector *corner)
{
    GomokuVector area;
    for (int i = 0; i < GOMOKU_WIDTH; i++)
        area.channels[i] =
            (gint16)((gint16)(corner[0].channels[i] + corner[1].channels[i] +
                              corner[GOMOKU_GRID].channels[i] +
                              corner[GOMOKU_GRID + 1].channels[i] + (1 << GOMOKU_AREA_SHIFT) / 2) >>
                     GOMOKU_AREA_SHIFT);
    clip(&area, GOMOKU_AREA_CEILING);
    area = orient(&area, activations->turn);

    GomokuVector sum;
    memcpy(&sum, network->thresholds[activations->variant], sizeof sum);
    for (int pair = 0; pair < GOMOKU_WIDTH / 2; pair++) {
        const gint16 first = area.channels[2 * pair];
        const gint16 second = area.channels[2 * pair + 1];
        for (int i = 0; i < GOMOKU_WIDTH; i++)
            sum.channels[i] = (gint16)(sum.channels[i] + first * network->mixing[pair][i][0] +
                                       second * network->mixing[pair][i][1]);
    }
    for (int i = 0; i < GOMOKU_WIDTH; i++)
        sum.channels[i] = (gint16)(sum.channels[i] >> GOMOKU_REGION_SHIFT);
    clip(&sum, GOMOKU_REGION_CEILING);
    return sum;
}

static inline void multiply(const GomokuVector *input, const gint16 (*matrix)[GOMOKU_WIDTH][2],
                            gint32 *restrict sums)
{
    for (int pair = 0; pair < GOMOKU_WIDTH / 2; pair++) {
        for (int i = 0; i < GOMOKU_WIDTH; i++)
            sums[i] += input->channels[2 * pair] * matrix[pair][i][0] +
                       input->channels[2 * pair + 1] * matrix[pair][i][1];
    }
}

static inline gint32 dot(const gint16 *first, const gint16 *second)
{
    gint32 sum = 0;
    for (int i = 0; i < GOMOKU_WIDTH; i++)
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

static void forward(const GomokuFirstLayer *layer, GomokuActivations *activations)
{
    const GomokuNetwork *network = layer->network;
    const int across = layer->blocks_across - 1;
    GomokuVector sum = {0};
    GomokuVector peak = {0};
    for (int at = 0; at < across * across; at++) {
        const GomokuVector region = mix_region(
            network, activations, &layer->blocks[at / across * GOMOKU_GRID + at % across]);
        activations->regions[at] = region;
        for (int i = 0; i < GOMOKU_WIDTH; i++) {
            sum.channels[i] = (gint16)(sum.channels[i] + region.channels[i]);
            const gint16 raised = (gint16)(region.channels[i] << GOMOKU_PEAK_SHIFT);
            peak.channels[i] = MAX(peak.channels[i], raised);
        }
    }

    const GomokuVector total = add_up_blocks(layer);
    GomokuVector summary[] = {sum, peak, orient(&total, activations->turn)};
    gint32 sums[GOMOKU_WIDTH] = {0};
    for (size_t part = 0; part < G_N_ELEMENTS(summary); part++) {
        clip(&summary[part], GOMOKU_SUMMARY_CEILING);
        multiply(&summary[part], &network->head[part * GOMOKU_WIDTH / 2], sums);
    }
    for (int i = 0; i < GOMOKU_WIDTH; i++) {
        const gint32 value = (sums[i] >> GOMOKU_HIDDEN_SHIFT) +
                             network->variant_biases[activations->variant][i] +
                             network->context_biases[activations->context][i];
        activations->hidden.channels[i] = (gint16)CLAMP(value, 0, GOMOKU_HIDDEN_CEILING);
    }
    for (int output = 0; output < GOMOKU_N_OUTPUTS; output++)
        activations->outputs[output] =
            dot(activations->hidden.channels, network->outputs[activations->variant][output]) >>
            GOMOKU_OUTPUT_SHIFT;
}

static void add_policy(const GomokuFirstLayer *layer, const GomokuActivations *activations,
                       bool faces_three, GomokuMovePicker *moves)
{
    const GomokuNetwork *network = layer->network;
    gint32 sums[GOMOKU_WIDTH] = {0};
    multiply(&activations->hidden, network->query, sums);
    for (int i = 0; i < GOMOKU_WIDTH; i++) {
        const gint32 value = (sums[i] >> GOMOKU_OUTPUT_SHIFT) +
                             network->query_biases[activations->variant][faces_three][i];
        sums[i] = CLAMP(value, -GOMOKU_QUERY_CEILING, GOMOKU_QUERY_CEILING);
    }

    GomokuVector queries[GOMOKU_MAX_REGIONS];
    for (int at = 0; at < (layer->blocks_across - 1) * (layer->blocks_across - 1); at++) {
        GomokuVector query;
        for (int i = 0; i < GOMOKU_WIDTH; i++)
            query.channels[i] = (gint16)(sums[i] + (activations->regions[at].channels[i] *
                                                        network->local_query[i] >>
                                                    GOMOKU_LOCAL_SHIFT));
        queries[at] = orient(&query, activations->turn);
    }
    for (int i = 0; i < moves->count; i++) {
        const GomokuCell cell = gomoku_move_picker_cell(moves, i);
        gomoku_move_picker_add_policy(
            moves, i,
            dot(layer->points[cell].channels, queries[layer->region_of[cell]].channels) >>
                GOMOKU_POLICY_SHIFT);
    }
}

const GomokuKernels gomoku_portable_kernels = {"portable", refresh, restore, forward, add_policy};
