#include "play/save.h"
#include "play/standing.h"
#include "support/support.h"

enum { DAY_SECONDS = 24 * 60 * 60 };

static GomokuState *finish_game(GomokuRung rung, GomokuColor color, GomokuPersonsOutcome outcome)
{
    const GomokuSetup setup = {.rules = rules_named("freestyle"),
                               .seats[1] = gomoku_seat_make_computer(rung, 1000),
                               .black_seat = color == GOMOKU_WHITE};
    const bool black_wins = (outcome == GOMOKU_WON) == (color == GOMOKU_BLACK);
    GomokuState *state = g_new(GomokuState, 1);
    gomoku_state_init(state, &setup);
    state->started = 0;
    gomoku_game_play(&state->game, gomoku_point_parse("h8"), NULL);
    if (outcome == GOMOKU_DRAWN)
        gomoku_game_declare(&state->game, GOMOKU_RESULT_DRAW, GOMOKU_ENDING_AGREEMENT);
    else
        gomoku_game_declare(&state->game, black_wins ? GOMOKU_RESULT_BLACK : GOMOKU_RESULT_WHITE,
                            GOMOKU_ENDING_RESIGNATION);
    return state;
}

static GomokuLadderGame to_game(const GomokuState *state)
{
    GomokuLadderGame game;
    ck_assert(gomoku_ladder_game_init(&game, state));
    return game;
}

static GomokuLadderGame make_game(GomokuRung rung, GomokuColor color, GomokuPersonsOutcome outcome)
{
    g_autofree GomokuState *state = finish_game(rung, color, outcome);
    const GomokuLadderGame game = to_game(state);
    ck_assert_int_eq(game.outcome, outcome);
    return game;
}

/* A letter for each game, as Black: Won, Drawn or Lost, in lower case with a hint. */
static GomokuStanding play(GomokuStanding standing, GomokuRung rung, const char *results)
{
    static const char letters[] = "LDW";
    for (const char *letter = results; *letter != '\0'; letter++) {
        GomokuLadderGame game = make_game(
            rung, GOMOKU_BLACK, (int)(strchr(letters, g_ascii_toupper(*letter)) - letters));
        game.had_help = g_ascii_islower(*letter);
        gomoku_standing_add(&standing, &game);
    }
    return standing;
}

static double rate_after(GomokuStanding standing, GomokuLadderGame game)
{
    gomoku_standing_add(&standing, &game);
    return standing.rating.value;
}

START_TEST(glicko_gives_the_figures_worked_out_by_hand)
{
    /* 1 / (1/200² + q²/4) is 173.3², and q × 173.3² / 2 is 86.5. */
    const GomokuRating rating = gomoku_glicko_update((GomokuRating){1500, 200}, 1500, 1);
    ck_assert_double_eq_tol(rating.value, 1586.5, 0.1);
    ck_assert_double_eq_tol(rating.deviation, 173.3, 0.1);
    ck_assert_double_eq_tol(gomoku_glicko_expect(400), 10.0 / 11, 1e-9);
    ck_assert_double_eq(gomoku_glicko_age(rating, 1e6).deviation, 350);
}
END_TEST

START_TEST(only_finished_games_against_the_computer_from_the_start_count)
{
    g_autofree GomokuState *state = finish_game(GOMOKU_RUNG_HARD, GOMOKU_BLACK, GOMOKU_WON);
    GomokuLadderGame game = to_game(state);
    ck_assert(!game.had_help);
    state->n_hints = 1;
    ck_assert(to_game(state).had_help);
    state->n_hints = 0;
    state->n_undos = 1;
    ck_assert(to_game(state).had_help);

    state->from_position = true;
    ck_assert(!gomoku_ladder_game_init(&game, state));
    state->from_position = false;
    state->setup.seats[1].kind = GOMOKU_SEAT_PERSON;
    ck_assert(!gomoku_ladder_game_init(&game, state));
    state->setup.seats[1].kind = GOMOKU_SEAT_COMPUTER;
    gomoku_game_reopen(&state->game);
    ck_assert(!gomoku_ladder_game_init(&game, state));

    const GomokuStanding helped = play(gomoku_standing_make(), GOMOKU_RUNG_HARD, "wwl");
    ck_assert_int_eq(helped.n_rated, 0);
    ck_assert_int_eq(gomoku_standing_get_rung(&helped), GOMOKU_RUNG_EASY);
    ck_assert_int_eq(helped.records[GOMOKU_RUNG_HARD].with_help[GOMOKU_WON], 2);
}
END_TEST

