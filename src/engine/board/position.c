#include "engine/board/position.h"

#include "engine/clones.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#define EVERY_SLOT G_GUINT64_CONSTANT(0x5555555555555555)
#define TURN_KEY G_GUINT64_CONSTANT(0x6a09e667f3bcc909)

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

static inline void flip_slot(GomokuPosition *board, GomokuCell cell, guint64 slot)
{
    board->slots[cell] ^= (guint8)slot;
    for (int direction = 0; direction < GOMOKU_N_DIRECTIONS; direction++) {
        const GomokuPlace place = gomoku_place_of(cell, direction);
        board->line_slots[direction][place.line] ^= slot << (2 * place.offset);
    }
}

static inline void flip_empty(GomokuPosition *board, GomokuCell cell)
{
    board->empty_rows[(unsigned)cell / GOMOKU_STRIDE] ^= 1U << (unsigned)cell % GOMOKU_STRIDE;
}

/* What an update works on, gathered so that the compiler keeps it in registers. */
typedef struct {
    GomokuPosition *board;
    const GomokuPattern *patterns[2];
    const GomokuEvalTables *eval_tables;
    GomokuChange *change;
    GomokuTotals totals[2];
} Update;

static inline Update begin_update(GomokuPosition *board, const GomokuFrame *frame)
{
    return (Update){board,
                    {board->pattern_tables[0], board->pattern_tables[1]},
                    board->eval_tables,
                    &board->changes[frame->n_changes],
                    {frame->totals[0], frame->totals[1]}};
}

static inline void set_crosses(Update *update, GomokuCell cell, guint32 crosses)
{
    GomokuPosition *board = update->board;
    const GomokuChange old = {
        board->crosses[cell], {board->patterns[0][cell], board->patterns[1][cell]}, cell};
    *update->change++ = old;
    board->crosses[cell] = crosses;
    for (int color = 0; color < 2; color++) {
        const GomokuPattern pattern = update->patterns[color][crosses >> (16 * color) & 0xffff];
        const GomokuTotals *totals = update->eval_tables->totals[color];
        update->totals[color] += totals[gomoku_pattern_index(pattern)] -
                                 totals[gomoku_pattern_index(old.patterns[color])];
        board->patterns[color][cell] = pattern;
    }
}

/* Inlined, so that each reach and direction gets its own code with constant shifts. */
static inline __attribute__((always_inline)) void update_line(Update *update, GomokuCell cell,
                                                              int direction, int reach)
{
    const GomokuPosition *board = update->board;
    const guint8 *table = board->line_table->lines;
    const GomokuPlace place = gomoku_place_of(cell, direction);
    const guint64 slots = board->line_slots[direction][place.line];
    const guint64 window = ((1U << (4 * reach + 2)) - 1ULL) << (2 * (place.offset - reach));
    for (guint64 empty = ~(slots | slots >> 1) & EVERY_SLOT & window; empty != 0;
         empty &= empty - 1) {
        const int offset = __builtin_ctzll(empty) / 2;
        const GomokuCell near = cell + (offset - place.offset) * gomoku_direction_step(direction);
        const guint32 others = board->crosses[near] & ~(0x000f000fU << (4 * direction));
        set_crosses(update, near,
                    others | look_up_lines(table, slots, offset, reach) << (4 * direction));
    }
}

static inline __attribute__((always_inline)) void update_lines(Update *update, GomokuCell cell,
                                                               int reach)
{
    update_line(update, cell, 0, reach);
    update_line(update, cell, 1, reach);
    update_line(update, cell, 2, reach);
    update_line(update, cell, 3, reach);
}

GOMOKU_AVX2_CLONE static void place_stone(GomokuPosition *board, GomokuFrame *frame,
                                          GomokuCell cell, GomokuColor color)
{
    frame->hash ^= stone_key(cell, color);
    board->n_empty--;
    flip_slot(board, cell, GOMOKU_SLOT_BLACK + color);
    flip_empty(board, cell);

    Update update = begin_update(board, frame);
    set_crosses(&update, cell, 0);
    if (board->line_table->reach == GOMOKU_NEAR_REACH)
        update_lines(&update, cell, GOMOKU_NEAR_REACH);
    else
        update_lines(&update, cell, GOMOKU_FAR_REACH);
    frame->totals[0] = update.totals[0];
    frame->totals[1] = update.totals[1];
    frame->n_changes = (int)(update.change - board->changes);
}

guint64 gomoku_position_hash_after(const GomokuPosition *board, GomokuCell cell)
{
    const GomokuFrame *frame = gomoku_position_frame(board);
    return frame->hash ^ TURN_KEY ^ stone_key(cell, frame->turn);
}

