/* The engine's board: for every empty point and both colours, what a stone there would make.
 * A move updates only the points on its four lines. */
#pragma once

#include "engine/eval/tables.h"
#include "rules/game.h"

/* A point on a board with a margin, so that a line window never leaves the arrays. */
typedef int GomokuCell;

enum {
    GOMOKU_MARGIN = GOMOKU_FAR_REACH,
    GOMOKU_NO_CELL = 0, /* in the margin; played as a move, it passes */
    GOMOKU_MAX_CHANGES = 2 * GOMOKU_FAR_REACH * GOMOKU_N_DIRECTIONS + 1,
    /* Room for every stone, and for the passes a search puts between them. */
    GOMOKU_MAX_FRAMES = GOMOKU_MAX_STONES + 256,
};

/* What a cell held before a move changed it. */
typedef struct {
    guint32 crosses;
    GomokuPattern patterns[2];
    GomokuCell cell;
} GomokuChange;

/* The state after a move. Playing pushes a frame, and undoing pops it. */
typedef struct {
    GomokuTotals totals[2]; /* the sum over each colour's patterns */
    guint64 hash;           /* Zobrist, of the rules, the stones and the turn */
    GomokuCell move;
    GomokuColor turn;
    int n_changes;
} GomokuFrame;

typedef struct {
    GomokuRules rules;
    const GomokuLineTable *line_table;
    const GomokuPattern *pattern_tables[2];
    const GomokuEvalTables *eval_tables;
    GomokuCell earlier_move; /* before the one in the first frame */
    int n_empty;
    int n_frames;
    guint32 empty_rows[GOMOKU_STRIDE];

    guint64 line_slots[GOMOKU_N_DIRECTIONS][2 * GOMOKU_STRIDE]; /* a GomokuSlot for each cell */
    guint8 slots[GOMOKU_N_CELLS];
    /* These two are zero where the cell is not empty. */
    guint32 crosses[GOMOKU_N_CELLS]; /* Black's GomokuCross in the low half, White's in the high */
    GomokuPattern patterns[2][GOMOKU_N_CELLS];

    GomokuFrame frames[GOMOKU_MAX_FRAMES];
    GomokuChange changes[GOMOKU_MAX_STONES * GOMOKU_MAX_CHANGES];
} GomokuPosition;

void gomoku_position_load(GomokuPosition *board, const GomokuGame *game);
/* Plays an empty cell, or passes, for the side to move. */
void gomoku_position_play(GomokuPosition *board, GomokuCell cell);
void gomoku_position_undo(GomokuPosition *board);
/* The full renju test, for a cell whose pattern may be forbidden. It leaves the board as it was. */
bool gomoku_position_confirm_ban(GomokuPosition *board, GomokuCell cell, GomokuColor color);
/* Fills `cells` with the empty cells where `color` makes `least` or more, legal or not. */
int gomoku_position_collect(const GomokuPosition *board, GomokuColor color, GomokuThreat least,
                            GomokuCell cells[GOMOKU_MAX_STONES]);
/* The same in two steps, through a bitboard. */
void gomoku_position_mark(const GomokuPosition *board, GomokuColor color, GomokuThreat least,
                          guint32 rows[GOMOKU_STRIDE]);
int gomoku_position_list_marked(const GomokuPosition *board, const guint32 rows[GOMOKU_STRIDE],
                                GomokuCell cells[GOMOKU_MAX_STONES]);
guint64 gomoku_position_hash_after(const GomokuPosition *board, GomokuCell cell);
/* A legal cell where `color` makes `least` or more, or GOMOKU_NO_CELL. */
GomokuCell gomoku_position_find(GomokuPosition *board, GomokuColor color, GomokuThreat least);

static inline GomokuCell gomoku_cell_from_point(GomokuPoint point)
{
    return point == GOMOKU_PASS ? GOMOKU_NO_CELL
                                : point + gomoku_point_at(GOMOKU_MARGIN, GOMOKU_MARGIN);
}

static inline GomokuPoint gomoku_cell_to_point(GomokuCell cell)
{
    return cell == GOMOKU_NO_CELL ? GOMOKU_PASS
                                  : cell - gomoku_point_at(GOMOKU_MARGIN, GOMOKU_MARGIN);
}

/* Which line of a direction a cell lies on, and how far along it. */
typedef struct {
    int line;
    int offset;
} GomokuPlace;

static inline GomokuPlace gomoku_place_of(GomokuCell cell, int direction)
{
    const int x = cell & (GOMOKU_STRIDE - 1);
    const int y = (int)((unsigned)cell / GOMOKU_STRIDE);
    switch (direction) {
    case 0:
        return (GomokuPlace){y, x};
    case 1:
        return (GomokuPlace){x, y};
    case 2:
        return (GomokuPlace){x - y + GOMOKU_STRIDE, x};
    default:
        return (GomokuPlace){x + y, x};
    }
}

static inline const GomokuFrame *gomoku_position_frame(const GomokuPosition *board)
{
    return &board->frames[board->n_frames - 1];
}

static inline GomokuColor gomoku_position_turn(const GomokuPosition *board)
{
    return gomoku_position_frame(board)->turn;
}

static inline void gomoku_rows_add(guint32 rows[GOMOKU_STRIDE], GomokuCell cell)
{
    rows[(unsigned)cell / GOMOKU_STRIDE] |= 1U << (unsigned)cell % GOMOKU_STRIDE;
}

/* The last move for an `age` of 0, the one before it for 1. */
static inline GomokuCell gomoku_position_move_before(const GomokuPosition *board, int age)
{
    return age < board->n_frames ? board->frames[board->n_frames - 1 - age].move
                                 : board->earlier_move;
}

/* These count the empty points where a stone would make such a thing, legal or not. */
static inline int gomoku_position_count_fives(const GomokuPosition *board, GomokuColor color)
{
    return gomoku_position_frame(board)->totals[color][GOMOKU_LANE_FIVES];
}

static inline int gomoku_position_count_open_fours(const GomokuPosition *board, GomokuColor color)
{
    return gomoku_position_frame(board)->totals[color][GOMOKU_LANE_OPEN_FOURS];
}

static inline int gomoku_position_count_fours(const GomokuPosition *board, GomokuColor color)
{
    return gomoku_position_frame(board)->totals[color][GOMOKU_LANE_FOURS];
}

static inline bool gomoku_position_has_four_three(const GomokuPosition *board, GomokuColor color)
{
    return (gomoku_position_frame(board)->totals[color][GOMOKU_LANE_FORKS] & 0xff) != 0;
}

static inline bool gomoku_position_has_double_three(const GomokuPosition *board, GomokuColor color)
{
    return gomoku_position_frame(board)->totals[color][GOMOKU_LANE_FORKS] >> 8 != 0;
}

static inline GomokuCross gomoku_position_cross(const GomokuPosition *board, GomokuCell cell,
                                                GomokuColor color)
{
    return (GomokuCross)(board->crosses[cell] >> (16 * color));
}

static inline GomokuThreat gomoku_position_threat(const GomokuPosition *board, GomokuCell cell,
                                                  GomokuColor color)
{
    return gomoku_pattern_threat(board->patterns[color][cell]);
}

static inline bool gomoku_position_is_forbidden(GomokuPosition *board, GomokuCell cell,
                                                GomokuColor color)
{
    return (board->patterns[color][cell] & GOMOKU_PATTERN_MAYBE_FORBIDDEN) &&
           gomoku_position_confirm_ban(board, cell, color);
}
