#include "lab/network/sample.h"

#include "engine/eval/evaluate.h"
#include "engine/search/move-picker.h"

enum { MAX_SCORE = 6 * GOMOKU_SCORE_PER_LOG_ODD };

static GomokuPointInput describe(const GomokuPosition *board, GomokuCell cell)
{
    const GomokuColor me = gomoku_position_turn(board);
    const GomokuPoint point = gomoku_cell_to_point(cell);
    const GomokuSides *sides = gomoku_sides_get();
    GomokuPointInput input = {.pairs = gomoku_line_pairs(board, cell, me),
                              .cell = (guint16)cell,
                              .block = (guint8)gomoku_block_of(point, board->rules.size),
                              .region = (guint8)gomoku_nearest_region(point, board->rules.size),
                              .is_live = gomoku_cell_is_live(board, cell),
                              .is_forcing = gomoku_cell_is_forcing(board, cell)};
    for (int direction = 0; direction < GOMOKU_N_DIRECTIONS; direction++) {
        const guint32 both = gomoku_window_rows(sides, board, cell, direction);
        input.rows[me][direction] = (guint16)both;
        input.rows[me ^ 1][direction] = (guint16)(both >> 16);
    }
    for (int view = 0; view < 2; view++) {
        const GomokuColor color = me ^ view;
        const int row = gomoku_pattern_row(board->patterns[color][cell],
                                           gomoku_is_banned(&board->rules, color));
        input.rows[view][GOMOKU_N_DIRECTIONS] = (guint16)row;
        input.rows[view ^ 1][GOMOKU_N_DIRECTIONS + 1] = (guint16)(row + 1);
    }
    return input;
}

static void add_moves(GomokuNetworkSample *sample, GomokuPosition *board, const GomokuLabel *label,
                      guint32 unseen[GOMOKU_STRIDE])
{
    GomokuMovePicker moves;
    gomoku_move_picker_generate(&moves, board, NULL);
    for (int i = 0; i < moves.count; i++) {
        const GomokuCell cell = gomoku_move_picker_cell(&moves, i);
        if (gomoku_position_is_forbidden(board, cell, gomoku_position_turn(board)))
            continue;
        if (cell == gomoku_cell_from_point(label->best) && label->score > -GOMOKU_SCORE_DECIDED)
            sample->best = sample->n_inputs;
        GomokuPointInput *input = &sample->inputs[sample->n_inputs++];
        *input = describe(board, cell);
        input->is_move = true;
        input->prior = (gint16)(moves.keys[i] >> GOMOKU_CELL_BITS);
        unseen[cell / GOMOKU_STRIDE] &= ~(1U << cell % GOMOKU_STRIDE);
    }
}

GomokuNetworkSample *gomoku_network_sample_new(GomokuPosition *board, const GomokuLabel *label)
{
    g_autofree GomokuNetworkSample *sample =
        g_malloc(sizeof *sample + GOMOKU_MAX_STONES * sizeof(GomokuPointInput));
    *sample = (GomokuNetworkSample){
        .variant = gomoku_variant_for(&board->rules, gomoku_position_turn(board)),
        .context = gomoku_context(board),
        .stage = gomoku_stage(board),
        .faces_three = gomoku_faces_three(board),
        .blocks_across = gomoku_blocks_across(board->rules.size),
        .classical = (float)gomoku_evaluate_classical(board) / GOMOKU_SCORE_PER_LOG_ODD,
        .score = (float)CLAMP(label->score, -MAX_SCORE, MAX_SCORE) / GOMOKU_SCORE_PER_LOG_ODD,
        .target = label->target,
        .is_drawn = label->result == 1,
        .best = -1,
    };
    guint32 unseen[GOMOKU_STRIDE];
    memset(unseen, 0xff, sizeof unseen);
    add_moves(sample, board, label, unseen);

    GomokuCell cells[GOMOKU_MAX_STONES];
    const int count = gomoku_position_list_marked(board, unseen, cells);
    for (int i = 0; i < count; i++) {
        if (gomoku_cell_is_live(board, cells[i]))
            sample->inputs[sample->n_inputs++] = describe(board, cells[i]);
    }
    return g_memdup2(sample, sizeof *sample + sample->n_inputs * sizeof(GomokuPointInput));
}
