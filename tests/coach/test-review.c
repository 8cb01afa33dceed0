#include "coach/analysis.h"
#include "coach/review.h"
#include "engine/chances.h"
#include "lab/referee.h"
#include "support/support.h"

static GomokuReview *review_game(const GomokuGame *game, int n_given)
{
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    GomokuReview *review = gomoku_review_new(game, n_given);
    gomoku_review_run(review, engine);
    return review;
}

/* "forced" or "losing j12" for each move from `first` on, with commas between. */
static char *format_grades(const GomokuReview *review, int first)
{
    GString *text = g_string_new(NULL);
    for (int i = first; i < gomoku_review_get_game(review)->n_moves; i++) {
        const GomokuNote *note = gomoku_review_get_note(review, i);
        g_string_append_printf(text, "%s%s", i > first ? ", " : "",
                               gomoku_grade_get_code(note->grade));
        if (gomoku_grade_is_fault(note->grade))
            g_string_append_printf(text, " %s", gomoku_point_name(note->best).text);
    }
    return g_string_free(text, FALSE);
}

/* The grades are those of the moves after the given ones. */
static const struct {
    const char *rules;
    const char *given;
    const char *moves;
    const char *grades;
} games[] = {
    {"freestyle", "h8 i9 i8 g8 j8 k8 j9 k10 j10 j7 j11", "a1 j12", "losing j12, ok"},
    {"freestyle", "h8 i9 i8 g8 j8 k8 j9 k10 j10 j7 j11", "j12", "forced"},
    /* Against an open four, nothing is to blame. */
    {"freestyle", "h8 a1 i8 a3 j8 a5 k8", "o15 l8", "ok, ok"},
    {"freestyle", "h8 a1 i8 a3 j8 a5 k8", "g8 l8", "forced, ok"},
    /* Putting off the five keeps the win. */
    {"freestyle", "h8 a1 i8 a15 j8 o1 k8 o15", "b7", "ok"},
    /* It throws a win away and loses: that is a missed win. */
    {"freestyle", "h8 g8 i8 d4 j8 d5 k8 d6 d3 d7", "o15 d8", "missed-win l8, ok"},
    /* Blocking instead of winning is not forced. */
    {"freestyle", "h1 g1 i1 d4 j1 d5 k1 d6 d3 d7", "d8 l1", "missed-win l1, forced"},
    /* The game is lost already, but a three or a four could still have been blocked. */
    {"freestyle", "h8 f10 i8 f11 j8", "e10 g8 f8 k8", "mistake g8, ok, forced, ok"},
    {"freestyle", "h8 a1 i8 a3 j8 g8 h9 a5 h10 o1 k8", "o15 l8", "mistake l8, ok"},
    {"freestyle", "", "", ""},
};

START_TEST(moves_get_their_grades)
{
    GomokuGame game = game_from_moves(games[_i].rules, games[_i].given);
    const int n_given = game.n_moves;
    ck_assert(gomoku_game_play_text(&game, games[_i].moves, NULL));
    g_autoptr(GomokuReview) review = review_game(&game, n_given);
    g_autofree char *grades = format_grades(review, n_given);
    ck_assert_str_eq(grades, games[_i].grades);
    for (int i = 0; i < n_given; i++)
        ck_assert(!gomoku_grade_is_fault(gomoku_review_get_note(review, i)->grade));
}
END_TEST

START_TEST(a_forbidden_move_loses_unless_the_game_was_lost)
{
    GomokuGame game = game_from_moves("renju", "f8 f9 g8 g7 h6 i7 h7 i6");
    ck_assert(gomoku_game_replay(&game, gomoku_point_parse("h8"), NULL));
    g_autoptr(GomokuReview) review = review_game(&game, 8);
    ck_assert(gomoku_grade_is_fault(gomoku_review_get_note(review, 8)->grade));
    ck_assert_int_eq(
        gomoku_evaluation_get_chance(gomoku_review_get_evaluation(review, 9, GOMOKU_BLACK)), 0);

    g_autofree char *moves = edge_case_moves("The only block");
    game = game_from_moves("renju", moves);
    ck_assert(gomoku_game_replay(&game, gomoku_point_parse("g7"), NULL));
    g_autoptr(GomokuReview) trapped = review_game(&game, game.n_moves - 1);
    ck_assert_int_eq(gomoku_review_get_note(trapped, game.n_moves - 1)->grade, GOMOKU_GRADE_OK);
}
END_TEST

