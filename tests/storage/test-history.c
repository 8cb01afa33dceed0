/* Listing, counting, deleting and resuming stored games. */
#include "storage/history.h"
#include "storage/rater.h"
#include "storage/resume.h"
#include "storage/save-files.h"
#include "storage/stored.h"
#include "support/sessions.h"

#include <sys/stat.h>

typedef struct {
    char *folder;
    char *games;
    GomokuSession *session;
    GomokuStore *store;
    GomokuHistory *history;
} Fixture;

static Fixture fixture_new(void)
{
    Fixture fixture = {.folder = make_scratch_folder(),
                       .session = start_session(friends_setup("freestyle"))};
    fixture.games = g_build_filename(fixture.folder, "games", NULL);
    fixture.store = gomoku_store_new(fixture.folder);
    gomoku_store_follow(fixture.store, fixture.session);
    return fixture;
}

static void fixture_clear(Fixture *fixture)
{
    ck_assert(gomoku_store_flush(fixture->store, NULL));
    g_clear_object(&fixture->history);
    g_object_unref(fixture->session);
    g_object_unref(fixture->store);
    g_free(fixture->folder);
    g_free(fixture->games);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Fixture, fixture_clear)

static guint load(Fixture *fixture)
{
    fixture->history = gomoku_history_new(fixture->folder, fixture->session, fixture->store);
    while (gomoku_history_is_loading(fixture->history))
        g_main_context_iteration(NULL, TRUE);
    return g_list_model_get_n_items(G_LIST_MODEL(fixture->history));
}

static GomokuSummary *get_game(const Fixture *fixture, guint position)
{
    g_autoptr(GomokuSummary) game = g_list_model_get_item(G_LIST_MODEL(fixture->history), position);
    return game;
}

static guint count_files(const char *folder)
{
    g_auto(GStrv) names = list_folder(folder, "");
    return g_strv_length(names);
}

START_TEST(games_come_newest_first_whatever_their_names)
{
    enum { N_GAMES = 60 };
    g_auto(Fixture) fixture = fixture_new();
    for (int i = 0; i < N_GAMES; i++) {
        g_autofree char *name = g_strdup_printf(i % 5 == 0 ? "game-%d.sgf" : "games/%d.sgf", i);
        g_autofree char *text = g_strdup_printf(STORED("%d", "0", WON), i * 7 % N_GAMES);
        write_file(fixture.folder, name, text);
    }
    play_moves(fixture.session, "h8");
    ck_assert_uint_eq(load(&fixture), N_GAMES + 1);
    ck_assert_ptr_null(get_game(&fixture, 0)->path);
    for (int i = 1; i <= N_GAMES; i++)
        ck_assert_int_eq(get_game(&fixture, i)->started, N_GAMES - i);
}
END_TEST

static void set_flag(bool *flag)
{
    *flag = true;
}

static void wait_for_reading(GomokuRater *rater)
{
    bool has_read = false;
    const gulong handler =
        g_signal_connect_swapped(rater, "changed", G_CALLBACK(set_flag), &has_read);
    while (!has_read)
        g_main_context_iteration(NULL, TRUE);
    g_signal_handler_disconnect(rater, handler);
}

START_TEST(a_game_is_rated_once_from_its_end_until_it_is_deleted)
{
    g_auto(Fixture) fixture = fixture_new();
    write_file(fixture.folder, "won.sgf", STORED("1", "0", WON));
    g_autofree char *path = g_build_filename(fixture.folder, "won.sgf", NULL);
    g_autofree GomokuState *won = gomoku_save_files_read(path, NULL);
    won->setup.seats[1].is_my_level = true;
    g_autoptr(GomokuRater) rater = gomoku_rater_new(fixture.folder, fixture.session, fixture.store);
    gomoku_session_restore(fixture.session, won);
    const GomokuStanding standing = gomoku_rater_get_standing(rater);
    ck_assert_int_eq(standing.n_rated, 1);
    ck_assert_int_eq(gomoku_rater_get_earlier_standing(rater).n_rated, 0);

    gomoku_rater_play_again(rater, false);
    const GomokuSeat *next = &gomoku_session_get_state(fixture.session)->setup.seats[1];
    ck_assert_int_eq(next->rung, gomoku_standing_get_rung(&standing));
    ck_assert(next->is_my_level && next->rung > GOMOKU_RUNG_EASY);
    ck_assert_int_eq(gomoku_rater_get_standing(rater).n_rated, 1);
    wait_for_reading(rater);
    g_autoptr(GArray) points = gomoku_rater_list_ratings(rater);
    ck_assert_uint_eq(points->len, 2);
    ck_assert_int_eq(g_array_index(points, GomokuRatingPoint, 1).rating,
                     gomoku_standing_get_rating(&standing));

    load(&fixture);
    ck_assert(gomoku_history_delete(fixture.history, get_game(&fixture, 0), NULL));
    gomoku_rater_refresh(rater);
    wait_for_reading(rater);
    ck_assert_int_eq(gomoku_rater_get_standing(rater).n_rated, 0);
}
END_TEST

