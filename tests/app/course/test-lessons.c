/* Holds what each lesson says of its position against the rules and the solver. */
#include "app/course/lessons.h"
#include "coach/evaluation.h"
#include "coach/puzzles/attempt.h"
#include "coach/puzzles/lesson-positions.h"
#include "rules/shapes.h"
#include "support/support.h"

/* These boards have a handful of fours each. */
static const GomokuLimits generous = {.max_nodes = 20000};

static GomokuChallenge set_up(const char *name)
{
    const GomokuLessonPosition *position = gomoku_lesson_position_find(name);
    ck_assert_msg(position != NULL, "no position %s", name);
    GomokuChallenge challenge;
    gomoku_lesson_position_set_up(position, &challenge);
    return challenge;
}

/* In the attacker's moves, or 0. */
static int measure_chain(const GomokuBoard *board, GomokuColor attacker)
{
    static GomokuEngine *engine;
    if (engine == NULL)
        engine = gomoku_engine_new();
    GomokuGame game;
    GomokuLine proof;
    gomoku_game_init_from_board(&game, board, attacker);
    gomoku_engine_solve_fours(engine, &game, &generous, &proof);
    return (proof.length + 1) / 2;
}

static bool play(const GomokuGame *game, GomokuPoint point, GomokuGame *after)
{
    *after = *game;
    return gomoku_game_play(after, point, NULL);
}

typedef bool Claim(const GomokuGame *game, GomokuPoint point);

static bool wins_at_once(const GomokuGame *game, GomokuPoint point)
{
    GomokuGame after;
    return play(game, point, &after) && gomoku_game_get_winner(&after) == game->turn;
}

/* Leaves the opponent no win by fours, without putting it off by a four of one's own. */
static bool blocks(const GomokuGame *game, GomokuPoint point)
{
    GomokuGame after;
    return play(game, point, &after) && measure_chain(&after.board, after.turn) == 0 &&
           measure_chain(&after.board, game->turn) != 1;
}

static bool makes_three(const GomokuGame *game, GomokuPoint point)
{
    GomokuGame after;
    return play(game, point, &after) && measure_chain(&after.board, game->turn) == 2;
}

static bool blocks_with_three(const GomokuGame *game, GomokuPoint point)
{
    return blocks(game, point) && makes_three(game, point);
}

static bool makes_three_and_pair(const GomokuGame *game, GomokuPoint point)
{
    const GomokuPoint lone = gomoku_point_parse("j10");
    const int across = gomoku_point_column(point) - gomoku_point_column(lone);
    const int up = gomoku_point_row(point) - gomoku_point_row(lone);
    return makes_three(game, point) && (across == 0 || up == 0 || ABS(across) == ABS(up));
}

static bool is_forbidden(const GomokuGame *game, GomokuPoint point)
{
    return gomoku_game_get_ban(game, point) != GOMOKU_BAN_NONE;
}

/* Without this stone, Black no longer threatens an open four. */
static bool is_in_open_three(const GomokuGame *game, GomokuPoint point)
{
    GomokuBoard board = game->board;
    board.stones[point] = GOMOKU_EMPTY;
    return game->board.stones[point] == GOMOKU_BLACK && measure_chain(&board, GOMOKU_BLACK) != 2;
}

static bool mirrors_the_offer(const GomokuGame *game, GomokuPoint point)
{
    GomokuProcedure procedure = set_up("soosorv-mirror").procedure;
    GomokuGame after = *game;
    g_autoptr(GError) error = NULL;
    return !gomoku_procedure_act(&procedure, &after, point, &error) &&
           strstr(error->message, "symmetrical") != NULL;
}

static const struct {
    const char *name;
    Claim *claim;
} exact_answers[] = {
    {"five-across", wins_at_once},
    {"five-with-gap", wins_at_once},
    {"five-unmarked", wins_at_once},
    {"block-four", blocks},
    {"block-split-four", blocks},
    {"win-first", wins_at_once},
    {"block-three", blocks},
    {"block-split-three", blocks},
    {"which-three", is_in_open_three},
    {"six-freestyle", wins_at_once},
    {"six-exact", wins_at_once},
    {"six-renju-white", wins_at_once},
    {"ban-double-three", is_forbidden},
    {"ban-double-four", is_forbidden},
    {"ban-overline", is_forbidden},
    {"five-overrides", wins_at_once},
    {"helpful-block", blocks_with_three},
    {"helpful-block-unmarked", blocks_with_three},
    {"make-three", makes_three},
    {"two-lines", makes_three_and_pair},
    {"swap2-play-on", blocks},
    {"soosorv-mirror", mirrors_the_offer},
};

