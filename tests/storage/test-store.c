#include "play/save.h"
#include "storage/store.h"
#include "support/sessions.h"

#include <glib/gstdio.h>

#define HEAD "(;XV[1]XS[person:person]XB[0]XA[1]XT[0]XH[0]XU[0]"

static GomokuState *read_save(const char *folder, const char *name)
{
    g_autofree char *text = read_file(folder, name);
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    GomokuState *state = gomoku_save_read(bytes, NULL);
    ck_assert_msg(state != NULL, "%s", text);
    return state;
}

static void assert_saved(const char *folder, const char *name, const char *moves)
{
    g_autofree GomokuState *state = read_save(folder, name);
    g_autofree char *saved = format_moves(&state->game);
    ck_assert_str_eq(saved, moves);
}

static GomokuSession *start_stored_session(GomokuStore *store)
{
    const GomokuSetup setup = friends_setup("freestyle");
    GomokuSession *session = gomoku_session_new(0);
    gomoku_store_follow(store, session);
    gomoku_session_start(session, &setup);
    return session;
}

static void start_another(GomokuSession *session)
{
    gomoku_session_start(session, &gomoku_session_get_state(session)->setup);
}

START_TEST(format_version_1_opens_whole)
{
    g_autofree char *folder = data_path("saves");
    g_autofree GomokuState *state = read_save(folder, "version-1.sgf");
    for (int round_trip = 0; round_trip < 2; round_trip++) {
        const GomokuRules rules = {19, false, GOMOKU_BAN_DOUBLE_THREE};
        g_autofree char *moves = format_moves(&state->game);
        ck_assert_str_eq(moves, "j10 k11 i9");
        ck_assert(gomoku_rules_equal(&state->setup.rules, &rules) && state->setup.allow_undo);
        ck_assert(!gomoku_setup_is_person(&state->setup, GOMOKU_BLACK));
        ck_assert_int_eq(state->setup.seats[1].rung, GOMOKU_RUNG_NORMAL);
        ck_assert(state->started == 1798200000 && state->n_hints == 3 && state->n_undos == 2);
        ck_assert(state->n_redo == 2 && state->redo[1] == gomoku_point_parse("k10"));

        g_autofree char *scratch = make_scratch_folder();
        g_autofree char *text = gomoku_save_write(state);
        assert_contains(text, "XV[2]");
        write_file(scratch, "again.sgf", text);
        g_free(state);
        state = read_save(scratch, "again.sgf");
    }
}
END_TEST

START_TEST(format_version_2_opens_whole)
{
    g_autofree char *folder = data_path("saves");
    g_autofree GomokuState *state = read_save(folder, "version-2.sgf");
    const GomokuSetup *setup = &state->setup;
    ck_assert(setup->is_tournament && setup->without_hints && setup->allow_undo);
    ck_assert_str_eq(setup->seats[0].name.text, "");
    ck_assert_str_eq(setup->seats[1].name.text, "오목 [2]");
    ck_assert(setup->time.main_ms == 300000 && setup->time.increment_ms == 3000);
    ck_assert(state->time_left_ms[0] == 281250 && state->time_left_ms[1] == 294000);
    ck_assert_int_eq(gomoku_state_get_step(state), GOMOKU_STEP_SWAP);
    ck_assert_int_eq(gomoku_state_get_actor(state), 0);
    ck_assert(state->n_redo == 2 && state->redo[1] == GOMOKU_TAKE_WHITE);
    ck_assert(setup->n_games == 4 && state->earlier.n_games == 2);
    ck_assert_int_eq(state->earlier.games[0].ending, GOMOKU_ENDING_TIME);
    ck_assert_int_eq(state->earlier.games[1].result, GOMOKU_RESULT_DRAW);
    ck_assert_int_eq(state->earlier.games[1].n_moves, 88);
}
END_TEST