START_TEST(a_resignation_is_not_a_loss_on_the_board)
{
    GomokuGame game = game_from_moves("freestyle", "h8 i9");
    gomoku_game_declare(&game, GOMOKU_RESULT_BLACK, GOMOKU_ENDING_RESIGNATION);
    g_autoptr(GomokuReview) review = review_game(&game, 1);
    ck_assert(!gomoku_review_get_note(review, 2)->evaluation.is_proved);
    ck_assert_int_eq(gomoku_review_get_note(review, 1)->grade, GOMOKU_GRADE_OK);
}
END_TEST

static void check_fault(const GomokuReview *review, int index)
{
    const GomokuNote *note = gomoku_review_get_note(review, index);
    const GomokuNote *next = gomoku_review_get_note(review, index + 1);
    const GomokuPoint played = gomoku_review_get_game(review)->moves[index];
    GomokuGame game = gomoku_review_get_position(review, index);
    ck_assert(note->ignores_threat || note->evaluation.score > -GOMOKU_SCORE_DECIDED);
    ck_assert(next->evaluation.score > -GOMOKU_SCORE_DECIDED);
    ck_assert((note->grade == GOMOKU_GRADE_MISSED_WIN) ==
              gomoku_evaluation_is_won(note->evaluation));
    ck_assert(note->grade != GOMOKU_GRADE_LOSING || gomoku_evaluation_is_won(next->evaluation));
    ck_assert_int_ne(note->best, played);
    ck_assert(gomoku_game_play(&game, note->best, NULL));
}

static const int reviewed_mixes[] = {5, 6, 7, 8, 9, FIRST_MIX_FOR_BOTH};

START_TEST(every_claim_in_a_random_game_has_its_proof)
{
    const GomokuRules rules = rules_mix(reviewed_mixes[_i], 15);
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    GomokuGame game;
    gomoku_game_init(&game, &rules);
    while (game.result == GOMOKU_RESULT_NONE)
        gomoku_game_play(
            &game, gomoku_engine_choose_move(engine, &game, GOMOKU_LEVEL_EASY, reviewed_mixes[_i]),
            NULL);

    /* Without spare nodes, to be quick. */
    g_autoptr(GomokuReview) review = gomoku_review_new(&game, 0);
    while (!gomoku_review_is_done(review)) {
        GomokuReviewJob job;
        gomoku_review_take_job(review, &job);
        job.spare_nodes = 0;
        gomoku_review_run_job(engine, &(GomokuLimits){0}, &job);
        gomoku_review_finish_job(review, &job);
    }

    int n_faults = 0;
    for (int i = 0; i < game.n_moves; i++) {
        const GomokuNote *note = gomoku_review_get_note(review, i);
        const GomokuGame position = gomoku_review_get_position(review, i);
        ck_assert(!gomoku_evaluation_is_won(note->evaluation) ||
                  gomoku_referee_accepts(&position, &note->win));
        if (gomoku_grade_is_fault(note->grade)) {
            check_fault(review, i);
            n_faults++;
        }
    }
    int moments[GOMOKU_MAX_MOMENTS];
    const int n_moments = gomoku_review_find_moments(review, GOMOKU_EMPTY, moments);
    ck_assert_int_gt(n_moments, 0);
    ck_assert_int_le(n_moments, n_faults);
    for (int i = 0; i < n_moments; i++)
        ck_assert(gomoku_grade_is_fault(gomoku_review_get_note(review, moments[i])->grade));
}
END_TEST

static char *format_moments(const GomokuReview *review, GomokuColor viewer)
{
    int moments[GOMOKU_MAX_MOMENTS];
    const int count = gomoku_review_find_moments(review, viewer, moments);
    GString *text = g_string_new(NULL);
    for (int i = 0; i < count; i++)
        g_string_append_printf(text, i > 0 ? " %d" : "%d", moments[i] + 1);
    return g_string_free(text, FALSE);
}

/* Black errs at move 9, and wins when White leaves a four open at move 12. */
START_TEST(the_viewers_own_moments_come_first)
{
    const GomokuGame game =
        game_from_moves("freestyle", "h8 i9 i8 g8 j8 k8 j9 k10 j10 j7 j11 a1 j12");
    g_autoptr(GomokuReview) review = review_game(&game, 8);
    g_autofree char *for_black = format_moments(review, GOMOKU_BLACK);
    g_autofree char *for_friends = format_moments(review, GOMOKU_EMPTY);
    ck_assert_str_eq(for_black, "9 12");
    ck_assert_str_eq(for_friends, "12 9");
}
END_TEST