START_TEST(colours_masters_time_and_breaks_are_allowed_for)
{
    const GomokuStanding standing = play(gomoku_standing_make(), GOMOKU_RUNG_HARD, "WLWLWLDWL");
    for (GomokuPersonsOutcome outcome = GOMOKU_LOST; outcome <= GOMOKU_WON; outcome++)
        ck_assert_double_gt(
            rate_after(standing, make_game(GOMOKU_RUNG_HARD, GOMOKU_WHITE, outcome)),
            rate_after(standing, make_game(GOMOKU_RUNG_HARD, GOMOKU_BLACK, outcome)));

    const GomokuLadderGame today = make_game(GOMOKU_RUNG_HARD, GOMOKU_BLACK, GOMOKU_WON);
    GomokuLadderGame next_year = today;
    next_year.started += (gint64)365 * DAY_SECONDS;
    ck_assert_double_gt(rate_after(standing, next_year), rate_after(standing, today) + 20);

    g_autofree GomokuState *state = finish_game(GOMOKU_RUNG_MASTER, GOMOKU_BLACK, GOMOKU_WON);
    state->setup.opening = GOMOKU_OPENING_SWAP2;
    ck_assert_double_eq(to_game(state).opponent, gomoku_rung_get_rating(GOMOKU_RUNG_MASTER));
    state->setup.seats[1].thinking_ms = 10000;
    ck_assert_double_gt(to_game(state).opponent, gomoku_rung_get_rating(GOMOKU_RUNG_MASTER) + 100);
}
END_TEST

START_TEST(neither_easy_wins_nor_hopeless_losses_mislead_it)
{
    const GomokuStanding fresh = gomoku_standing_make();
    const GomokuStanding three_wins = play(fresh, GOMOKU_RUNG_EASY, "WWW");
    ck_assert_int_eq(gomoku_standing_get_rung(&three_wins), GOMOKU_RUNG_NORMAL);
    const GomokuStanding curious = play(three_wins, GOMOKU_RUNG_MASTER, "LLL");
    ck_assert_int_eq(gomoku_standing_get_rating(&curious), gomoku_standing_get_rating(&three_wins));
    ck_assert(!curious.is_placed);
    const GomokuStanding slipped = play(three_wins, GOMOKU_RUNG_EASY, "L");
    ck_assert_double_ge(slipped.rating.value, three_wins.rating.value - 200);
    const GomokuStanding child = play(fresh, GOMOKU_RUNG_EASY, "LLLLLLLLLLLLLLLLLLLL");
    ck_assert_int_eq(gomoku_standing_get_rating(&child), 100);
}
END_TEST

static const struct {
    GomokuRung rung;
    const char *results;
    int step;
    bool is_first_win;
} offers[] = {
    {GOMOKU_RUNG_HARD, "LW", 1, true},   {GOMOKU_RUNG_HARD, "WW", 1, false},
    {GOMOKU_RUNG_HARD, "w", 0, false},   {GOMOKU_RUNG_HARD, "ww", 1, false},
    {GOMOKU_RUNG_HARD, "wW", 1, true},   {GOMOKU_RUNG_HARD, "WL", 0, false},
    {GOMOKU_RUNG_HARD, "Ll", -1, false}, {GOMOKU_RUNG_HARD, "DD", 0, false},
    {GOMOKU_RUNG_EASY, "LL", 0, false},  {GOMOKU_RUNG_MASTER, "W", 0, true},
};

START_TEST(wins_and_losses_bring_an_offer)
{
    const GomokuStanding standing =
        play(gomoku_standing_make(), offers[_i].rung, offers[_i].results);
    ck_assert_int_eq(gomoku_standing_suggest(&standing),
                     offers[_i].step != 0 ? (int)offers[_i].rung + offers[_i].step : 0);
    ck_assert(gomoku_standing_has_first_win(&standing) == offers[_i].is_first_win);
}
END_TEST

