#include "engine/patterns.h"

#define EVERY_SLOT G_GUINT64_CONSTANT(0x5555555555555555)
#define TURN_KEY G_GUINT64_CONSTANT(0x6a09e667f3bcc909)

/* Which line of a direction a cell lies on, and how far along it. */
typedef struct {
    int line;
    int offset;
} Place;

static inline Place place_of(GomokuCell cell, int direction)
{
    const int x = cell & (GOMOKU_STRIDE - 1);
    const int y = (int)((unsigned)cell / GOMOKU_STRIDE);
    switch (direction) {
    case 0:
        return (Place){y, x};
    case 1:
        return (Place){x, y};
    case 2:
        return (Place){x - y + GOMOKU_STRIDE, x};
    default:
        return (Place){x + y, x};
    }
}

static inline guint64 stone_key(GomokuCell cell, GomokuColor color)
{
    guint64 key = (guint64)(2 * cell + (int)color) * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
    key = (key ^ key >> 32) * G_GUINT64_CONSTANT(0xd6e8feb86659fd93);
    key = (key ^ key >> 32) * G_GUINT64_CONSTANT(0xd6e8feb86659fd93);
    return key ^ key >> 32;
}

/* Both colours' lines at `offset`, spread as they lie in the first direction of `crosses`. */
static inline guint32 look_up_lines(const guint8 *lines, guint64 slots, int offset, int reach)
{
    const guint64 window = slots >> (2 * (offset - reach));
    const guint64 side = (1U << (2 * reach)) - 1;
    const guint32 both = lines[(window & side) | (window >> 2 & side << (2 * reach))];
    return (both | both << 12) & 0x000f000f;
}

static inline void flip_slot(GomokuPatterns *board, GomokuCell cell, guint64 slot)
{
    board->slots[cell] ^= (guint8)slot;
    for (int direction = 0; direction < GOMOKU_N_DIRECTIONS; direction++) {
        const Place place = place_of(cell, direction);
        board->line_slots[direction][place.line] ^= slot << (2 * place.offset);
    }
}

static inline void set_crosses(GomokuPatterns *board, GomokuFrame *frame, GomokuCell cell,
                               guint32 crosses)
{
    board->crosses[cell] = crosses;
    for (int color = 0; color < 2; color++) {
        const GomokuShape shape = board->shape_tables[color][crosses >> (16 * color) & 0xffff];
        frame->threats[color][gomoku_shape_threat(board->shapes[color][cell])]--;
        frame->threats[color][gomoku_shape_threat(shape)]++;
        board->shapes[color][cell] = shape;
    }
}

static inline void change_crosses(GomokuPatterns *board, GomokuFrame *frame, GomokuCell cell,
                                  guint32 crosses)
{
    board->changes[frame->n_changes++] = (GomokuChange){
        board->crosses[cell], {board->shapes[0][cell], board->shapes[1][cell]}, cell};
    set_crosses(board, frame, cell, crosses);
}

static void place_stone(GomokuPatterns *board, GomokuFrame *frame, GomokuCell cell,
                        GomokuColor color)
{
    const int reach = board->line_table->reach;
    frame->hash ^= stone_key(cell, color);
    board->n_empty--;
    flip_slot(board, cell, GOMOKU_SLOT_BLACK + color);
    change_crosses(board, frame, cell, 0);

    for (int direction = 0; direction < GOMOKU_N_DIRECTIONS; direction++) {
        const Place place = place_of(cell, direction);
        const guint64 slots = board->line_slots[direction][place.line];
        const guint64 window = ((1U << (4 * reach + 2)) - 1ULL) << (2 * (place.offset - reach));
        for (guint64 empty = ~(slots | slots >> 1) & EVERY_SLOT & window; empty != 0;
             empty &= empty - 1) {
            const int offset = __builtin_ctzll(empty) / 2;
            const GomokuCell near =
                cell + (offset - place.offset) * gomoku_direction_step(direction);
            const guint32 lines = look_up_lines(board->line_table->lines, slots, offset, reach);
            const guint32 others = board->crosses[near] & ~(0x000f000fU << (4 * direction));
            change_crosses(board, frame, near, others | lines << (4 * direction));
        }
    }
}

static void play_as(GomokuPatterns *board, GomokuCell cell, GomokuColor color)
{
    GomokuFrame *frame = &board->frames[board->n_frames++];
    *frame = frame[-1];
    frame->move = cell;
    frame->turn = gomoku_color_other(frame->turn);
    frame->hash ^= TURN_KEY;
    if (cell != GOMOKU_NO_CELL)
        place_stone(board, frame, cell, color);
}

void gomoku_patterns_play(GomokuPatterns *board, GomokuCell cell)
{
    play_as(board, cell, gomoku_patterns_turn(board));
}

void gomoku_patterns_undo(GomokuPatterns *board)
{
    const GomokuFrame *frame = &board->frames[--board->n_frames];
    if (frame->move == GOMOKU_NO_CELL)
        return;

    board->n_empty++;
    flip_slot(board, frame->move, board->slots[frame->move]);
    for (int i = frame[-1].n_changes; i < frame->n_changes; i++) {
        const GomokuChange *change = &board->changes[i];
        board->crosses[change->cell] = change->crosses;
        board->shapes[0][change->cell] = change->shapes[0];
        board->shapes[1][change->cell] = change->shapes[1];
    }
}