/* The engine against itself: White drifts into a loss with no clear mistake. */
START_TEST(a_game_that_was_won_has_a_turning_point)
{
    const GomokuGame game =
        game_from_moves("freestyle", "h8 i9 i7 g9 j7 j9 k9 k7 h9 j8 h10 l6 m5 "
                                     "h11 g10 i8 h7 h6 f7 g7 i10 g8 f10 e10 j10");
    g_autoptr(GomokuReview) review = review_game(&game, 3);
    int moments[GOMOKU_MAX_MOMENTS];
    ck_assert_int_eq(gomoku_review_find_moments(review, GOMOKU_EMPTY, moments), 1);
    ck_assert_int_ne(gomoku_game_get_mover(&game, moments[0]), gomoku_game_get_winner(&game));
    ck_assert_int_eq(gomoku_review_get_note(review, moments[0])->grade, GOMOKU_GRADE_TURNING_POINT);
    for (int i = 3 + (moments[0] - 3) % 2; i < game.n_moves; i += 2)
        ck_assert_int_le(gomoku_review_get_drop(review, i),
                         gomoku_review_get_drop(review, moments[0]));
}
END_TEST

static void assert_same_note(const GomokuNote *a, const GomokuNote *b)
{
    ck_assert_int_eq(a->evaluation.score, b->evaluation.score);
    ck_assert(a->evaluation.is_proved == b->evaluation.is_proved && a->grade == b->grade);
    ck_assert(a->best == b->best && a->win.length == b->win.length);
    ck_assert_mem_eq(a->win.moves, b->win.moves, a->win.length * sizeof(GomokuPoint));
}

START_TEST(a_review_depends_neither_on_earlier_work_nor_on_a_second_core)
{
    const GomokuGame game = game_from_moves("freestyle", "h8 i9 i8 g8 j8 k8 j9 k10 j10 j7 j11");
    const GomokuLimits limits = {0};
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    g_autoptr(GomokuEngine) other = gomoku_engine_new();
    g_autoptr(GomokuReview) review = gomoku_review_new(&game, 0);
    while (!gomoku_review_is_done(review)) {
        GomokuReviewJob job;
        gomoku_review_take_job(review, &job);
        job.spare_nodes = 300000;
        GomokuReviewJob helped = job;
        helped.has_alternative = job.move != GOMOKU_NO_POINT;
        if (helped.has_alternative)
            helped.alternative = gomoku_coach_find_alternative(other, &limits, &job.game, job.move);
        gomoku_review_run_job(engine, &limits, &job);
        gomoku_review_run_job(engine, &limits, &helped);
        assert_same_note(&job.note, &helped.note);
        assert_same_note(&job.next, &helped.next);
        ck_assert_int_eq(job.spare_nodes, helped.spare_nodes);
        gomoku_review_finish_job(review, &job);
    }
}
END_TEST

START_TEST(a_lead_counts_for_less_on_a_fuller_board)
{
    const char *moves = "h8 i9 g9 i7 i8 g8 h7 h9 f10 e11";
    const GomokuGame game = game_from_moves("freestyle", moves);
    const GomokuGame large = game_from_moves("large", moves);
    const GomokuLimits limits = {.max_nodes = 1};
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    const int raw = gomoku_engine_find_variation(engine, &game, &limits, NULL, 0).score;
    const int shown = gomoku_coach_search(engine, &game, &limits, NULL, 0).score;
    ck_assert_int_ne(shown, raw);
    ck_assert_int_eq(shown, gomoku_score_calibrate(raw, &game.board));
    ck_assert_int_eq(gomoku_score_calibrate(-424, &game.board), -512);
    ck_assert_int_lt(gomoku_score_calibrate(-424, &large.board), -512);
    ck_assert_int_eq(gomoku_score_calibrate(GOMOKU_SCORE_WIN - 9, &game.board),
                     GOMOKU_SCORE_WIN - 9);
}
END_TEST

