#include "engine/network/inputs.h"

int gomoku_side_index(unsigned slots, GomokuColor color)
{
    /* Shorter sides come first; those of one length are numbered in base three. */
    int index = 0;
    for (int i = 0, power = 1; i < GOMOKU_NEAR_REACH; i++, power *= 3) {
        const GomokuSlot slot = slots >> (2 * i) & 3;
        if (slot == GOMOKU_SLOT_EDGE)
            break;
        const int digit = slot == GOMOKU_SLOT_EMPTY ? 0 : slot == GOMOKU_SLOT_BLACK + color ? 1 : 2;
        index += (1 + digit) * power;
    }
    return index;
}

unsigned gomoku_side_reverse(unsigned slots)
{
    unsigned reversed = 0;
    for (int i = 0; i < GOMOKU_NEAR_REACH; i++)
        reversed = reversed << 2 | (slots >> (2 * i) & 3);
    return reversed;
}

static guint32 index_for_both(unsigned slots)
{
    return (guint32)(gomoku_side_index(slots, GOMOKU_BLACK) | gomoku_side_index(slots, GOMOKU_WHITE)
                                                                  << 16);
}

const GomokuSides *gomoku_sides_get(void)
{
    static GomokuSides sides;
    static gsize built;

    if (g_once_init_enter(&built)) {
        for (unsigned slots = 0; slots < GOMOKU_N_SIDE_CODES; slots++) {
            sides.below[slots] = index_for_both(gomoku_side_reverse(slots)) * GOMOKU_N_SIDES;
            sides.above[slots] = index_for_both(slots);
        }
        g_once_init_leave(&built, 1);
    }
    return &sides;
}

/* Where the blocks overhang the board, they do so on both sides. */
static int centre_on_grid(int coordinate, int size)
{
    return coordinate + (gomoku_blocks_across(size) * GOMOKU_BLOCK_SIZE - size) / 2;
}

int gomoku_block_of(GomokuPoint point, int size)
{
    return centre_on_grid(gomoku_point_row(point), size) / GOMOKU_BLOCK_SIZE * GOMOKU_GRID +
           centre_on_grid(gomoku_point_column(point), size) / GOMOKU_BLOCK_SIZE;
}

static int find_region_along(int coordinate, int size)
{
    return MIN((centre_on_grid(coordinate, size) - 1) / GOMOKU_BLOCK_SIZE,
               gomoku_blocks_across(size) - 2);
}

int gomoku_nearest_region(GomokuPoint point, int size)
{
    return find_region_along(gomoku_point_row(point), size) * (gomoku_blocks_across(size) - 1) +
           find_region_along(gomoku_point_column(point), size);
}

int gomoku_list_forcing_cells(const GomokuPosition *board, GomokuCell cells[GOMOKU_MAX_STONES])
{
    guint32 rows[GOMOKU_STRIDE] = {0};
    gomoku_position_mark(board, GOMOKU_BLACK, GOMOKU_THREAT_OPEN_THREE, rows);
    gomoku_position_mark(board, GOMOKU_WHITE, GOMOKU_THREAT_OPEN_THREE, rows);
    return gomoku_position_list_marked(board, rows, cells);
}
