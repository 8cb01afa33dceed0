#include "lab/network/example.h"

#include "engine/evaluate.h"
#include "engine/moves.h"

static GomokuSpot describe(const GomokuPatterns *board, GomokuCell cell)
{
    const GomokuColor me = gomoku_patterns_turn(board);
    const GomokuPoint point = gomoku_cell_to_point(cell);
    const GomokuSides *sides = gomoku_sides_get();
    GomokuSpot spot = {.cell = (guint16)cell,
                       .block = (guint8)gomoku_block_of(point, board->rules.size),
                       .region = (guint8)gomoku_nearest_region(point, board->rules.size),
                       .is_live = gomoku_cell_is_live(board, cell)};
    for (int direction = 0; direction < GOMOKU_N_DIRECTIONS; direction++) {
        const guint32 both = gomoku_window_rows(sides, board, cell, direction);
        spot.rows[me][direction] = (guint16)both;
        spot.rows[me ^ 1][direction] = (guint16)(both >> 16);
    }
    for (int view = 0; view < 2; view++) {
        const GomokuColor color = me ^ view;
        const int row =
            gomoku_shape_row(board->shapes[color][cell], gomoku_is_banned(&board->rules, color));
        spot.rows[view][GOMOKU_N_DIRECTIONS] = (guint16)row;
        spot.rows[view ^ 1][GOMOKU_N_DIRECTIONS + 1] = (guint16)(row + 1);
    }
    return spot;
}

static void add_moves(GomokuExample *example, GomokuPatterns *board, const GomokuLabel *label,
                      guint32 unseen[GOMOKU_STRIDE])
{
    GomokuMoves moves;
    gomoku_moves_generate(&moves, board, NULL);
    for (int i = 0; i < moves.count; i++) {
        const GomokuCell cell = gomoku_moves_cell(&moves, i);
        if (gomoku_patterns_is_forbidden(board, cell, gomoku_patterns_turn(board)))
            continue;
        if (cell == gomoku_cell_from_point(label->best) && label->score > -GOMOKU_DECIDED)
            example->best = example->n_spots;
        GomokuSpot *spot = &example->spots[example->n_spots++];
        *spot = describe(board, cell);
        spot->is_move = true;
        spot->prior = (gint16)(moves.keys[i] >> GOMOKU_CELL_BITS);
        unseen[cell / GOMOKU_STRIDE] &= ~(1U << cell % GOMOKU_STRIDE);
    }
}

GomokuExample *gomoku_example_new(GomokuPatterns *board, const GomokuLabel *label)
{
    g_autofree GomokuExample *example =
        g_malloc(sizeof *example + GOMOKU_MAX_STONES * sizeof(GomokuSpot));
    *example = (GomokuExample){
        .variant = gomoku_variant_for(&board->rules, gomoku_patterns_turn(board)),
        .context = gomoku_context(board),
        .faces_three = gomoku_faces_three(board),
        .blocks_across = gomoku_blocks_across(board->rules.size),
        .plain = (float)gomoku_evaluate(board) / GOMOKU_SCORE_UNIT,
        .target = label->target,
        .best = -1,
    };
    guint32 unseen[GOMOKU_STRIDE];
    memset(unseen, 0xff, sizeof unseen);
    add_moves(example, board, label, unseen);

    GomokuCell cells[GOMOKU_MAX_STONES];
    const int count = gomoku_patterns_list_marked(board, unseen, cells);
    for (int i = 0; i < count; i++) {
        if (gomoku_cell_is_live(board, cells[i]))
            example->spots[example->n_spots++] = describe(board, cells[i]);
    }
    return g_memdup2(example, sizeof *example + example->n_spots * sizeof(GomokuSpot));
}
