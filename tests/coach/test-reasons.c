#include "coach/evaluation.h"
#include "coach/reason.h"
#include "coach/threats.h"
#include "lab/referee.h"
#include "rules/shapes.h"
#include "support/support.h"

#define B GOMOKU_BLACK
#define W GOMOKU_WHITE

static void explain(GomokuEngine *engine, const GomokuGame *game, GomokuPoint move,
                    GomokuReason *reason)
{
    GomokuLine proof;
    gomoku_coach_prove_move(engine, game, move, &(GomokuLimits){.max_nodes = 200000}, &proof);
    gomoku_reason_init(reason, game, move, &proof);
}

static char *format_shapes(const GomokuShapes *shapes)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < shapes->count; i++)
        g_string_append_printf(text, "%s%s-%s", i > 0 ? " " : "",
                               gomoku_point_name(shapes->items[i].first).text,
                               gomoku_point_name(shapes->items[i].last).text);
    return g_string_free(text, FALSE);
}

/* The mover's stones come first. */
static const struct {
    const char *rules;
    const char *mine;
    const char *theirs;
    const char *move;
    const char *code;
    const char *rows;
    GomokuColor turn;
    bool wins;
} cases[] = {
    {"freestyle", "e8 f8 g8 h8", "i4 i5 i6 i7", "i8", "wins", "e8-i8", B, true},
    {"freestyle", "d8", "e8 f8 g8 h8", "i8", "blocks-four", "e8-h8", B, false},
    {"freestyle", "", "e8 f8 g8 h8", "i8", "blocks-four", "e8-h8", B, false},
    {"freestyle", "", "e8 f8 g8", "h8", "blocks-three", "e8-g8", B, false},
    {"freestyle", "", "e8 f8 h8", "g8", "blocks-three", "e8-h8", B, false},
    /* An answer to a threat is named for that first. */
    {"freestyle", "h5 h6 h7", "e8 f8 g8", "h8", "blocks-three", "e8-g8", B, true},
    /* One point away, the three can still become an open four at its other end. */
    {"freestyle", "", "e8 f8 g8", "i8", "defends", "e8-i8", B, false},
    {"freestyle", "e8 f8 g8", "a1", "h8", "open-four", "e8-h8", B, true},
    {"exact", "e8 f8 g8 j8", "a1", "h8", "forced-win", "e8-h8", B, true},
    {"exact", "e8 f8 g8 h5 h6 h7", "d8 h4", "h8", "double-four", "e8-h8 h5-h8", B, true},
    {"renju", "e8 f8 g8 h6 h7", "d8", "h8", "four-three", "e8-h8 h6-h8", B, true},
    /* The block makes an open four, so this one is no win. */
    {"renju", "e8 f8 g8 h6 h7", "d8 i9 i10 i11", "h8", "four-three", "e8-h8 h6-h8", B, false},
    {"freestyle", "e8 f8 g8", "d8 f7 f9 g10", "h8", "four", "e8-h8", B, false},
    {"freestyle", "e8 f8 g8 h10 h11 i9 j9", "d8 h12", "h8", "chain-of-fours", "e8-h8", B, true},
    {"freestyle", "f8 g8 h6 h7", "a1", "h8", "double-three", "f8-h8 h6-h8", W, true},
    {"renju", "g3 g4 g5", "g2 f6 f7 h7 h8", "g6", "forces-forbidden", "g3-g6 f7-h7 f6-h8", W, true},
    {"renju", "g2 f6 f7 h7 h8", "g3 g4 g5 g6", "a1", "cannot-block", "g3-g6", B, false},
    {"renju+both", "g3 g4 g5", "g2 f6 f7 h7 h8", "g6", "forces-forbidden", "g3-g6 f7-h7 f6-h8", B,
     true},
    {"renju+both", "g2 f6 f7 h7 h8", "g3 g4 g5 g6", "a1", "cannot-block", "g3-g6", W, false},
    {"freestyle", "", "f8 g8 h6 h7", "h8", "prevents-fork", "f8-h8 h6-h8", W, false},
    /* Black may not play there anyway. */
    {"renju", "", "f8 g8 h6 h7", "h8", "starts-line", "", W, false},
    {"renju+both", "", "f8 g8 h6 h7", "h8", "starts-line", "", B, false},
    {"freestyle", "f8 g8", "g7 h7 g9", "h8", "three", "f8-h8", B, false},
    {"freestyle", "h7", "f8 g8", "h8", "defends-and-builds", "h7-h8 f8-h8", B, false},
    {"freestyle", "h7 g8", "g7 i9 g9", "h8", "defends-and-builds", "g8-h8 h7-h8 g7-i9", B, false},
    {"freestyle", "a3 c1", "b2 c3", "a1", "joins-lines", "a1-c1 a1-a3", B, false},
    {"freestyle", "a3", "b2", "a1", "extends-line", "a1-a3", B, false},
    {"freestyle", "", "a2 b1 b2", "a1", "waits", "", B, false},
};

