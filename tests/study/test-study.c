/* The Study page's model: grades on nodes, kept reviews, analysis and the searches. */
#include "record/main-line.h"
#include "storage/progress.h"
#include "study/study.h"
#include "support/support.h"

/* Both have an open three, so Black must win at once, at F8 or J8. */
#define OPEN_THREES "g8 g3 h8 h3 i8 i3"
#define MISSED_WIN OPEN_THREES " o15 j3"

static GomokuStudy *open_study(const char *moves, const char *folder)
{
    const GomokuGame game = game_from_moves("freestyle", moves);
    g_autoptr(GomokuEngineQueue) queue = gomoku_engine_queue_new();
    g_autoptr(GomokuDocument) document = gomoku_document_new(gomoku_record_new_from_game(&game));
    return gomoku_study_new(document, queue, folder);
}

static void review(const GomokuStudy *study)
{
    gomoku_grading_start(study->grading);
    while (!gomoku_review_is_done(gomoku_grading_get_review(study->grading)))
        g_main_context_iteration(NULL, TRUE);
}

static bool makes_open_four(GomokuPoint point, int symmetry)
{
    point = gomoku_point_transform(point, gomoku_symmetry_invert(symmetry), 15);
    return point == gomoku_point_parse("f8") || point == gomoku_point_parse("j8");
}

START_TEST(grades_stay_with_their_nodes)
{
    g_autofree char *folder = make_scratch_folder();
    g_autoptr(GomokuStudy) study = open_study(MISSED_WIN, folder);
    ck_assert_ptr_null(gomoku_grading_get_review(study->grading));
    review(study);
    gomoku_grading_go_to(study->grading, 7);
    const GomokuNode *missed = gomoku_cursor_get_node(study->cursor);

    gomoku_cursor_step(study->cursor, -1);
    gomoku_document_play(study->document, gomoku_point_parse("a1"));
    ck_assert_int_eq(gomoku_grading_get_index(study->grading), -1);
    ck_assert_ptr_null(gomoku_grading_get_fault(study->grading));
    ck_assert_int_eq(gomoku_grading_get_grade(study->grading, missed), GOMOKU_GRADE_MISSED_WIN);

    gomoku_cursor_transform(study->cursor, 5);
    gomoku_grading_go_to_fault(study->grading, 1);
    ck_assert_ptr_eq(gomoku_cursor_get_node(study->cursor), missed);
    ck_assert_uint_eq(gomoku_cursor_get_line(study->cursor)->len, 9);
    GomokuChallenge challenge;
    gomoku_grading_try_fault(study->grading, &challenge);
    ck_assert(makes_open_four(challenge.proof.moves[0], 5));

    const GomokuRules renju = rules_named("renju");
    if (_i == 0)
        gomoku_document_delete_branch(study->document);
    else
        gomoku_document_set_rules(study->document, &renju);
    ck_assert_ptr_null(gomoku_grading_get_review(study->grading));
}
END_TEST

static void assert_same_review(GomokuGrading *a, GomokuGrading *b)
{
    const GomokuReview *first = gomoku_grading_get_review(a);
    const GomokuReview *second = gomoku_grading_get_review(b);
    int moments[2][GOMOKU_MAX_MOMENTS] = {{0}};
    ck_assert_int_eq(gomoku_grading_find_moments(a, moments[0]),
                     gomoku_grading_find_moments(b, moments[1]));
    ck_assert_mem_eq(moments[0], moments[1], sizeof moments[0]);
    for (int i = 0; i <= gomoku_review_get_game(first)->n_moves; i++) {
        const GomokuNote *x = gomoku_review_get_note(first, i);
        const GomokuNote *y = gomoku_review_get_note(second, i);
        ck_assert(x->evaluation.score == y->evaluation.score && x->best == y->best);
        ck_assert(x->evaluation.is_proved == y->evaluation.is_proved && x->grade == y->grade);
        ck_assert(x->ignores_threat == y->ignores_threat && x->win.kind == y->win.kind);
        ck_assert_int_eq(x->win.length, y->win.length);
        ck_assert_mem_eq(x->win.moves, y->win.moves, x->win.length * sizeof(GomokuPoint));
    }
}

