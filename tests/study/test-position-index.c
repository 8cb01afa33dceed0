#include "record/details.h"
#include "record/formats.h"
#include "record/main-line.h"
#include "record/tree.h"
#include "study/indexer.h"
#include "support/support.h"

static GPtrArray *read_records(const char *text)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    GPtrArray *records = gomoku_formats_read(bytes, NULL);
    ck_assert_ptr_nonnull(records);
    return records;
}

/* A line such as "i9/4 3 2 0 1" for each move: its equivalents, its games and their results. */
static void assert_moves(const GomokuPositionIndex *index, const char *played, const char *wanted)
{
    const GomokuGame game = game_from_moves("freestyle", played);
    g_autoptr(GArray) moves = gomoku_position_index_list_moves(index, NULL, &game);
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < moves->len; i++) {
        const GomokuContinuation *next = &g_array_index(moves, GomokuContinuation, i);
        g_string_append_printf(text, "%s/%d %u %u %u %u\n", gomoku_point_name(next->move).text,
                               next->n_points, next->n_games, next->n_black_wins, next->n_draws,
                               next->n_white_wins);
    }
    ck_assert_str_eq(text->str, wanted);
}

static const char *const examples[][3] = {
    /* Equivalent moves are one, under the name that was played most. */
    {"(;RE[B+];B[hh];W[hg])(;RE[0];B[hh];W[gi])(;RE[W+R];B[hh];W[ig])(;B[hh];W[ig])", "h8",
     "i9/4 3 0 1 1\nh9/4 1 1 0 0\n"},
    /* Another order, and mirrored. */
    {"(;B[hh];W[ig];B[ii];W[gf];B[jh])", "g7 i10 h8 g9", "f8/1 1 0 0 0\n"},
    /* A variation was not what led to the result, and a record counts once. */
    {"(;RE[B+](;B[hh];W[hg])(;B[hh](;W[gh])(;W[aa])))", "h8", "h9/4 1 1 0 0\na15/4 1 0 0 0\n"},
    /* The board's result overrules the stated one, and nothing follows it. */
    {"(;RE[W+]AB[aa:da]PL[B];B[ea];W[hh])", "a15 pass b15 pass c15 pass d15 pass",
     "e15/1 1 1 0 0\n"},
    {"(;AB[aa:da]PL[B];B[ea];W[hh])", "a15 pass b15 pass c15 pass d15 pass e15", ""},
    {"(;B[hh];C[Think];W[];B[hg])", "h8", "pass/1 1 0 0 0\n"},
    {"(;B[hh];W[];B[hg])", "h8 pass", "h9/4 1 0 0 0\n"},
    {"(;B[hh](;W[hh];B[aa])(;AE[hh]AB[aa];W[bb])(;W[hg]))", "h8", "h9/4 1 0 0 0\n"},
    {"(;B[hh](;W[hh];B[aa])(;AE[hh]AB[aa];W[bb])(;W[hg]))", "o1", "n2/1 1 0 0 0\n"},
    {"(;SZ[19];B[aa])", "", ""},
};

START_TEST(a_position_has_its_moves)
{
    g_autoptr(GPtrArray) records = read_records(examples[_i][0]);
    g_autoptr(GomokuPositionIndex) index = gomoku_position_index_new(records, NULL, NULL, NULL);
    assert_moves(index, examples[_i][1], examples[_i][2]);
}
END_TEST

/* Moves near the centre of a small board, so that lines often meet. Some are illegal. */
static GomokuRecord *make_record(GRand *rng)
{
    GomokuRules rules = rules_named(g_rand_boolean(rng) ? "renju" : "freestyle");
    rules.size = g_rand_int_range(rng, 5, 7);
    GomokuGame game;
    gomoku_game_init(&game, &rules);
    GomokuRecord *record = gomoku_record_new_from_game(&game);
    gomoku_record_set_result(record, g_rand_int_range(rng, 0, 4));
    for (int n_lines = g_rand_int_range(rng, 1, 4); n_lines > 0; n_lines--) {
        GomokuNode *node = record->root;
        for (int i = 0, length = g_rand_int_range(rng, 0, 8); i < length; i++) {
            const int column = g_rand_int_range(rng, 1, 4);
            const GomokuPoint point = gomoku_point_at(column, g_rand_int_range(rng, 1, 4));
            if (g_rand_int_range(rng, 0, 20) == 0)
                node = gomoku_record_add_node(record, node);
            node = gomoku_record_add_move(record, node, i % 2,
                                          g_rand_int_range(rng, 0, 20) == 0 ? GOMOKU_PASS : point);
        }
    }
    return record;
}