START_TEST(damaged_files_hide_no_game_and_helped_games_count_apart)
{
    g_auto(Fixture) fixture = fixture_new();
    write_file(fixture.games, "1.sgf", STORED("1", "0", WON));
    write_file(fixture.games, "2.sgf", STORED("2", "0", LOST));
    write_file(fixture.games, "3.sgf", STORED("3", "1", WON));
    write_file(fixture.games, "4.sgf", STORED("4", "0", UNFINISHED));
    write_file(fixture.games, "5.sgf", "(;B[");
    g_autofree char *pipe = g_build_filename(fixture.games, "6.sgf", NULL);
    ck_assert_int_eq(mkfifo(pipe, 0600), 0);

    const GomokuSetup setup = computer_setup(GOMOKU_BLACK);
    const GomokuGame given = game_from_moves("freestyle", "h8a1i8a2j8a3k8a4");
    gomoku_session_start_from(fixture.session, &setup, &given);
    play_moves(fixture.session, "l8");

    ck_assert_uint_eq(load(&fixture), 7);
    ck_assert_int_eq(get_game(&fixture, 0)->result, GOMOKU_RESULT_BLACK);
    ck_assert_ptr_nonnull(get_game(&fixture, 1)->problem);
    ck_assert_ptr_nonnull(get_game(&fixture, 2)->problem);

    g_autoptr(GomokuRater) rater = gomoku_rater_new(fixture.folder, fixture.session, fixture.store);
    const GomokuStanding standing = gomoku_rater_get_standing(rater);
    const GomokuRungRecord wanted = {.alone = {[GOMOKU_WON] = 1, [GOMOKU_LOST] = 1},
                                     .with_help[GOMOKU_WON] = 1};
    ck_assert_mem_eq(&standing.records[GOMOKU_RUNG_HARD], &wanted, sizeof wanted);
    ck_assert_int_eq(standing.n_rated, 2);
    wait_for_reading(rater);
}
END_TEST

START_TEST(deleting_can_be_undone_until_the_history_closes)
{
    g_auto(Fixture) fixture = fixture_new();
    write_file(fixture.games, "1.sgf", STORED("1", "0", WON));
    write_file(fixture.games, "2.sgf", STORED("2", "0", LOST));
    load(&fixture);
    ck_assert(gomoku_history_delete(fixture.history, get_game(&fixture, 0), NULL));
    ck_assert(gomoku_history_delete(fixture.history, get_game(&fixture, 0), NULL));
    ck_assert(gomoku_history_undelete(fixture.history, NULL));
    gomoku_history_close(fixture.history);

    ck_assert_int_eq(get_game(&fixture, 0)->started, 1);
    ck_assert_uint_eq(count_files(fixture.games), 1);
    g_autofree char *kept = read_file(fixture.games, "1.sgf");
    ck_assert_str_eq(kept, STORED("1", "0", WON));
}
END_TEST

static void keep_result(G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer place)
{
    *(GAsyncResult **)place = g_object_ref(result);
}

static bool resume(const Fixture *fixture, const char *name)
{
    g_autofree char *path = g_build_filename(fixture->games, name, NULL);
    g_autoptr(GAsyncResult) result = NULL;
    gomoku_resume_async(fixture->session, fixture->store, path, keep_result, &result);
    while (result == NULL)
        g_main_context_iteration(NULL, TRUE);
    return gomoku_resume_finish(result, NULL);
}

START_TEST(resuming_leaves_one_copy_of_each_game)
{
    g_auto(Fixture) fixture = fixture_new();
    write_file(fixture.games, "1.sgf", STORED("1", "0", UNFINISHED));
    write_file(fixture.games, "2.sgf", "(;B[");
    play_moves(fixture.session, "h8");
    ck_assert(!resume(&fixture, "2.sgf"));
    ck_assert_int_eq(gomoku_session_get_state(fixture.session)->game.n_moves, 1);

    ck_assert(resume(&fixture, "1.sgf"));
    ck_assert_uint_eq(load(&fixture), 3);
    ck_assert_int_eq(get_game(&fixture, 0)->started, 1);
    ck_assert_int_eq(get_game(&fixture, 1)->n_moves + get_game(&fixture, 2)->n_moves, 1);
    g_autofree char *current = read_file(fixture.folder, "current.sgf");
    assert_contains(current, UNFINISHED);
}
END_TEST

static void win_as_black(GomokuSession *session)
{
    play_moves(session, "h8 a1 i8 a2 j8 a3 k8 a4 l8");
}