static void play_as(GomokuPosition *board, GomokuCell cell, GomokuColor color)
{
    GomokuFrame *frame = &board->frames[board->n_frames++];
    *frame = frame[-1];
    frame->move = cell;
    frame->turn = gomoku_color_other(frame->turn);
    frame->hash ^= TURN_KEY;
    if (cell != GOMOKU_NO_CELL)
        place_stone(board, frame, cell, color);
}

void gomoku_position_play(GomokuPosition *board, GomokuCell cell)
{
    play_as(board, cell, gomoku_position_turn(board));
}

GOMOKU_AVX2_CLONE void gomoku_position_undo(GomokuPosition *board)
{
    const GomokuFrame *frame = &board->frames[--board->n_frames];
    if (frame->move == GOMOKU_NO_CELL)
        return;

    board->n_empty++;
    flip_slot(board, frame->move, board->slots[frame->move]);
    flip_empty(board, frame->move);
    const GomokuChange *end = &board->changes[frame->n_changes];
    for (const GomokuChange *at = &board->changes[frame[-1].n_changes]; at < end; at++) {
        const GomokuChange change = *at;
        board->crosses[change.cell] = change.crosses;
        board->patterns[0][change.cell] = change.patterns[0];
        board->patterns[1][change.cell] = change.patterns[1];
    }
}

static void load_stones(GomokuPosition *board, GomokuFrame *frame, const GomokuBoard *stones)
{
    const int size = stones->rules.size;
    memset(board->slots, GOMOKU_SLOT_EDGE, sizeof board->slots);
    memset(board->line_slots, 0xff, sizeof board->line_slots);
    memset(board->empty_rows, 0, sizeof board->empty_rows);
    board->n_empty = 0;
    for (int i = 0; i < size * size; i++) {
        const GomokuPoint point = gomoku_point_nth(i, size);
        const GomokuCell cell = gomoku_cell_from_point(point);
        const GomokuColor color = stones->stones[point];
        flip_slot(board, cell, GOMOKU_SLOT_EDGE);
        if (color == GOMOKU_EMPTY) {
            board->n_empty++;
            flip_empty(board, cell);
        } else {
            flip_slot(board, cell, GOMOKU_SLOT_BLACK + color);
            frame->hash ^= stone_key(cell, color);
        }
    }
}

static GomokuCell get_move_before(const GomokuGame *game, int age)
{
    return age < game->n_moves ? gomoku_cell_from_point(game->moves[game->n_moves - 1 - age])
                               : GOMOKU_NO_CELL;
}

/* Part of the hash, so that one transposition table can serve games under different rules. */
static guint64 rules_key(const GomokuRules *rules)
{
    const int bans = (int)gomoku_rules_get_bans(rules, GOMOKU_BLACK);
    return stone_key(GOMOKU_N_CELLS + (gomoku_rules_bind(rules, GOMOKU_WHITE) << 9 |
                                       rules->size << 4 | rules->overline_wins << 3 | bans),
                     GOMOKU_BLACK);
}

void gomoku_position_load(GomokuPosition *board, const GomokuGame *game)
{
    board->rules = game->board.rules;
    board->line_table = gomoku_line_table_get(&board->rules);
    for (GomokuColor color = GOMOKU_BLACK; color <= GOMOKU_WHITE; color++)
        board->pattern_tables[color] =
            gomoku_pattern_table_get(gomoku_rules_get_bans(&board->rules, color));
    board->eval_tables = gomoku_eval_tables_get(board->rules.bans);
    board->earlier_move = get_move_before(game, 1);
    board->n_frames = 1;

    GomokuFrame *frame = &board->frames[0];
    *frame = (GomokuFrame){
        .hash = rules_key(&board->rules) ^ (game->turn == GOMOKU_WHITE ? TURN_KEY : 0),
        .move = get_move_before(game, 0),
        .turn = game->turn,
    };
    load_stones(board, frame, &game->board);

    memset(board->crosses, 0, sizeof board->crosses);
    memset(board->patterns, 0, sizeof board->patterns);
    for (GomokuCell cell = 0; cell < GOMOKU_N_CELLS; cell++) {
        if (board->slots[cell] != GOMOKU_SLOT_EMPTY)
            continue;
        guint32 crosses = 0;
        for (int direction = 0; direction < GOMOKU_N_DIRECTIONS; direction++) {
            const GomokuPlace place = gomoku_place_of(cell, direction);
            crosses |=
                look_up_lines(board->line_table->lines, board->line_slots[direction][place.line],
                              place.offset, board->line_table->reach)
                << (4 * direction);
        }
        Update update = begin_update(board, frame);
        set_crosses(&update, cell, crosses);
        memcpy(frame->totals, update.totals, sizeof frame->totals);
    }
}