START_TEST(a_move_is_named_for_what_it_does)
{
    const GomokuRules rules = rules_named(cases[_i].rules);
    const bool is_black = cases[_i].turn == B;
    const GomokuGame game =
        game_from_stones(&rules, is_black ? cases[_i].mine : cases[_i].theirs,
                         is_black ? cases[_i].theirs : cases[_i].mine, cases[_i].turn);
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    GomokuReason reason;
    explain(engine, &game, gomoku_point_parse(cases[_i].move), &reason);
    g_autofree char *rows = format_shapes(&reason.shapes);
    ck_assert_str_eq(gomoku_reason_get_code(reason.kind), cases[_i].code);
    ck_assert_str_eq(rows, cases[_i].rows);
    ck_assert_int_eq(reason.proof.kind != GOMOKU_PROOF_NONE, cases[_i].wins);
}
END_TEST

START_TEST(every_chain_in_the_table_is_explained_with_its_line)
{
    g_autofree char *path = data_path("tactics.tsv");
    g_autoptr(GPtrArray) rows = read_table(path);
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    int n_chains = 0;
    for (guint i = 0; i < rows->len; i++) {
        char **row = rows->pdata[i];
        if (!g_str_has_prefix(row[2], "vcf"))
            continue;
        const GomokuGame game = game_from_moves(row[0], row[1]);
        g_autoptr(GArray) line = parse_points(row[2] + strlen("vcf"));
        GomokuReason reason;
        explain(engine, &game, g_array_index(line, GomokuPoint, 0), &reason);
        ck_assert_msg(reason.proof.kind == GOMOKU_PROOF_FOURS, "%s", row[1]);
        ck_assert(gomoku_referee_accepts(&game, &reason.proof));
        n_chains += reason.kind == GOMOKU_REASON_CHAIN;
    }
    ck_assert_int_gt(n_chains, 20);
}
END_TEST

START_TEST(every_forbidden_point_has_the_rows_that_forbid_it)
{
    g_autofree char *path = data_path("forbidden.tsv");
    g_autoptr(GPtrArray) rows = read_table(path);
    const GomokuRules rules = rules_named("renju");
    int n_bans = 0;
    for (guint i = 0; i < rows->len; i++) {
        char **row = rows->pdata[i];
        const GomokuGame game = game_from_stones(&rules, row[1], row[2], B);
        for (int k = 0; k < 15 * 15; k++) {
            const GomokuPoint point = gomoku_point_nth(k, 15);
            const GomokuBan ban = gomoku_game_get_ban(&game, point);
            if (ban == GOMOKU_BAN_NONE)
                continue;
            /* Those rows alone, with White's stones, must make the same shape. */
            const GomokuShapes shapes = gomoku_shapes_of_ban(&game.board, point, game.turn);
            GomokuBoard bare = game.board;
            for (int n = 0; n < GOMOKU_POINT_LIMIT; n++)
                bare.stones[n] = bare.stones[n] == W ? W : GOMOKU_EMPTY;
            for (int n = 0; n < shapes.count; n++) {
                const GomokuShape *shape = &shapes.items[n];
                const int step = gomoku_direction_step(shape->direction);
                for (GomokuPoint at = shape->first; at != shape->last + step; at += step)
                    bare.stones[at] = game.board.stones[at];
            }
            ck_assert_int_eq(gomoku_board_find_ban(&bare, point, game.turn), ban);
            n_bans++;
        }
    }
    ck_assert_int_gt(n_bans, 900);
}
END_TEST

/* What follows knows no shapes: it counts along lines and tries every point. */

static bool wins_along(const GomokuBoard *board, GomokuPoint point, GomokuColor color,
                       int direction)
{
    return gomoku_board_holds(board, point, GOMOKU_EMPTY) &&
           gomoku_board_wins_along(board, point, color, direction);
}

