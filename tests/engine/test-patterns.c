#include "engine/board/position.h"
#include "rules/shapes.h"
#include "support/support.h"

static bool makes_five(const GomokuBoard *board, GomokuPoint point, GomokuColor color)
{
    return gomoku_board_makes_five(board, point, color);
}

/* The points that make five with a new stone on `point`, by the plain rules. */
static int count_completions(const GomokuBoard *board, GomokuPoint point, GomokuColor color)
{
    GomokuBoard after = *board;
    after.stones[point] = (guint8)color;
    int count = 0;
    for (int direction = 0; direction < GOMOKU_N_DIRECTIONS; direction++) {
        const GomokuRow row = gomoku_board_get_row(&after, point, color, direction);
        const int step = gomoku_direction_step(direction);
        const GomokuPoint ends[] = {row.first - step, row.last + step};
        for (int i = 0; i < 2; i++)
            count += gomoku_board_holds(&after, ends[i], GOMOKU_EMPTY) &&
                     gomoku_board_wins_along(&after, ends[i], color, direction);
    }
    return count;
}

static bool agrees_on_point(GomokuPosition *fast, const GomokuBoard *slow, GomokuPoint point,
                            GomokuColor color)
{
    const GomokuCell cell = gomoku_cell_from_point(point);
    const GomokuThreat threat = gomoku_position_threat(fast, cell, color);
    const bool forbidden = gomoku_board_find_ban(slow, point, color) != GOMOKU_BAN_NONE;
    if (gomoku_position_is_forbidden(fast, cell, color) != forbidden)
        return false;
    if (makes_five(slow, point, color) || threat == GOMOKU_THREAT_FIVE)
        return makes_five(slow, point, color) && threat == GOMOKU_THREAT_FIVE;

    const int completions = count_completions(slow, point, color);
    return forbidden || ((completions >= 2) == (threat == GOMOKU_THREAT_OPEN_FOUR) &&
                         (completions >= 1) == (threat >= GOMOKU_THREAT_FOUR));
}

/* Returns how many points are forbidden to `counted`. */
static int compare_with_rules(GomokuPosition *fast, const GomokuGame *game, GomokuColor counted)
{
    const int size = game->board.rules.size;
    int n_forbidden = 0;
    for (int i = 0; i < size * size; i++) {
        const GomokuPoint point = gomoku_point_nth(i, size);
        if (game->board.stones[point] != GOMOKU_EMPTY)
            continue;
        if (!agrees_on_point(fast, &game->board, point, GOMOKU_BLACK) ||
            !agrees_on_point(fast, &game->board, point, GOMOKU_WHITE))
            ck_abort_msg("%s after %s", gomoku_point_name(point).text, format_moves(game));
        n_forbidden += gomoku_position_is_forbidden(fast, gomoku_cell_from_point(point), counted);
    }
    return n_forbidden;
}

static void compare_with_rebuilt(const GomokuPosition *fast, const GomokuGame *game)
{
    g_autofree GomokuPosition *rebuilt = g_new(GomokuPosition, 1);
    gomoku_position_load(rebuilt, game);
    ck_assert(memcmp(fast->crosses, rebuilt->crosses, sizeof fast->crosses) == 0);
    ck_assert(memcmp(fast->patterns, rebuilt->patterns, sizeof fast->patterns) == 0);
    ck_assert_uint_eq(gomoku_position_frame(fast)->hash, gomoku_position_frame(rebuilt)->hash);
    ck_assert_mem_eq(gomoku_position_frame(fast)->totals, gomoku_position_frame(rebuilt)->totals,
                     2 * sizeof(GomokuTotals));
    ck_assert_mem_eq(fast->empty_rows, rebuilt->empty_rows, sizeof fast->empty_rows);
}

/* One colour often passes and nobody makes five, so that the patterns of the other grow tangled. */
static void play_random_move(GomokuPosition *fast, GomokuGame *game, GomokuColor tangled,
                             GRand *rng)
{
    const int size = game->board.rules.size;
    GomokuPoint point = gomoku_point_nth(g_rand_int_range(rng, 0, size * size), size);
    if (game->turn != tangled && g_rand_boolean(rng))
        point = GOMOKU_PASS;
    else if (makes_five(&game->board, point, game->turn))
        return;
    if (gomoku_game_play(game, point, NULL))
        gomoku_position_play(fast, gomoku_cell_from_point(point));
}

START_TEST(the_fast_board_agrees_with_the_rules_in_every_mix)
{
    static const int sizes[] = {5, 7, 9, 9, 11, 11, 15, 15, 19, 22};
    g_autoptr(GRand) rng = g_rand_new_with_seed(_i);
    g_autofree GomokuPosition *fast = g_new(GomokuPosition, 1);
    const GomokuColor tangled = _i < FIRST_MIX_FOR_BOTH ? GOMOKU_BLACK : GOMOKU_WHITE;
    int n_forbidden = 0;
    for (size_t k = 0; k < G_N_ELEMENTS(sizes); k++) {
        const GomokuRules rules = rules_mix(_i, sizes[k]);
        GomokuGame game;
        gomoku_game_init(&game, &rules);
        gomoku_position_load(fast, &game);
        for (int step = 1; step <= 2 * sizes[k] * sizes[k]; step++) {
            play_random_move(fast, &game, tangled, rng);
            if (g_rand_int_range(rng, 0, 12) == 0 && gomoku_game_undo(&game) != GOMOKU_NO_POINT)
                gomoku_position_undo(fast);
            if (step % sizes[k] == 0) {
                n_forbidden += compare_with_rules(fast, &game, tangled);
                compare_with_rebuilt(fast, &game);
            }
        }
    }
    ck_assert_int_eq(n_forbidden > 20, rules_mix(_i, 15).bans != GOMOKU_BAN_NONE);
}
END_TEST

START_TEST(the_fast_board_agrees_on_nested_forbidden_points)
{
    const GomokuColor bound = _i;
    const GomokuRules rules = rules_named(bound == GOMOKU_BLACK ? "renju" : "renju+both");
    g_autofree char *path = data_path("forbidden.tsv");
    g_autoptr(GPtrArray) rows = read_table(path);
    g_autofree GomokuPosition *fast = g_new(GomokuPosition, 1);
    int n_forbidden = 0;
    for (guint i = 0; i < rows->len; i++) {
        char **row = rows->pdata[i];
        const GomokuGame game = game_from_stones(&rules, row[1 + bound], row[2 - bound], bound);
        gomoku_position_load(fast, &game);
        n_forbidden += compare_with_rules(fast, &game, bound);
    }
    ck_assert_int_gt(n_forbidden, 950);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_fast_board_agrees_with_the_rules_in_every_mix, 0, N_MIXES);
    tcase_add_loop_test(tests, the_fast_board_agrees_on_nested_forbidden_points, 0, 2);
}