START_TEST(a_game_from_a_position_comes_back_whole_and_keeps_its_start)
{
    const GomokuSetup setup = friends_setup("freestyle");
    const GomokuRules rules = {9, false, GOMOKU_BAN_NONE};
    GomokuGame position = game_from_stones(&rules, "a1 a2 a3", "i9", _i % 2);
    ck_assert(gomoku_game_play_text(&position, _i < 2 ? "" : "e5", NULL));
    g_autoptr(GomokuSession) session = gomoku_session_new(0);
    gomoku_session_start_from(session, &setup, &position);
    play_moves(session, "c3");

    g_autofree char *text = gomoku_save_write(gomoku_session_get_state(session));
    g_autofree char *folder = make_scratch_folder();
    write_file(folder, "saved.sgf", text);
    g_autofree GomokuState *saved = read_save(folder, "saved.sgf");
    ck_assert(saved->from_position);
    gomoku_session_restore(session, saved);
    gomoku_session_undo(session);
    ck_assert(!gomoku_session_can_undo(session));
    gomoku_session_redo(session);
    gomoku_session_play_again(session, false);

    const GomokuGame *game = &gomoku_session_get_state(session)->game;
    ck_assert_mem_eq(game->board.stones, position.board.stones, sizeof position.board.stones);
    ck_assert(game->turn == position.turn && game->n_moves == position.n_moves);
    ck_assert(gomoku_rules_equal(&game->board.rules, &rules));
}
END_TEST

START_TEST(every_replaced_game_is_archived_once)
{
    g_autofree char *folder = make_scratch_folder();
    g_autoptr(GomokuStore) store = gomoku_store_new(folder);
    g_autoptr(GomokuSession) session = start_stored_session(store);
    for (int i = 0; i < 12; i++) {
        ck_assert(gomoku_session_play(session, gomoku_point_at(i, 0), NULL));
        start_another(session);
        start_another(session); /* an empty board is no game */
    }
    play_moves(session, "h8 i9");
    ck_assert(gomoku_store_flush(store, NULL));
    assert_saved(folder, "current.sgf", "h8 i9");

    g_autofree char *games = g_build_filename(folder, "games", NULL);
    g_auto(GStrv) names = list_folder(games, "");
    ck_assert_uint_eq(g_strv_length(names), 12);
    unsigned columns = 0;
    for (int i = 0; names[i] != NULL; i++) {
        g_autofree GomokuState *state = read_save(games, names[i]);
        columns |= 1U << gomoku_point_column(state->game.moves[0]);
    }
    ck_assert_uint_eq(columns, 0xfff);
}
END_TEST

static const char *const unreadable[][2] = {
    {"", "damaged-"},
    {HEAD ";B[hh];W[h", "damaged-"},
    {HEAD ";B[hh];W[hh])", "damaged-"},
    {HEAD "XR[hh];B[hh])", "damaged-"},
    {HEAD "RU[caro];B[hh])", "damaged-"},
    {HEAD "AB[aa];B[hh])", "damaged-"},
    {HEAD ";B[hh](;W[aa])(;W[bb]))", "damaged-"},
    {HEAD "XO[yamaguchi])", "damaged-"},
    {HEAD "XO[pro];B[aa])", "damaged-"},
    {HEAD "XO[long-pro]SZ[7])", "damaged-"},
    {HEAD "XO[swap2];B[aa];W[bb];B[cc];W[dd])", "damaged-"},
    {HEAD "XO[swap]XD[two];B[aa];W[bb];B[cc])", "damaged-"},
    {HEAD "XO[swap2]XD[black];B[aa])", "damaged-"},
    {HEAD "XD[black])", "damaged-"},
    {HEAD "XR[two])", "damaged-"},
    {HEAD "XC[0:0:5:5])", "damaged-"},
    {HEAD "XC[1000:0:-1:5])", "damaged-"},
    {HEAD "XL[8])", "damaged-"},
    {HEAD "XK[1:2])", "damaged-"},
    {HEAD "XK[1000000000:1000000000:1000000000])", "damaged-"},
    {HEAD "XL[2]XW[black:row:0:9:0:0][black:row:0:9:0:0])", "damaged-"},
    {HEAD "XL[2]XW[black:row:2:9:0:0])", "damaged-"},
    {HEAD "XE[time])", "damaged-"},
    {HEAD "XE[agreement]RE[B+])", "damaged-"},
    {HEAD "XG[2];B[aa])", "damaged-"},
    {"(;B[hh])", "damaged-"},
    {"(;XV[99]SZ[40];B[hh])", "newer-"},
};