static int count_fives(const GomokuBoard *board, GomokuColor color)
{
    int count = 0;
    for (int i = 0; i < GOMOKU_POINT_LIMIT; i++)
        count +=
            gomoku_board_holds(board, i, GOMOKU_EMPTY) && gomoku_board_makes_five(board, i, color);
    return count;
}

static bool is_open_four(const GomokuBoard *board, GomokuPoint point, GomokuColor color,
                         int direction)
{
    const GomokuRow row = gomoku_board_get_row(board, point, color, direction);
    const int step = gomoku_direction_step(direction);
    GomokuBoard after = *board;
    after.stones[point] = (guint8)color;
    return row.length == 4 && wins_along(&after, row.first - step, color, direction) &&
           wins_along(&after, row.last + step, color, direction);
}

/* A bit for each direction in which one legal stone makes an open four, through `through` if that
 * is a point. */
static unsigned find_threes(const GomokuBoard *board, GomokuColor color, GomokuPoint through)
{
    unsigned directions = 0;
    for (int i = 0; i < GOMOKU_POINT_LIMIT * GOMOKU_N_DIRECTIONS; i++) {
        const GomokuPoint point = i / GOMOKU_N_DIRECTIONS;
        const int direction = i % GOMOKU_N_DIRECTIONS;
        if (!gomoku_board_holds(board, point, GOMOKU_EMPTY))
            continue;
        const GomokuRow row = gomoku_board_get_row(board, point, color, direction);
        bool is_through = through == GOMOKU_NO_POINT;
        for (int k = 0; k < row.length; k++)
            is_through |= row.first + k * gomoku_direction_step(direction) == through;
        if (row.length == 4 && is_through && is_open_four(board, point, color, direction) &&
            !gomoku_board_makes_five(board, point, color) &&
            gomoku_board_find_ban(board, point, color) == GOMOKU_BAN_NONE)
            directions |= 1U << direction;
    }
    return directions;
}

static bool has_three(const GomokuBoard *board, GomokuColor color)
{
    return find_threes(board, color, GOMOKU_NO_POINT) != 0;
}

static void check_threats(const GomokuGame *game)
{
    const GomokuColor them = gomoku_color_other(game->turn);
    const GomokuShapes threats = gomoku_threats_find(&game->board, them);
    const bool has_four = count_fives(&game->board, them) > 0;
    ck_assert(has_four ==
              (gomoku_shapes_count(&threats, GOMOKU_SHAPE_FOUR, GOMOKU_SHAPE_OPEN_FOUR) > 0));
    ck_assert((threats.count > 0) == (has_four || has_three(&game->board, them)));

    const GomokuPoints stops = gomoku_threats_find_stops(game);
    int count = 0;
    for (int i = 0; i < GOMOKU_POINT_LIMIT && threats.count > 0; i++) {
        GomokuGame next = *game;
        if (gomoku_board_holds(&game->board, i, GOMOKU_EMPTY) && gomoku_game_play(&next, i, NULL) &&
            (has_four ? count_fives(&next.board, them) == 0 : !has_three(&next.board, them)))
            ck_assert_msg(count < stops.count && stops.items[count++] == i, "%s",
                          format_moves(game));
    }
    ck_assert_int_eq(stops.count, count);
}