static void load_stones(GomokuPatterns *board, GomokuFrame *frame, const GomokuBoard *stones)
{
    const int size = stones->rules.size;
    memset(board->slots, GOMOKU_SLOT_EDGE, sizeof board->slots);
    memset(board->line_slots, 0xff, sizeof board->line_slots);
    board->n_empty = 0;
    for (int i = 0; i < size * size; i++) {
        const GomokuPoint point = gomoku_point_nth(i, size);
        const GomokuCell cell = gomoku_cell_from_point(point);
        const GomokuColor color = stones->stones[point];
        flip_slot(board, cell, GOMOKU_SLOT_EDGE);
        if (color == GOMOKU_EMPTY) {
            board->n_empty++;
        } else {
            flip_slot(board, cell, GOMOKU_SLOT_BLACK + color);
            frame->hash ^= stone_key(cell, color);
        }
    }
}

void gomoku_patterns_load(GomokuPatterns *board, const GomokuGame *game)
{
    board->rules = game->board.rules;
    board->line_table = gomoku_line_table_get(&board->rules);
    board->shape_tables[GOMOKU_BLACK] = gomoku_shape_table_get(board->rules.bans);
    board->shape_tables[GOMOKU_WHITE] = gomoku_shape_table_get(GOMOKU_BAN_NONE);
    board->n_frames = 1;

    GomokuFrame *frame = &board->frames[0];
    *frame = (GomokuFrame){.turn = game->turn, .hash = game->turn == GOMOKU_WHITE ? TURN_KEY : 0};
    load_stones(board, frame, &game->board);

    memset(board->crosses, 0, sizeof board->crosses);
    memset(board->shapes, 0, sizeof board->shapes);
    for (GomokuCell cell = 0; cell < GOMOKU_N_CELLS; cell++) {
        if (board->slots[cell] != GOMOKU_SLOT_EMPTY)
            continue;
        guint32 crosses = 0;
        for (int direction = 0; direction < GOMOKU_N_DIRECTIONS; direction++) {
            const Place place = place_of(cell, direction);
            crosses |=
                look_up_lines(board->line_table->lines, board->line_slots[direction][place.line],
                              place.offset, board->line_table->reach)
                << (4 * direction);
        }
        set_crosses(board, frame, cell, crosses);
    }
}

/* Whether the first gap from `cell` along `step` legally makes a straight four, and no five. */
static bool straightens(GomokuPatterns *board, GomokuCell cell, int direction, int step)
{
    while (board->slots[cell] == GOMOKU_SLOT_BLACK)
        cell += step;
    const GomokuCross cross = gomoku_patterns_cross(board, cell, GOMOKU_BLACK);
    return gomoku_cross_line(cross, direction) == GOMOKU_LINE_OPEN_FOUR &&
           gomoku_patterns_threat(board, cell, GOMOKU_BLACK) != GOMOKU_THREAT_FIVE &&
           !gomoku_patterns_is_forbidden(board, cell, GOMOKU_BLACK);
}

bool gomoku_patterns_confirm_ban(GomokuPatterns *board, GomokuCell cell)
{
    if (gomoku_patterns_threat(board, cell, GOMOKU_BLACK) == GOMOKU_THREAT_NONE)
        return true;

    const GomokuCross cross = gomoku_patterns_cross(board, cell, GOMOKU_BLACK);
    int threes = 0;
    play_as(board, cell, GOMOKU_BLACK);
    for (int direction = 0; direction < GOMOKU_N_DIRECTIONS && threes < 2; direction++) {
        const int step = gomoku_direction_step(direction);
        threes += gomoku_line_is_open_three(gomoku_cross_line(cross, direction)) &&
                  (straightens(board, cell, direction, step) ||
                   straightens(board, cell, direction, -step));
    }
    gomoku_patterns_undo(board);
    return threes >= 2;
}

int gomoku_patterns_collect(const GomokuPatterns *board, GomokuColor color, GomokuThreat least,
                            GomokuCell cells[GOMOKU_MAX_STONES])
{
    const int size = board->rules.size;
    int count = 0;
    for (int row = 0; row < size; row++) {
        const GomokuCell first = gomoku_cell_from_point(gomoku_point_at(0, row));
        for (GomokuCell cell = first; cell < first + size; cell++) {
            if (board->slots[cell] == GOMOKU_SLOT_EMPTY &&
                gomoku_patterns_threat(board, cell, color) >= least)
                cells[count++] = cell;
        }
    }
    return count;
}

GomokuCell gomoku_patterns_find(GomokuPatterns *board, GomokuColor color, GomokuThreat least)
{
    GomokuCell cells[GOMOKU_MAX_STONES];
    const int count = gomoku_patterns_collect(board, color, least, cells);
    for (int i = 0; i < count; i++) {
        if (!gomoku_patterns_is_forbidden(board, cells[i], color))
            return cells[i];
    }
    return GOMOKU_NO_CELL;
}