START_TEST(a_review_is_not_worked_out_twice_unless_its_file_is_damaged)
{
    g_autofree char *folder = make_scratch_folder();
    g_autoptr(GomokuStudy) first = open_study(MISSED_WIN, folder);
    review(first);
    g_autoptr(GomokuStudy) again = open_study(MISSED_WIN, folder);
    g_autoptr(GomokuStudy) shorter = open_study(OPEN_THREES, folder);
    assert_same_review(first->grading, again->grading);
    ck_assert_ptr_null(gomoku_grading_get_review(shorter->grading));

    g_autofree char *reviews = g_build_filename(folder, "reviews", NULL);
    g_auto(GStrv) names = list_folder(reviews, "");
    g_autofree char *text = read_file(reviews, names[0]);
    text[strlen(text) - 2] ^= 1;
    write_file(reviews, names[0], text);
    g_autoptr(GomokuStudy) damaged = open_study(MISSED_WIN, folder);
    ck_assert_ptr_null(gomoku_grading_get_review(damaged->grading));
}
END_TEST

static void count(int *n_signals)
{
    ++*n_signals;
}

START_TEST(a_review_keeps_the_missed_win_or_says_why_not)
{
    const bool can_write = _i;
    g_autofree char *scratch = make_scratch_folder();
    write_file(scratch, "file", "");
    g_autofree char *folder = g_build_filename(scratch, can_write ? "data" : "file", NULL);
    g_autoptr(GomokuStudy) study = open_study(OPEN_THREES " o15", folder);
    int n_failures = 0;
    g_signal_connect_swapped(study->grading, "failed", G_CALLBACK(count), &n_failures);
    review(study);
    g_autoptr(GomokuProgress) progress = gomoku_progress_new(folder);
    gomoku_progress_load(progress, NULL);
    ck_assert_int_eq(n_failures, !can_write);
    ck_assert_uint_eq(gomoku_progress_get_own_puzzles(progress)->len, can_write);
}
END_TEST

static void wait_for_depth(GomokuAnalyser *analyser, int depth)
{
    while (gomoku_analyser_get_analysis(analyser)->depth < depth)
        g_main_context_iteration(NULL, TRUE);
}

START_TEST(analysis_follows_the_board_and_rests_while_it_is_hidden)
{
    g_autofree char *folder = make_scratch_folder();
    g_autoptr(GomokuStudy) study = open_study(OPEN_THREES, folder);
    GomokuAnalyser *analyser = study->analyser;
    const GomokuAnalysis *analysis = gomoku_analyser_get_analysis(analyser);
    gomoku_analyser_set_on(analyser, true);
    ck_assert(!gomoku_analyser_is_working(analyser));
    gomoku_study_set_shown(study, true);
    wait_for_depth(analyser, 1);
    ck_assert(makes_open_four(analysis->candidates[0].moves[0], 0));

    gomoku_cursor_step(study->cursor, _i == 0 ? -4 : G_MININT);
    gomoku_analyser_set_n_lines(analyser, GOMOKU_MAX_CANDIDATES);
    ck_assert_int_eq(analysis->count, 0);
    wait_for_depth(analyser, 1);
    ck_assert_int_eq(analysis->count, GOMOKU_MAX_CANDIDATES);
    ck_assert(gomoku_analyser_is_working(analyser) && gomoku_analyser_get_speed(analyser) > 0);

    const int depth = analysis->depth;
    gomoku_study_set_shown(study, false);
    ck_assert(!gomoku_analyser_is_working(analyser) && analysis->depth == depth);
    gomoku_study_set_shown(study, true);
    wait_for_depth(analyser, depth + 1);
    gomoku_analyser_set_on(analyser, false);
    ck_assert(!gomoku_analyser_is_working(analyser));
}
END_TEST

static void wait_for_finder(const GomokuStudy *study)
{
    while (gomoku_finder_is_running(study->finder))
        g_main_context_iteration(NULL, TRUE);
}

static GomokuResult play_to_end(GomokuDocument *document)
{
    GomokuCursor *cursor = gomoku_document_get_cursor(document);
    gomoku_cursor_step(cursor, G_MAXINT);
    return gomoku_cursor_get_game(cursor)->result;
}

START_TEST(a_win_becomes_a_variation_unless_the_search_is_left)
{
    g_autofree char *folder = make_scratch_folder();
    g_autoptr(GomokuStudy) study = open_study(MISSED_WIN, folder);
    gomoku_finder_find_win(study->finder);
    gomoku_cursor_step(study->cursor, -2);
    ck_assert(!gomoku_finder_is_running(study->finder));

    gomoku_finder_find_win(study->finder);
    wait_for_finder(study);
    ck_assert_int_eq(gomoku_finder_get_win(study->finder)->length, 3);
    ck_assert_int_eq(gomoku_cursor_get_game(study->cursor)->n_moves, 6);
    ck_assert_int_eq(play_to_end(study->document), GOMOKU_RESULT_BLACK);
    ck_assert_int_eq(gomoku_document_get_details(study->document)->n_moves, 8);
}
END_TEST