/* Simulated newcomers play My Level, always as Black or with each colour in turn. Chance alone
 * puts some further off: 15 even games tell a rating only to within about 90 points. */
START_TEST(fifteen_games_find_a_players_rung)
{
    enum { N_PLAYERS = 500, N_GAMES = 15 };
    g_autoptr(GRand) rng = g_rand_new_with_seed(1);
    GomokuLadderGame games[GOMOKU_RUNG_MASTER + 1][2];
    for (GomokuRung rung = GOMOKU_RUNG_EASY; rung <= GOMOKU_RUNG_MASTER; rung++) {
        games[rung][GOMOKU_BLACK] = make_game(rung, GOMOKU_BLACK, GOMOKU_WON);
        games[rung][GOMOKU_WHITE] = make_game(rung, GOMOKU_WHITE, GOMOKU_WON);
    }
    int n_all_near = 0;
    for (int own = GOMOKU_RUNG_EASY; own <= GOMOKU_RUNG_MASTER; own++) {
        int n_near = 0;
        for (int player = 0; player < N_PLAYERS; player++) {
            GomokuStanding standing = gomoku_standing_make();
            for (int i = 0; i < N_GAMES; i++) {
                GomokuLadderGame game = games[gomoku_standing_get_rung(&standing)][_i * i % 2];
                const double chance =
                    gomoku_glicko_expect(gomoku_rung_get_rating(own) - game.opponent);
                game.outcome = g_rand_double(rng) < chance ? GOMOKU_WON : GOMOKU_LOST;
                gomoku_standing_add(&standing, &game);
            }
            n_near += ABS((int)gomoku_standing_get_rung(&standing) - own) <= 1;
        }
        g_print("# %s, rung %d: %d%% are near\n", _i == 0 ? "as Black" : "in turn", own,
                100 * n_near / N_PLAYERS);
        ck_assert_msg(n_near >= N_PLAYERS * 2 / 3, "rung %d: only %d are near", own, n_near);
        n_all_near += n_near;
    }
    ck_assert_int_ge(n_all_near, GOMOKU_RUNG_MASTER * N_PLAYERS * 85 / 100);
}
END_TEST

START_TEST(a_saved_game_keeps_its_rung_by_strength)
{
    for (GomokuRung rung = GOMOKU_RUNG_EASY; rung <= GOMOKU_RUNG_MASTER; rung++) {
        g_autofree GomokuState *state = finish_game(rung, GOMOKU_BLACK, GOMOKU_WON);
        state->setup.seats[1].is_my_level = rung % 2;
        char *text = gomoku_save_write(state);
        g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
        g_autofree GomokuState *read = gomoku_save_read(bytes, NULL);
        ck_assert_int_eq(read->setup.seats[1].rung, rung);
        ck_assert_int_eq(read->setup.seats[1].is_my_level, rung % 2);
    }

    /* Its rating is not quite that of any rung now. */
    g_autofree char *path = data_path("saves/between-levels.sgf");
    char *text = read_file(path, NULL);
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
    g_autofree GomokuState *sample = gomoku_save_read(bytes, NULL);
    ck_assert_int_eq(sample->setup.seats[1].rung, GOMOKU_RUNG_HARD + 1);
    ck_assert(sample->setup.seats[1].is_my_level);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, glicko_gives_the_figures_worked_out_by_hand);
    tcase_add_test(tests, only_finished_games_against_the_computer_from_the_start_count);
    tcase_add_test(tests, colours_masters_time_and_breaks_are_allowed_for);
    tcase_add_test(tests, neither_easy_wins_nor_hopeless_losses_mislead_it);
    tcase_add_loop_test(tests, wins_and_losses_bring_an_offer, 0, G_N_ELEMENTS(offers));
    tcase_add_loop_test(tests, fifteen_games_find_a_players_rung, 0, 2);
    tcase_add_test(tests, a_saved_game_keeps_its_rung_by_strength);
}
