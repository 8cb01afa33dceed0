/* What the network sees of a point, and how points are grouped. The trainer shares all this. */
#pragma once

#include "engine/board/position.h"
#include "engine/network/network.h"

/* A block is 3 × 3 points and a region 2 × 2 blocks, so that regions overlap. */
enum {
    GOMOKU_BLOCK_SIZE = 3,
    GOMOKU_GRID = (GOMOKU_MAX_SIZE + GOMOKU_BLOCK_SIZE - 1) / GOMOKU_BLOCK_SIZE,
    GOMOKU_N_BLOCKS = GOMOKU_GRID * GOMOKU_GRID,
    GOMOKU_MAX_REGIONS = (GOMOKU_GRID - 1) * (GOMOKU_GRID - 1),
    GOMOKU_N_BOARD_LINES = GOMOKU_N_DIRECTIONS * 2 * GOMOKU_STRIDE,
    GOMOKU_N_SIDE_CODES = 1 << (2 * GOMOKU_NEAR_REACH),
};

/* By the slots on one side of a point: its share of the window's row in Black's view, in the low
 * half, and in White's. */
typedef struct {
    guint32 below[GOMOKU_N_SIDE_CODES];
    guint32 above[GOMOKU_N_SIDE_CODES];
} GomokuSides;

/* Built on first use and shared, from any thread. */
const GomokuSides *gomoku_sides_get(void);
/* Below GOMOKU_N_SIDES, for slots that start with the nearest, as `color` sees them. */
int gomoku_side_index(unsigned slots, GomokuColor color);
unsigned gomoku_side_reverse(unsigned slots);
/* Blocks are numbered in rows of GOMOKU_GRID, and regions without gaps. */
int gomoku_block_of(GomokuPoint point, int size);
int gomoku_nearest_region(GomokuPoint point, int size);
/* Returns how many there are. */
int gomoku_list_forcing_cells(const GomokuPosition *board, GomokuCell cells[GOMOKU_MAX_STONES]);

static inline int gomoku_blocks_across(int size)
{
    return (size + GOMOKU_BLOCK_SIZE - 1) / GOMOKU_BLOCK_SIZE;
}

/* Only points where a stone would join another count, so the value hardly depends on board size. */
static inline bool gomoku_cell_is_live(const GomokuPosition *board, GomokuCell cell)
{
    return (board->patterns[GOMOKU_BLACK][cell] | board->patterns[GOMOKU_WHITE][cell]) >=
           GOMOKU_PATTERN_MAYBE_FORBIDDEN;
}

static inline bool gomoku_cell_is_forcing(const GomokuPosition *board, GomokuCell cell)
{
    return gomoku_pattern_threat(board->patterns[GOMOKU_BLACK][cell] |
                                 board->patterns[GOMOKU_WHITE][cell]) >= GOMOKU_THREAT_OPEN_THREE;
}

/* Below GOMOKU_N_BOARD_LINES. */
static inline int gomoku_board_line(GomokuCell cell, int direction)
{
    return direction * 2 * GOMOKU_STRIDE + gomoku_place_of(cell, direction).line;
}

/* What a stone would make along each line, a byte to a line, with the mover's class in the low
 * bits. */
static inline guint32 gomoku_line_pairs(const GomokuPosition *board, GomokuCell cell,
                                        GomokuColor turn)
{
    const guint32 crosses = board->crosses[cell];
    const guint32 both = turn == GOMOKU_BLACK ? crosses : crosses >> 16 | crosses << 16;
    /* Swaps the mover's odd lines with the opponent's even ones. */
    const guint32 swapped = (both ^ both >> 12) & 0xf0f0;
    return both ^ swapped ^ swapped << 12;
}

static inline int gomoku_line_pair(guint32 pairs, int direction)
{
    return (int)(pairs >> (direction / 2 * 8 + direction % 2 * 16) & 0xff);
}

static inline int gomoku_stage(const GomokuPosition *board)
{
    const int n_points = board->rules.size * board->rules.size;
    return (n_points - board->n_empty) * GOMOKU_N_STAGES / (n_points + 1);
}

/* Black's row in the low half, and White's in the high. */
static inline guint32 gomoku_window_rows(const GomokuSides *sides, const GomokuPosition *board,
                                         GomokuCell cell, int direction)
{
    const GomokuPlace place = gomoku_place_of(cell, direction);
    const guint64 slots =
        board->line_slots[direction][place.line] >> (2 * (place.offset - GOMOKU_NEAR_REACH));
    return sides->below[slots % GOMOKU_N_SIDE_CODES] +
           sides->above[(slots >> (2 * GOMOKU_NEAR_REACH + 2)) % GOMOKU_N_SIDE_CODES];
}

/* The row in its owner's view. The next is for the other colour's. */
static inline int gomoku_pattern_row(GomokuPattern pattern, bool is_banned)
{
    return GOMOKU_FIRST_PATTERN_ROW +
           2 * (is_banned * GOMOKU_N_PATTERNS + gomoku_pattern_index(pattern));
}

static inline bool gomoku_is_banned(const GomokuRules *rules, GomokuColor color)
{
    return gomoku_variant_for(rules, color) == GOMOKU_VARIANT_RENJU_BLACK;
}