START_TEST(the_answers_are_exactly_the_points_that_do_the_task)
{
    const GomokuChallenge challenge = set_up(exact_answers[_i].name);
    for (int i = 0; i < GOMOKU_STANDARD_SIZE * GOMOKU_STANDARD_SIZE; i++) {
        const GomokuPoint point = gomoku_point_nth(i, GOMOKU_STANDARD_SIZE);
        if (exact_answers[_i].claim(&challenge.game, point) !=
            gomoku_challenge_has_answer(&challenge, point))
            ck_abort_msg("%s is wrong about %s", exact_answers[_i].name,
                         gomoku_point_name(point).text);
    }
}
END_TEST

START_TEST(the_chains_are_as_long_as_is_said)
{
    static const struct {
        const char *name;
        int length;
    } chains[] = {
        {"open-four", 2},    {"double-three", 0}, {"four-three", 3}, {"four-three-unmarked", 3},
        {"chain-guided", 4}, {"chain-alone", 4},  {"trap", 2},       {"build-trap", 3}};
    for (size_t i = 0; i < G_N_ELEMENTS(chains); i++) {
        const GomokuGame game = set_up(chains[i].name).game;
        const int length = measure_chain(&game.board, game.turn);
        ck_assert_msg(length == chains[i].length, "%s takes %d moves", chains[i].name, length);
    }

    GomokuGame guided = set_up("chain-guided").game;
    ck_assert(
        gomoku_game_play_text(&guided, gomoku_lesson_position_find("chain-guided")->line, NULL));
    ck_assert_int_eq(measure_chain(&guided.board, GOMOKU_BLACK), 1);

    GomokuGame threatened = set_up("stop-four-three").game;
    ck_assert_int_eq(measure_chain(&threatened.board, GOMOKU_BLACK), 3);
    ck_assert(blocks(&threatened, gomoku_point_parse("h8")));
}
END_TEST

START_TEST(the_traps_need_the_bans)
{
    GomokuBoard board = set_up(_i ? "build-trap" : "trap").game.board;
    ck_assert_int_eq(gomoku_board_find_ban(&board, gomoku_point_parse("h8"), GOMOKU_BLACK),
                     _i ? GOMOKU_BAN_NONE : GOMOKU_BAN_DOUBLE_THREE);
    board.rules.bans = GOMOKU_BAN_NONE;
    ck_assert_int_eq(measure_chain(&board, GOMOKU_WHITE), 0);
}
END_TEST

/* The ban on a point, once the stone on `removed` is gone. */
static GomokuBan find_ban_without(const char *name, const char *point, const char *removed)
{
    GomokuBoard board = set_up(name).game.board;
    board.stones[gomoku_point_parse(removed)] = GOMOKU_EMPTY;
    return gomoku_board_find_ban(&board, gomoku_point_parse(point), GOMOKU_BLACK);
}

START_TEST(the_bans_and_their_exceptions_have_the_reasons_given)
{
    ck_assert_int_eq(find_ban_without("ban-double-three", "h8", "a1"), GOMOKU_BAN_DOUBLE_THREE);
    ck_assert_int_eq(find_ban_without("ban-double-four", "i9", "a1"), GOMOKU_BAN_DOUBLE_FOUR);
    ck_assert_int_eq(find_ban_without("ban-overline", "g7", "a1"), GOMOKU_BAN_OVERLINE);
    ck_assert_int_eq(find_ban_without("five-overrides", "h8", "d8"), GOMOKU_BAN_DOUBLE_THREE);
    ck_assert_int_eq(find_ban_without("hemmed-three", "h8", "d8"), GOMOKU_BAN_DOUBLE_THREE);
    ck_assert_int_eq(find_ban_without("unfinishable-three", "h8", "g11"), GOMOKU_BAN_DOUBLE_THREE);

    GomokuGame stuck = set_up("unfinishable-three").game;
    ck_assert(gomoku_game_play_text(&stuck, "h8", NULL));
    ck_assert_int_eq(gomoku_board_find_ban(&stuck.board, gomoku_point_parse("g8"), GOMOKU_BLACK),
                     GOMOKU_BAN_DOUBLE_FOUR);
}
END_TEST