START_TEST(a_losing_point_leads_to_its_refutation_and_back)
{
    g_autofree char *folder = make_scratch_folder();
    g_autoptr(GomokuStudy) study = open_study("a1 o15 a2 o13 a3 m15 a4", folder);
    gomoku_finder_find_defences(study->finder);
    const GomokuDefences *defences = gomoku_finder_get_defences(study->finder);
    while (gomoku_defences_count(defences, GOMOKU_DEFENCE_WAITING) > 0)
        g_main_context_iteration(NULL, TRUE);
    ck_assert(!gomoku_finder_refute(study->finder, gomoku_point_parse("a5")));
    ck_assert(gomoku_finder_refute(study->finder, gomoku_point_parse("h8")));
    ck_assert_ptr_null(gomoku_finder_get_defences(study->finder));
    ck_assert_int_eq(gomoku_finder_get_refutation(study->finder)->length, 1);
    ck_assert_int_eq(play_to_end(study->document), GOMOKU_RESULT_BLACK);
    gomoku_cursor_step(study->cursor, -2);
    ck_assert_ptr_eq(gomoku_finder_get_defences(study->finder), defences);
    gomoku_finder_clear(study->finder);
    ck_assert(!gomoku_finder_is_running(study->finder));
}
END_TEST

START_TEST(a_loss_that_is_proved_elsewhere_ends_a_points_holding)
{
    const GomokuGame game = game_from_moves("freestyle", "a1 o15 a2 o13 a3 m15 a4");
    const GomokuPoint block = gomoku_point_parse("a5");
    const GomokuLine loss = {2, {block, gomoku_point_parse("b2")}, .kind = GOMOKU_PROOF_THREATS};
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    g_autoptr(GomokuDefences) defences = gomoku_defences_new(&game, 1);
    gomoku_defences_run(defences, engine, 0);
    ck_assert(gomoku_defences_add_loss(defences, &loss));
    ck_assert(!gomoku_defences_add_loss(defences, &loss));
    ck_assert_int_eq(gomoku_defences_count(defences, GOMOKU_DEFENCE_HOLDS), 0);
    ck_assert_int_eq(gomoku_defences_get_refutation(defences, block)->moves[0], loss.moves[1]);
}
END_TEST

START_TEST(fifth_moves_are_ranked_after_four_stones_and_stay_with_that_position)
{
    g_autofree char *folder = make_scratch_folder();
    g_autoptr(GomokuStudy) too_short = open_study("h8 h9 i9", folder);
    ck_assert(!gomoku_finder_can_rank_fifth_moves(too_short->finder));
    gomoku_finder_rank_fifth_moves(too_short->finder);
    ck_assert(!gomoku_finder_is_running(too_short->finder));

    g_autoptr(GomokuStudy) study = open_study("h8 h9 i9 g7 a1 a2 b5", folder);
    ck_assert(gomoku_finder_can_rank_fifth_moves(study->finder));
    gomoku_finder_rank_fifth_moves(study->finder);
    ck_assert_int_eq(gomoku_cursor_get_game(study->cursor)->n_moves, 4);
    const GomokuRanking *ranking = gomoku_finder_get_ranking(study->finder);
    while (ranking->count == 0)
        g_main_context_iteration(NULL, TRUE);
    ck_assert_int_eq(ranking->count, GOMOKU_N_LISTED_MOVES);
    ck_assert(gomoku_finder_is_running(study->finder));

    gomoku_cursor_step(study->cursor, 1);
    ck_assert_ptr_null(gomoku_finder_get_ranking(study->finder));
    gomoku_cursor_step(study->cursor, -1);
    ck_assert_ptr_eq(gomoku_finder_get_ranking(study->finder), ranking);
    gomoku_finder_clear(study->finder);
    ck_assert(!gomoku_finder_is_running(study->finder));
    ck_assert_ptr_null(gomoku_finder_get_ranking(study->finder));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, fifth_moves_are_ranked_after_four_stones_and_stay_with_that_position);
    tcase_add_loop_test(tests, grades_stay_with_their_nodes, 0, 2);
    tcase_add_test(tests, a_review_is_not_worked_out_twice_unless_its_file_is_damaged);
    tcase_add_loop_test(tests, a_review_keeps_the_missed_win_or_says_why_not, 0, 2);
    tcase_add_loop_test(tests, analysis_follows_the_board_and_rests_while_it_is_hidden, 0, 2);
    tcase_add_test(tests, a_win_becomes_a_variation_unless_the_search_is_left);
    tcase_add_test(tests, a_loss_that_is_proved_elsewhere_ends_a_points_holding);
    tcase_add_test(tests, a_losing_point_leads_to_its_refutation_and_back);
}