static bool maps_onto(const GomokuGame *from, int symmetry, const GomokuGame *onto)
{
    const int size = onto->board.rules.size;
    bool matches = from->board.rules.size == size && from->turn == onto->turn;
    for (int i = 0; matches && i < size * size; i++) {
        const GomokuPoint point = gomoku_point_nth(i, size);
        matches = from->board.stones[point] ==
                  onto->board.stones[gomoku_point_transform(point, symmetry, size)];
    }
    return matches;
}

typedef struct {
    guint record;
    const GomokuNode *node;
    GomokuGame game;
} Place;

static GArray *list_places(const GPtrArray *records)
{
    GArray *places = g_array_new(FALSE, FALSE, sizeof(Place));
    for (guint i = 0; i < records->len; i++) {
        const GomokuRecord *record = records->pdata[i];
        for (const GomokuNode *node = record->root; node != NULL; node = gomoku_node_walk(node)) {
            Place place = {.record = i, .node = node};
            if (gomoku_record_get_game(record, node, &place.game, NULL))
                g_array_append_val(places, place);
        }
    }
    return places;
}

/* The plain search: the games in which some symmetry maps a move and its position onto these. */
static GomokuContinuation count_games(const GPtrArray *records, const GArray *places,
                                      const GomokuGame *game, GomokuPoint move)
{
    GomokuContinuation found = {0};
    guint next_record = 0;
    for (guint i = 0; i < places->len; i++) {
        const Place *place = &g_array_index(places, Place, i);
        if (place->record < next_record || gomoku_node_get_mover(place->node) == GOMOKU_EMPTY)
            continue;
        GomokuGame before = place->game;
        const GomokuPoint played = gomoku_game_undo(&before);
        bool matches = false;
        for (int symmetry = 0; symmetry < GOMOKU_N_SYMMETRIES; symmetry++)
            matches |= gomoku_point_transform(played, symmetry, game->board.rules.size) == move &&
                       maps_onto(&before, symmetry, game);
        if (!matches)
            continue;
        g_auto(GomokuDetails) details = gomoku_record_dup_details(records->pdata[place->record]);
        const bool counts = gomoku_node_is_on_main_line(place->node);
        next_record = place->record + 1;
        found.n_games++;
        found.n_black_wins += counts && details.result == GOMOKU_RESULT_BLACK;
        found.n_draws += counts && details.result == GOMOKU_RESULT_DRAW;
        found.n_white_wins += counts && details.result == GOMOKU_RESULT_WHITE;
    }
    return found;
}

static GomokuContinuation find_continuation(const GArray *moves, GomokuPoint move)
{
    for (guint i = 0; i < moves->len; i++) {
        const GomokuContinuation *next = &g_array_index(moves, GomokuContinuation, i);
        ck_assert(i == 0 || next[-1].n_games >= next->n_games);
        for (int j = 0; j < next->n_points; j++) {
            if (next->points[j] == move)
                return *next;
        }
    }
    return (GomokuContinuation){0};
}

static void compare_moves(const GomokuPositionIndex *index, const GArray *places,
                          const GomokuGame *game)
{
    const int size = game->board.rules.size;
    g_autoptr(GArray) moves = gomoku_position_index_list_moves(index, NULL, game);
    for (int i = -1; i < size * size; i++) {
        const GomokuPoint move = i < 0 ? GOMOKU_PASS : gomoku_point_nth(i, size);
        const GomokuContinuation wanted =
            count_games(gomoku_position_index_get_records(index), places, game, move);
        const GomokuContinuation found = find_continuation(moves, move);
        g_autoptr(GArray) games = gomoku_position_index_list_games(index, NULL, game, move);
        ck_assert_uint_eq(games->len, wanted.n_games);
        ck_assert_uint_eq(found.n_games, wanted.n_games);
        ck_assert_uint_eq(found.n_black_wins, wanted.n_black_wins);
        ck_assert_uint_eq(found.n_draws, wanted.n_draws);
        ck_assert_uint_eq(found.n_white_wins, wanted.n_white_wins);
    }
}

static const GomokuOccurrence *find_occurrence(const GArray *nodes, const GomokuNode *node)
{
    for (guint i = 0; i < nodes->len; i++) {
        if (g_array_index(nodes, GomokuOccurrence, i).node == node)
            return &g_array_index(nodes, GomokuOccurrence, i);
    }
    return NULL;
}

static void compare_nodes(const GomokuPositionIndex *index, const GArray *places,
                          const GomokuGame *game)
{
    g_autoptr(GArray) nodes = gomoku_position_index_list_nodes(index, game);
    g_autoptr(GArray) games = gomoku_position_index_list_games(index, NULL, game, GOMOKU_NO_POINT);
    guint n_nodes = 0;
    guint n_games = 0;
    for (guint i = 0, next_record = 0; i < places->len; i++) {
        const Place *place = &g_array_index(places, Place, i);
        int symmetry = 0;
        while (symmetry < GOMOKU_N_SYMMETRIES && !maps_onto(&place->game, symmetry, game))
            symmetry++;
        if (symmetry == GOMOKU_N_SYMMETRIES)
            continue;
        const GomokuOccurrence *found = find_occurrence(nodes, place->node);
        ck_assert(found != NULL && found->record == place->record);
        ck_assert(maps_onto(&place->game, found->symmetry, game));
        ck_assert((found->symmetry == 0) == (symmetry == 0));
        n_nodes++;
        n_games += place->record >= next_record;
        next_record = place->record + 1;
    }
    ck_assert_uint_gt(n_nodes, 0);
    ck_assert_uint_eq(nodes->len, n_nodes);
    ck_assert_uint_eq(games->len, n_games);
}