/* A letter for each game, newest first: "r" if it can be resumed. */
static void assert_resumable(Fixture *fixture, const char *wanted)
{
    g_clear_object(&fixture->history);
    const guint n_games = load(fixture);
    g_autoptr(GString) found = g_string_new(NULL);
    for (guint i = 0; i < n_games; i++)
        g_string_append_c(
            found, gomoku_history_can_resume(fixture->history, get_game(fixture, i)) ? 'r' : '-');
    ck_assert_str_eq(found->str, wanted);
}

START_TEST(a_match_is_resumed_from_its_latest_game_only)
{
    g_auto(Fixture) fixture = fixture_new();
    const GomokuSetup single = friends_setup("freestyle");
    GomokuSetup match = single;
    match.n_games = 4;
    /* Two matches whose first games are alike. Only the second goes on. */
    for (int i = 0; i < 2; i++) {
        gomoku_session_start(fixture.session, &match);
        win_as_black(fixture.session);
    }
    assert_resumable(&fixture, "rr");
    gomoku_session_start_next_game(fixture.session);
    GomokuState lost_before_a_move = *gomoku_session_get_state(fixture.session);
    gomoku_game_declare(&lost_before_a_move.game, GOMOKU_RESULT_WHITE, GOMOKU_ENDING_TIME);
    gomoku_session_restore(fixture.session, &lost_before_a_move);
    gomoku_session_start_next_game(fixture.session);
    gomoku_session_start(fixture.session, &single);
    assert_resumable(&fixture, "r-r");

    g_autofree char *name = g_path_get_basename(get_game(&fixture, 0)->path);
    ck_assert(resume(&fixture, name));
    for (int i = 0; i < 2; i++) {
        gomoku_session_start_next_game(fixture.session);
        win_as_black(fixture.session);
    }
    ck_assert_int_eq(gomoku_session_get_state(fixture.session)->earlier.n_games, 3);
    assert_resumable(&fixture, "----r");
}
END_TEST

static void play_as(Fixture *fixture, const char *black, const char *white, bool is_won)
{
    GomokuSetup setup = friends_setup("freestyle");
    setup.seats[0].name = gomoku_name_make(black);
    setup.seats[1].name = gomoku_name_make(white);
    gomoku_session_start(fixture->session, &setup);
    if (is_won)
        win_as_black(fixture->session);
    else
        play_moves(fixture->session, "h8");
}

START_TEST(each_pair_has_one_record_whoever_sat_where)
{
    g_auto(Fixture) fixture = fixture_new();
    write_file(fixture.games, "1.sgf", STORED("1", "0", WON));
    play_as(&fixture, "Mina", "Owl", true);
    play_as(&fixture, "MINA", "jun", true);
    play_as(&fixture, "Mina", "Jun", true);
    play_as(&fixture, "Mina", "Jun", false);
    play_as(&fixture, "Mina", "Jun", false);
    gomoku_session_offer_draw(fixture.session);
    play_as(&fixture, "Jun", "Mina", true);
    load(&fixture);

    g_autoptr(GArray) pairs = gomoku_history_count_head_to_head(fixture.history);
    ck_assert_uint_eq(pairs->len, 2);
    const GomokuHeadToHead *latest = &g_array_index(pairs, GomokuHeadToHead, 0);
    ck_assert_str_eq(latest->setup.seats[0].name.text, "Jun");
    ck_assert(latest->score.wins[0] == 1 && latest->score.wins[1] == 2 && latest->score.draws == 1);
    ck_assert_int_eq(g_array_index(pairs, GomokuHeadToHead, 1).score.wins[0], 1);
}
END_TEST

START_TEST(another_instance_leaves_a_deletion_open_to_undo)
{
    g_auto(Fixture) fixture = fixture_new();
    write_file(fixture.games, "1.sgf", STORED("1", "0", WON));
    ck_assert(gomoku_store_is_alone(fixture.store));
    load(&fixture);
    ck_assert(gomoku_history_delete(fixture.history, get_game(&fixture, 0), NULL));

    g_autoptr(GomokuStore) store = gomoku_store_new(fixture.folder);
    g_autoptr(GomokuHistory) other = gomoku_history_new(fixture.folder, fixture.session, store);
    while (gomoku_history_is_loading(other))
        g_main_context_iteration(NULL, TRUE);
    ck_assert(gomoku_history_undelete(fixture.history, NULL));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, games_come_newest_first_whatever_their_names);
    tcase_add_test(tests, a_game_is_rated_once_from_its_end_until_it_is_deleted);
    tcase_add_test(tests, damaged_files_hide_no_game_and_helped_games_count_apart);
    tcase_add_test(tests, deleting_can_be_undone_until_the_history_closes);
    tcase_add_test(tests, resuming_leaves_one_copy_of_each_game);
    tcase_add_test(tests, a_match_is_resumed_from_its_latest_game_only);
    tcase_add_test(tests, each_pair_has_one_record_whoever_sat_where);
    tcase_add_test(tests, another_instance_leaves_a_deletion_open_to_undo);
}