START_TEST(an_unreadable_save_is_set_aside_untouched)
{
    g_autofree char *folder = make_scratch_folder();
    write_file(folder, "current.sgf", unreadable[_i][0]);
    g_autoptr(GomokuStore) store = gomoku_store_new(folder);
    g_autofree char *kept_path = NULL;
    g_autoptr(GError) error = NULL;
    ck_assert_ptr_null(gomoku_store_load(store, &kept_path, &error));
    ck_assert_ptr_nonnull(error);

    g_autoptr(GomokuSession) session = start_stored_session(store);
    play_moves(session, "a1");
    ck_assert(gomoku_store_flush(store, NULL));
    assert_saved(folder, "current.sgf", "a1");
    assert_contains(kept_path, unreadable[_i][1]);
    g_autofree char *kept = read_file(kept_path, NULL);
    ck_assert_str_eq(kept, unreadable[_i][0]);
}
END_TEST

static void count_failure(int *count)
{
    (*count)++;
}

START_TEST(a_failure_is_reported_and_nothing_is_lost_once_it_passes)
{
    g_autofree char *parent = make_scratch_folder();
    g_autofree char *folder = g_build_filename(parent, "gomoku", NULL);
    write_file(parent, "gomoku", "a file where the folder should be");
    g_autoptr(GomokuStore) store = gomoku_store_new(folder);
    int n_failures = 0;
    g_signal_connect_swapped(store, "failed", G_CALLBACK(count_failure), &n_failures);

    g_autoptr(GomokuSession) session = start_stored_session(store);
    play_moves(session, "a1 b2");
    start_another(session);
    play_moves(session, "h8");
    while (n_failures == 0)
        g_main_context_iteration(NULL, TRUE);
    ck_assert(!gomoku_store_flush(store, NULL));

    ck_assert_int_eq(g_remove(folder), 0);
    ck_assert(gomoku_store_flush(store, NULL));
    assert_saved(folder, "current.sgf", "h8");
    g_autofree char *games = g_build_filename(folder, "games", NULL);
    g_auto(GStrv) names = list_folder(games, "");
    assert_saved(games, names[0], "a1 b2");
}
END_TEST

START_TEST(a_broken_archive_costs_no_game)
{
    g_autofree char *folder = make_scratch_folder();
    write_file(folder, "games", "a file where the folder should be");
    g_autoptr(GomokuStore) store = gomoku_store_new(folder);
    g_autoptr(GomokuSession) session = start_stored_session(store);
    play_moves(session, "a1");
    start_another(session);
    play_moves(session, "h8");
    ck_assert(gomoku_store_flush(store, NULL));
    g_auto(GStrv) names = list_folder(folder, "game-");
    assert_saved(folder, names[0], "a1");
    assert_saved(folder, "current.sgf", "h8");
}
END_TEST

typedef struct {
    GomokuStore *store;
    GomokuSession *session;
} Instance;

static Instance launch(const char *folder)
{
    const GomokuSetup setup = friends_setup("freestyle");
    const Instance instance = {gomoku_store_new(folder), gomoku_session_new(0)};
    g_autofree char *kept_path = NULL;
    g_autofree GomokuState *saved = gomoku_store_load(instance.store, &kept_path, NULL);
    ck_assert_ptr_null(kept_path);
    gomoku_store_follow(instance.store, instance.session);
    if (saved != NULL)
        gomoku_session_restore(instance.session, saved);
    else
        gomoku_session_start(instance.session, &setup);
    return instance;
}

/* Returns once its writes are done, and its slot is free. */
static void quit(Instance instance)
{
    ck_assert(gomoku_store_flush(instance.store, NULL));
    g_object_unref(instance.session);
    GWeakRef store;
    g_weak_ref_init(&store, instance.store);
    for (GObject *left = G_OBJECT(instance.store); left != NULL; left = g_weak_ref_get(&store)) {
        g_object_unref(left);
        g_main_context_iteration(NULL, FALSE);
    }
}