START_TEST(only_a_proof_is_certain)
{
    ck_assert_int_eq(gomoku_evaluation_get_chance((GomokuEvaluation){GOMOKU_SCORE_WIN - 9, false}),
                     99);
    ck_assert_int_eq(gomoku_evaluation_get_chance((GomokuEvaluation){9 - GOMOKU_SCORE_WIN, false}),
                     1);
    ck_assert_int_eq(gomoku_evaluation_get_chance((GomokuEvaluation){GOMOKU_SCORE_WIN - 9, true}),
                     100);
    ck_assert_int_eq(gomoku_evaluation_get_chance((GomokuEvaluation){0, true}), 50);
}
END_TEST

/* The first move, and for each of the three whether it wins, loses or is open. */
static const struct {
    const char *moves;
    const char *best;
    const char *fates;
} positions[] = {
    {"", NULL, "ooo"},
    {"h8 i9 i8 g8 j8 k8 j9 k10 j10 j7 j11", "j12", "oll"},
    {"h8 g8 i8 d4 j8 d5 k8 d6 d3 d7", "l8", "wol"},
    {"h8 i9 i8 g8 j8 k8 j9 k10 j10 j7 j11 a1 j12", NULL, ""},
};

static GomokuAnalysis analyse(const GomokuGame *game, int n_lines, int depth)
{
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    GomokuAnalysis analysis = {0};
    while (analysis.depth < depth)
        gomoku_analysis_deepen(&analysis, engine, game, n_lines, &(GomokuRequest){.n_threads = 1});
    return analysis;
}

START_TEST(analysis_ranks_three_moves_with_legal_lines)
{
    const GomokuGame game = game_from_moves("freestyle", positions[_i].moves);
    const GomokuAnalysis analysis = analyse(&game, 3, 4);
    char fates[GOMOKU_MAX_CANDIDATES + 1] = "";
    for (int i = 0; i < analysis.count; i++) {
        const GomokuLine *candidate = &analysis.candidates[i];
        fates[i] = "low"[1 + gomoku_evaluation_is_won(gomoku_evaluation_of_line(candidate)) -
                         gomoku_evaluation_is_lost(gomoku_evaluation_of_line(candidate))];
        ck_assert_int_ne(candidate->moves[0],
                         analysis.candidates[(i + 1) % analysis.count].moves[0]);
        GomokuGame end = game;
        for (int k = 0; k < candidate->length; k++)
            ck_assert(gomoku_game_play(&end, candidate->moves[k], NULL));
    }
    ck_assert_str_eq(fates, positions[_i].fates);
    if (positions[_i].best != NULL)
        ck_assert_int_eq(analysis.candidates[0].moves[0], gomoku_point_parse(positions[_i].best));
}
END_TEST

START_TEST(an_analysis_shows_a_proof_to_its_five)
{
    GomokuGame game =
        game_from_moves("freestyle", "h8 i8 h7 h9 i7 j7 g10 g9 f9 g8 f7 g7 f8 f10 e8 h11 g6 h5");
    const GomokuAnalysis analysis = analyse(&game, 1, 14);
    const GomokuLine *best = &analysis.candidates[0];
    ck_assert_int_gt(best->length, GOMOKU_MAX_VARIATION);
    for (int i = 0; i < best->length; i++)
        ck_assert(gomoku_game_play(&game, best->moves[i], NULL));
    ck_assert_int_eq(game.result, GOMOKU_RESULT_BLACK);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, moves_get_their_grades, 0, G_N_ELEMENTS(games));
    tcase_add_test(tests, a_forbidden_move_loses_unless_the_game_was_lost);
    tcase_add_loop_test(tests, every_claim_in_a_random_game_has_its_proof, 0,
                        G_N_ELEMENTS(reviewed_mixes));
    tcase_add_test(tests, the_viewers_own_moments_come_first);
    tcase_add_test(tests, a_game_that_was_won_has_a_turning_point);
    tcase_add_test(tests, an_analysis_shows_a_proof_to_its_five);
    tcase_add_test(tests, a_review_depends_neither_on_earlier_work_nor_on_a_second_core);
    tcase_add_test(tests, a_resignation_is_not_a_loss_on_the_board);
    tcase_add_test(tests, a_lead_counts_for_less_on_a_fuller_board);
    tcase_add_test(tests, only_a_proof_is_certain);
    tcase_add_loop_test(tests, analysis_ranks_three_moves_with_legal_lines, 0,
                        G_N_ELEMENTS(positions));
}