START_TEST(the_offer_to_keep_is_the_weakest_by_far)
{
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    const GomokuChallenge challenge = set_up("soosorv-select");
    const GomokuOffers offers = gomoku_procedure_get_offers(&challenge.procedure);
    ck_assert_int_eq(gomoku_challenge_get_player(&challenge), GOMOKU_WHITE);
    ck_assert_int_eq(offers.count, 3);
    for (int i = 0; i < offers.count; i++) {
        const int score =
            gomoku_coach_evaluate_move(engine, &challenge.game, offers.points[i], &generous).score;
        ck_assert(gomoku_challenge_has_answer(&challenge, offers.points[i]) ? score < -100
                                                                            : score > 100);
    }
}
END_TEST

START_TEST(the_procedure_governs_a_step_and_starts_again_with_it)
{
    const GomokuChallenge challenge = set_up("soosorv-offer");
    GomokuAttempt attempt;
    gomoku_attempt_start(&attempt, &challenge);
    gomoku_attempt_play(&attempt, gomoku_point_parse("g9"));
    ck_assert(!gomoku_attempt_check(&attempt, gomoku_point_parse("i9"), NULL));
    ck_assert(attempt.game.n_moves == 4 && gomoku_attempt_count_acts(&attempt) == 1);

    gomoku_attempt_show(&attempt);
    while (attempt.phase == GOMOKU_PHASE_PLAYING)
        gomoku_attempt_step(&attempt);
    const GomokuOffers shown = gomoku_procedure_get_offers(&attempt.procedure);
    ck_assert(shown.count == 3 && shown.points[0] == gomoku_point_parse("i9"));
}
END_TEST

static void check_step(GomokuEngine *engine, const GomokuLessonStep *step, int answer)
{
    const GomokuChallenge challenge = set_up(step->position);
    const GomokuBoard *board = &challenge.game.board;
    const int lead =
        gomoku_board_count(board, GOMOKU_BLACK) - gomoku_board_count(board, GOMOKU_WHITE);
    ck_assert_msg(lead == (challenge.game.turn == GOMOKU_WHITE), "%s is uneven", step->position);

    GomokuAttempt attempt;
    gomoku_attempt_start(&attempt, &challenge);
    for (int turn = 0; attempt.phase == GOMOKU_PHASE_ASKING; turn++) {
        GomokuPoint point = turn == 0 ? challenge.answers[answer] : attempt.plan.moves[0];
        if (challenge.goal == GOMOKU_GOAL_PLACE)
            point = challenge.answers[turn];
        ck_assert(gomoku_attempt_check(&attempt, point, NULL));
        gomoku_attempt_play(&attempt, point);
        if (attempt.phase == GOMOKU_PHASE_THINKING)
            gomoku_attempt_think(&attempt, engine, &(GomokuLimits){0});
        ck_assert_msg(attempt.ruling != GOMOKU_RULING_LIKELY_WINS, "%s is unproved",
                      step->position);
        while (attempt.phase == GOMOKU_PHASE_PLAYING)
            gomoku_attempt_step(&attempt);
    }
    ck_assert_msg(gomoku_attempt_is_solved(&attempt), "%s is not solved", step->position);
    ck_assert(step->praise != NULL || challenge.goal == GOMOKU_GOAL_LOOK);
}

START_TEST(every_answer_solves_its_step)
{
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    const GomokuLesson *lesson = gomoku_lesson_get(_i);
    ck_assert_int_ge(gomoku_lesson_count_steps(lesson), 2);
    for (int i = 0; i < gomoku_lesson_count_steps(lesson); i++) {
        const int n_answers = set_up(lesson->steps[i].position).n_answers;
        for (int answer = 0; answer < MAX(n_answers, 1); answer++)
            check_step(engine, &lesson->steps[i], answer);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_answer_solves_its_step, 0, GOMOKU_N_LESSONS);
    tcase_add_loop_test(tests, the_answers_are_exactly_the_points_that_do_the_task, 0,
                        G_N_ELEMENTS(exact_answers));
    tcase_add_test(tests, the_offer_to_keep_is_the_weakest_by_far);
    tcase_add_test(tests, the_procedure_governs_a_step_and_starts_again_with_it);
    tcase_add_test(tests, the_chains_are_as_long_as_is_said);
    tcase_add_loop_test(tests, the_traps_need_the_bans, 0, 2);
    tcase_add_test(tests, the_bans_and_their_exceptions_have_the_reasons_given);
}
