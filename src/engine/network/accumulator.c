#include "engine/network/accumulator.h"

enum { MAX_SWING = 4 * GOMOKU_SCORE_PER_LOG_ODD };

static void push_checkpoint(GomokuAccumulator *accumulator, const GomokuPosition *board)
{
    const GomokuFrame *frame = gomoku_position_frame(board);
    accumulator->checkpoints[accumulator->n_checkpoints++] =
        (GomokuCheckpoint){frame->hash, board->n_frames - 1, frame->n_changes};
}

void gomoku_accumulator_load(GomokuAccumulator *accumulator, const GomokuNetwork *network,
                             const GomokuKernels *kernels, const GomokuPosition *board)
{
    g_assert(board->n_frames == 1);
    const int size = board->rules.size;
    GomokuFirstLayer *layer = &accumulator->layer;
    accumulator->kernels = kernels;
    layer->network = network;
    layer->sides = gomoku_sides_get();
    layer->blocks_across = gomoku_blocks_across(size);
    memset(layer->blocks, 0, sizeof layer->blocks);
    memset(layer->lines, 0, sizeof layer->lines);

    GomokuChange all[GOMOKU_MAX_STONES];
    for (int i = 0; i < size * size; i++) {
        const GomokuPoint point = gomoku_point_nth(i, size);
        const GomokuCell cell = all[i].cell = gomoku_cell_from_point(point);
        layer->points[cell] = (GomokuVector){0};
        layer->block_of[cell] = (guint8)gomoku_block_of(point, size);
        layer->region_of[cell] = (guint8)gomoku_nearest_region(point, size);
    }
    accumulator->kernels->refresh(layer, board, all, size * size, accumulator->cells,
                                  accumulator->previous);

    for (int i = 0; i < GOMOKU_N_CACHED_ACTIVATIONS; i++)
        accumulator->cache[i].hash = 0;
    accumulator->n_checkpoints = 0;
    push_checkpoint(accumulator, board);
}

/* Undoes back to the last checkpoint on the board's path, and applies the changes since then. */
static void update(GomokuAccumulator *accumulator, const GomokuPosition *board)
{
    const GomokuCheckpoint *checkpoint = &accumulator->checkpoints[accumulator->n_checkpoints - 1];
    const int n_applied = checkpoint->n_changes;
    while (checkpoint->frame >= board->n_frames ||
           board->frames[checkpoint->frame].hash != checkpoint->hash ||
           board->frames[checkpoint->frame].n_changes != checkpoint->n_changes)
        checkpoint--;
    accumulator->n_checkpoints = (int)(checkpoint - accumulator->checkpoints) + 1;

    const int first = checkpoint->n_changes;
    if (n_applied > first)
        accumulator->kernels->restore(&accumulator->layer, &accumulator->cells[first],
                                      &accumulator->previous[first], n_applied - first);
    if (checkpoint->frame == board->n_frames - 1)
        return;
    accumulator->kernels->refresh(&accumulator->layer, board, &board->changes[first],
                                  gomoku_position_frame(board)->n_changes - first,
                                  &accumulator->cells[first], &accumulator->previous[first]);
    push_checkpoint(accumulator, board);
}

static const GomokuActivations *run_forward(GomokuAccumulator *accumulator,
                                            const GomokuPosition *board)
{
    const GomokuFrame *frame = gomoku_position_frame(board);
    GomokuActivations *activations =
        &accumulator->cache[(unsigned)board->n_frames % GOMOKU_N_CACHED_ACTIVATIONS];
    update(accumulator, board);
    if (activations->hash != frame->hash) {
        activations->hash = frame->hash;
        activations->variant = gomoku_variant_for(&board->rules, frame->turn);
        activations->n_forcing = gomoku_list_forcing_cells(board, activations->forcing);
        accumulator->kernels->forward(&accumulator->layer, board, activations);
    }
    return activations;
}

/* log(1 + e^x), for scores. In integers, so that every machine agrees. */
static int softplus(int score)
{
    enum { STEP = GOMOKU_SCORE_PER_LOG_ODD / 4 };
    static const int excess[] = {177, 147, 121, 99, 80, 64, 52, 41, 32, 26, 20, 16, 12, 10,
                                 8,   6,   5,   4,  3,  2,  2,  1,  1,  1,  1,  0,  0};
    const int distance = MIN(ABS(score), STEP * ((int)G_N_ELEMENTS(excess) - 1) - 1);
    const int *ends = &excess[distance / STEP];
    return MAX(score, 0) + ends[0] + (ends[1] - ends[0]) * (distance % STEP) / STEP;
}

int gomoku_expected_score(int lead, int draw)
{
    return softplus(lead / 2 - draw) - softplus(-lead / 2 - draw);
}

GomokuStaticEval gomoku_accumulator_evaluate(GomokuAccumulator *accumulator,
                                             const GomokuPosition *board)
{
    const int *outputs = run_forward(accumulator, board)->outputs;
    const int classical = gomoku_evaluate_classical(board);
    const int lead = classical +
                     classical * outputs[GOMOKU_OUTPUT_SCALE] / GOMOKU_SCORE_PER_LOG_ODD +
                     outputs[GOMOKU_OUTPUT_OFFSET];
    const int score = gomoku_expected_score(lead, outputs[GOMOKU_OUTPUT_DRAW] + GOMOKU_DRAW_BIAS);
    return (GomokuStaticEval){(gint16)CLAMP(score, -GOMOKU_MAX_EVAL, GOMOKU_MAX_EVAL),
                              (gint16)CLAMP(outputs[GOMOKU_OUTPUT_RISE], 0, MAX_SWING),
                              (gint16)CLAMP(outputs[GOMOKU_OUTPUT_FALL], 0, MAX_SWING)};
}

void gomoku_accumulator_add_policy(GomokuAccumulator *accumulator, const GomokuPosition *board,
                                   GomokuMovePicker *moves)
{
    if (moves->count > 1)
        accumulator->kernels->add_policy(&accumulator->layer, board,
                                         run_forward(accumulator, board), moves);
}