/* Counts how often each point is played in the folder's files. */
static void count_stones(const char *folder, const char *prefix, int *counts)
{
    g_auto(GStrv) names = list_folder(folder, prefix);
    for (int i = 0; names[i] != NULL; i++) {
        g_autofree GomokuState *state = read_save(folder, names[i]);
        for (int k = 0; k < state->game.n_moves; k++)
            counts[state->game.moves[k]]++;
    }
}

START_TEST(instances_lose_no_move_however_they_interleave)
{
    enum { N_INSTANCES = 3, N_MOVES = 60 };
    g_autoptr(GRand) random = g_rand_new_with_seed(_i);
    g_autofree char *folder = make_scratch_folder();
    Instance instances[N_INSTANCES];
    for (int i = 0; i < N_INSTANCES; i++)
        instances[i] = launch(folder);
    ck_assert(!gomoku_store_is_alone(instances[0].store));

    for (int i = 0; i < N_MOVES; i++) {
        Instance *instance = &instances[g_rand_int_range(random, 0, N_INSTANCES)];
        const int choice = g_rand_int_range(random, 0, 6);
        if (choice == 0) {
            quit(*instance);
            gomoku_store_archive_orphans(instances[instance == instances].store);
            *instance = launch(folder);
        }
        if (choice == 1 || gomoku_state_is_over(gomoku_session_get_state(instance->session)))
            start_another(instance->session);
        ck_assert(gomoku_session_play(instance->session, gomoku_point_nth(i, 15), NULL));
    }
    for (int i = 0; i < N_INSTANCES; i++)
        quit(instances[i]);

    const Instance last = launch(folder);
    gomoku_store_archive_orphans(last.store);
    quit(last);
    int counts[GOMOKU_POINT_LIMIT] = {0};
    g_autofree char *games = g_build_filename(folder, "games", NULL);
    count_stones(folder, "current.sgf", counts);
    count_stones(games, "", counts);
    for (int i = 0; i < N_MOVES; i++)
        ck_assert_int_eq(counts[gomoku_point_nth(i, 15)], 1);
}
END_TEST

START_TEST(a_game_that_arrived_while_saving_failed_is_not_overwritten)
{
    g_autofree char *parent = make_scratch_folder();
    g_autofree char *folder = g_build_filename(parent, "gomoku", NULL);
    write_file(parent, "gomoku", "a file where the folder should be");
    const Instance instance = launch(folder);
    int n_failures = 0;
    g_signal_connect_swapped(instance.store, "failed", G_CALLBACK(count_failure), &n_failures);
    while (n_failures == 0)
        g_main_context_iteration(NULL, TRUE);
    ck_assert_ptr_null(gomoku_store_dup_unsaved(instance.store)); /* an empty board is no loss */

    ck_assert_int_eq(g_remove(folder), 0);
    write_file(folder, "current.sgf", HEAD ";B[aa])");
    play_moves(instance.session, "h8");
    quit(instance);
    g_autofree char *games = g_build_filename(folder, "games", NULL);
    g_auto(GStrv) names = list_folder(games, "");
    assert_saved(games, names[0], "a15");
    assert_saved(folder, "current.sgf", "h8");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, format_version_1_opens_whole);
    tcase_add_test(tests, format_version_2_opens_whole);
    tcase_add_loop_test(tests, a_game_from_a_position_comes_back_whole_and_keeps_its_start, 0, 4);
    tcase_add_test(tests, every_replaced_game_is_archived_once);
    tcase_add_loop_test(tests, an_unreadable_save_is_set_aside_untouched, 0,
                        G_N_ELEMENTS(unreadable));
    tcase_add_test(tests, a_failure_is_reported_and_nothing_is_lost_once_it_passes);
    tcase_add_test(tests, a_broken_archive_costs_no_game);
    tcase_add_loop_test(tests, instances_lose_no_move_however_they_interleave, 0, 8);
    tcase_add_test(tests, a_game_that_arrived_while_saving_failed_is_not_overwritten);
}