START_TEST(the_index_agrees_with_a_plain_search)
{
    g_autoptr(GRand) rng = g_rand_new_with_seed(_i);
    g_autoptr(GPtrArray) records =
        g_ptr_array_new_with_free_func((GDestroyNotify)gomoku_record_free);
    for (int i = 0; i < 150; i++)
        g_ptr_array_add(records, make_record(rng));
    g_autoptr(GomokuPositionIndex) index = gomoku_position_index_new(records, NULL, NULL, NULL);
    g_autoptr(GArray) places = list_places(records);

    for (int i = 0; i < 40; i++) {
        const GomokuGame *source =
            &g_array_index(places, Place, g_rand_int_range(rng, 0, (int)places->len)).game;
        const int size = source->board.rules.size;
        GomokuGame game;
        gomoku_game_init(&game, &source->board.rules);
        for (int j = 0; j < source->n_moves; j++)
            gomoku_game_replay(
                &game, gomoku_point_transform(source->moves[j], i % GOMOKU_N_SYMMETRIES, size),
                NULL);
        compare_moves(index, places, &game);
        compare_nodes(index, places, &game);
    }
}
END_TEST

static void cancel_halfway(double fraction, gpointer cancellable)
{
    ck_assert(!g_cancellable_is_cancelled(cancellable));
    if (fraction >= 0.5)
        g_cancellable_cancel(cancellable);
}

START_TEST(building_reports_progress_and_can_be_cancelled)
{
    g_autoptr(GPtrArray) one = read_records("h8 i9 j10 a1");
    g_autoptr(GPtrArray) records = g_ptr_array_new();
    while (records->len < 20000)
        g_ptr_array_add(records, one->pdata[0]);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    ck_assert_ptr_null(
        gomoku_position_index_new(records, cancellable, cancel_halfway, cancellable));
    g_autoptr(GomokuPositionIndex) index = gomoku_position_index_new(records, NULL, NULL, NULL);
    assert_moves(index, "h8 g9", "f10/1 20000 0 0 0\n");
}
END_TEST

static void set_true(bool *flag)
{
    *flag = true;
}

START_TEST(stored_games_are_indexed_on_a_thread)
{
    g_autofree char *folder = make_scratch_folder();
    g_autofree char *games = g_build_filename(folder, "games", NULL);
    g_autofree char *samples = data_path("saves");
    g_autofree char *text = read_file(samples, "version-2.sgf");
    g_mkdir_with_parents(games, 0700);
    write_file(folder, "current.sgf", text);
    write_file(games, "2026-01-01-120000.sgf", text);
    write_file(games, "2026-01-02-120000.sgf", "damaged");
    write_file(games, "2026-01-03-120000.sgf.deleted", text);

    g_object_unref(gomoku_indexer_new_for_stored_games(folder));
    g_autoptr(GomokuIndexer) indexer = gomoku_indexer_new_for_stored_games(folder);
    bool is_finished = false;
    g_signal_connect_swapped(indexer, "finished", G_CALLBACK(set_true), &is_finished);
    ck_assert_ptr_null(gomoku_indexer_get_index(indexer));
    while (!is_finished)
        g_main_context_iteration(NULL, TRUE);

    const GomokuPositionIndex *index = gomoku_indexer_get_index(indexer);
    const GomokuRecord *record = gomoku_position_index_get_records(index)->pdata[0];
    GomokuGame game;
    gomoku_record_play_to_end(record, record->root, &game, NULL);
    g_autoptr(GArray) found = gomoku_position_index_list_games(index, NULL, &game, GOMOKU_NO_POINT);
    ck_assert_uint_eq(found->len, 2);
    ck_assert_double_eq(gomoku_indexer_get_progress(indexer), 1);
    assert_contains(gomoku_indexer_get_path(indexer, 0), "current.sgf");
    assert_contains(gomoku_indexer_get_path(indexer, 1), "2026-01-01");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_position_has_its_moves, 0, G_N_ELEMENTS(examples));
    tcase_add_loop_test(tests, the_index_agrees_with_a_plain_search, 0, 2);
    tcase_add_test(tests, building_reports_progress_and_can_be_cancelled);
    tcase_add_test(tests, stored_games_are_indexed_on_a_thread);
}