/* Whether the first gap from `cell` along `step` legally makes a straight four, and no five. */
static bool makes_straight_four(GomokuPosition *board, GomokuCell cell, GomokuColor color,
                                int direction, int step)
{
    while (board->slots[cell] == GOMOKU_SLOT_BLACK + color)
        cell += step;
    const GomokuCross cross = gomoku_position_cross(board, cell, color);
    return gomoku_cross_line(cross, direction) == GOMOKU_LINE_OPEN_FOUR &&
           gomoku_position_threat(board, cell, color) != GOMOKU_THREAT_FIVE &&
           !gomoku_position_is_forbidden(board, cell, color);
}

bool gomoku_position_confirm_ban(GomokuPosition *board, GomokuCell cell, GomokuColor color)
{
    if (gomoku_position_threat(board, cell, color) == GOMOKU_THREAT_NONE)
        return true;

    const GomokuCross cross = gomoku_position_cross(board, cell, color);
    int threes = 0;
    play_as(board, cell, color);
    for (int direction = 0; direction < GOMOKU_N_DIRECTIONS && threes < 2; direction++) {
        const int step = gomoku_direction_step(direction);
        threes += gomoku_line_is_open_three(gomoku_cross_line(cross, direction)) &&
                  (makes_straight_four(board, cell, color, direction, step) ||
                   makes_straight_four(board, cell, color, direction, -step));
    }
    gomoku_position_undo(board);
    return threes >= 2;
}

/* A bit for each of sixteen patterns that is `least` or more. */
static inline guint32 compare_sixteen(const GomokuPattern *patterns, GomokuThreat least)
{
#ifdef __SSE2__
    const __m128i low =
        _mm_srli_epi16(_mm_loadu_si128((const void *)patterns), GOMOKU_PATTERN_THREAT_SHIFT);
    const __m128i high =
        _mm_srli_epi16(_mm_loadu_si128((const void *)(patterns + 8)), GOMOKU_PATTERN_THREAT_SHIFT);
    return (guint32)_mm_movemask_epi8(
        _mm_cmpgt_epi8(_mm_packs_epi16(low, high), _mm_set1_epi8((char)((int)least - 1))));
#else
    guint32 bits = 0;
    for (int i = 0; i < 16; i++)
        bits |= (guint32)(gomoku_pattern_threat(patterns[i]) >= least) << i;
    return bits;
#endif
}

GOMOKU_AVX2_CLONE void gomoku_position_mark(const GomokuPosition *board, GomokuColor color,
                                            GomokuThreat least, guint32 rows[GOMOKU_STRIDE])
{
    const int size = board->rules.size;
    for (int column = GOMOKU_MARGIN; column < GOMOKU_MARGIN + size; column += 16) {
        for (int row = GOMOKU_MARGIN; row < GOMOKU_MARGIN + size; row++)
            rows[row] |=
                compare_sixteen(&board->patterns[color][gomoku_point_at(column, row)], least)
                << column;
    }
}

GOMOKU_AVX2_CLONE int gomoku_position_list_marked(const GomokuPosition *board,
                                                  const guint32 rows[GOMOKU_STRIDE],
                                                  GomokuCell cells[GOMOKU_MAX_STONES])
{
    /* Two rows at a time, and only those with a mark: each loop's end is a mispredicted branch. */
    guint64 pairs[GOMOKU_STRIDE / 2];
    unsigned busy = 0;
    for (int i = GOMOKU_MARGIN / 2; 2 * i < GOMOKU_MARGIN + board->rules.size; i++) {
        pairs[i] = (rows[2 * i] & board->empty_rows[2 * i]) |
                   (guint64)(rows[2 * i + 1] & board->empty_rows[2 * i + 1]) << GOMOKU_STRIDE;
        busy |= (unsigned)(pairs[i] != 0) << i;
    }

    int count = 0;
    for (; busy != 0; busy &= busy - 1) {
        const int i = __builtin_ctz(busy);
        for (guint64 bits = pairs[i]; bits != 0; bits &= bits - 1)
            cells[count++] = 2 * GOMOKU_STRIDE * i + __builtin_ctzll(bits);
    }
    return count;
}

int gomoku_position_collect(const GomokuPosition *board, GomokuColor color, GomokuThreat least,
                            GomokuCell cells[GOMOKU_MAX_STONES])
{
    guint32 rows[GOMOKU_STRIDE] = {0};
    gomoku_position_mark(board, color, least, rows);
    return gomoku_position_list_marked(board, rows, cells);
}

GomokuCell gomoku_position_find(GomokuPosition *board, GomokuColor color, GomokuThreat least)
{
    GomokuCell cells[GOMOKU_MAX_STONES];
    const int count = gomoku_position_collect(board, color, least, cells);
    for (int i = 0; i < count; i++) {
        if (!gomoku_position_is_forbidden(board, cells[i], color))
            return cells[i];
    }
    return GOMOKU_NO_CELL;
}
