#include "engine/network/accumulator.h"

#include "engine/eval/evaluate.h"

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
        activations->turn = frame->turn;
        activations->variant = gomoku_variant_for(&board->rules, frame->turn);
        activations->context = gomoku_context(board);
        accumulator->kernels->forward(&accumulator->layer, activations);
    }
    return activations;
}

int gomoku_accumulator_evaluate(GomokuAccumulator *accumulator, const GomokuPosition *board)
{
    const int *outputs = run_forward(accumulator, board)->outputs;
    const int classical = gomoku_evaluate_classical(board);
    const int score = classical +
                      classical * outputs[GOMOKU_OUTPUT_SCALE] / GOMOKU_SCORE_PER_LOG_ODD +
                      outputs[GOMOKU_OUTPUT_OFFSET];
    return CLAMP(score, -GOMOKU_MAX_EVAL, GOMOKU_MAX_EVAL);
}

void gomoku_accumulator_add_policy(GomokuAccumulator *accumulator, const GomokuPosition *board,
                                   GomokuMovePicker *moves)
{
    if (moves->count > 1)
        accumulator->kernels->add_policy(&accumulator->layer, run_forward(accumulator, board),
                                         gomoku_faces_three(board), moves);
}