static bool is_true(const GomokuReason *reason, const GomokuGame *game, const GomokuGame *next)
{
    const GomokuColor me = game->turn;
    const GomokuColor them = gomoku_color_other(me);
    const int their_fives = count_fives(&game->board, them);
    const int fives_left = count_fives(&next->board, them);
    const int fives_made = count_fives(&next->board, me) - count_fives(&game->board, me);
    const int threes_made = __builtin_popcount(find_threes(&next->board, me, reason->move));
    GomokuBoard theirs = game->board;
    theirs.stones[reason->move] = (guint8)them;
    const int denied = count_fives(&theirs, them) - their_fives +
                       __builtin_popcount(find_threes(&theirs, them, reason->move));

    switch (reason->kind) {
    case GOMOKU_REASON_FIVE:
        return gomoku_game_get_winner(next) == me;
    case GOMOKU_REASON_BLOCKS_FOUR:
        return their_fives == 1 && fives_left == 0;
    case GOMOKU_REASON_BLOCKS_ONE_FIVE:
        return fives_left > 0 && fives_left < their_fives;
    case GOMOKU_REASON_BLOCK_FORBIDDEN:
        return gomoku_rules_bind(&game->board.rules, me) && fives_left == 1 &&
               gomoku_threats_find_stops(game).count == 0;
    case GOMOKU_REASON_BLOCKS_THREE:
    case GOMOKU_REASON_BLOCKS_SPLIT_THREE:
        return has_three(&game->board, them) && (fives_left > 0 || !has_three(&next->board, them));
    case GOMOKU_REASON_BLOCKS_ONE_THREE:
        return has_three(&game->board, them) && has_three(&next->board, them);
    case GOMOKU_REASON_OPEN_FOUR:
    case GOMOKU_REASON_DOUBLE_FOUR:
        return count_fives(&next->board, me) >= 2;
    case GOMOKU_REASON_FORCES_FORBIDDEN:
        return gomoku_rules_bind(&game->board.rules, them) && fives_made == 1 &&
               gomoku_threats_find_stops(next).count == 0;
    case GOMOKU_REASON_FOUR_THREE:
        return count_fives(&next->board, me) > 0 && threes_made > 0;
    case GOMOKU_REASON_CHAIN:
        return reason->proof.kind == GOMOKU_PROOF_FOURS;
    case GOMOKU_REASON_DOUBLE_THREE:
        return threes_made >= 2;
    case GOMOKU_REASON_FORCED_WIN:
        return reason->proof.kind != GOMOKU_PROOF_NONE;
    case GOMOKU_REASON_FOUR:
        return count_fives(&next->board, me) > 0;
    case GOMOKU_REASON_THREE:
        return threes_made == 1;
    case GOMOKU_REASON_PREVENTS_FORK:
        return denied >= 2 || their_fives > 0;
    case GOMOKU_REASON_DEFENDS:
    case GOMOKU_REASON_DEFENDS_AND_BUILDS:
        return denied > 0 || their_fives > 0;
    default: /* It must not have overlooked anything that has a name. */
        return fives_made <= 0 && threes_made == 0 && fives_left == their_fives;
    }
}

static void check_reason(GomokuEngine *engine, const GomokuGame *game, GomokuPoint move)
{
    GomokuGame next = *game;
    ck_assert(gomoku_game_play(&next, move, NULL));
    GomokuLine proof;
    gomoku_coach_prove_move(engine, game, move, &(GomokuLimits){.max_nodes = 1000}, &proof);
    ck_assert(proof.kind == GOMOKU_PROOF_NONE ||
              (proof.moves[0] == move && gomoku_referee_accepts(game, &proof)));

    GomokuReason reason;
    gomoku_reason_init(&reason, game, move, &proof);
    if (!is_true(&reason, game, &next))
        ck_abort_msg("%s: reason %d", format_moves(&next), reason.kind);
    for (int i = 0; i < reason.shapes.count; i++) {
        const GomokuShape *shape = &reason.shapes.items[i];
        ck_assert(reason.kind == GOMOKU_REASON_FORCES_FORBIDDEN || shape->first == move ||
                  game->board.stones[shape->first] == shape->color);
    }
}

START_TEST(the_plain_rules_bear_out_what_is_said_in_random_games)
{
    const GomokuRules rules = rules_mix(_i, 9);
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    for (guint32 seed = 0; seed < 5; seed++) {
        GomokuGame game;
        gomoku_game_init(&game, &rules);
        while (game.result == GOMOKU_RESULT_NONE) {
            const GomokuPoint move =
                gomoku_engine_choose_move(engine, &game, seed % 2, N_MIXES * seed + _i);
            check_threats(&game);
            if (move != GOMOKU_PASS) {
                check_reason(engine, &game, move);
                check_reason(engine, &game,
                             gomoku_engine_choose_move(engine, &game, GOMOKU_LEVEL_HARD, 0));
            }
            ck_assert(gomoku_game_play(&game, move, NULL));
        }
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_move_is_named_for_what_it_does, 0, G_N_ELEMENTS(cases));
    tcase_add_test(tests, every_chain_in_the_table_is_explained_with_its_line);
    tcase_add_test(tests, every_forbidden_point_has_the_rows_that_forbid_it);
    tcase_add_loop_test(tests, the_plain_rules_bear_out_what_is_said_in_random_games, 0, N_MIXES);
}
