#include "rules/opening.h"
#include "support/sessions.h"

static bool act(GomokuProcedure *procedure, GomokuGame *game, const char *point)
{
    return gomoku_procedure_act(procedure, game, gomoku_point_parse(point), NULL);
}

static int count_closed(const GomokuProcedure *procedure, const GomokuGame *game)
{
    const int size = game->board.rules.size;
    int count = 0;
    for (int i = 0; i < size * size; i++)
        count += gomoku_procedure_closes(procedure, game, gomoku_point_nth(i, size));
    return count;
}

static const struct {
    GomokuOpening opening;
    const char *rules, *centre, *inside, *outside;
    int n_closed;
} pros[] = {
    {GOMOKU_OPENING_PRO, "freestyle", "h8", "j10", "k8", 25},
    {GOMOKU_OPENING_LONG_PRO, "renju", "h8", "e5", "h4", 49},
    {GOMOKU_OPENING_PRO, "large", "j10", "h12", "g10", 25},
};

START_TEST(pro_binds_the_first_and_third_stones_alone)
{
    GomokuProcedure procedure = {.opening = pros[_i].opening};
    GomokuGame game = game_from_moves(pros[_i].rules, "");
    ck_assert(!act(&procedure, &game, "i9") && !act(&procedure, &game, "pass"));
    ck_assert(act(&procedure, &game, pros[_i].centre));
    ck_assert_int_eq(count_closed(&procedure, &game), 0);
    ck_assert(act(&procedure, &game, "i9"));
    ck_assert_int_eq(count_closed(&procedure, &game), pros[_i].n_closed);
    ck_assert(!act(&procedure, &game, pros[_i].inside));
    ck_assert(act(&procedure, &game, pros[_i].outside));
    ck_assert(act(&procedure, &game, "a1") && act(&procedure, &game, pros[_i].inside));
}
END_TEST

START_TEST(decisions_and_stones_are_refused_out_of_their_step)
{
    const bool is_swap2 = _i;
    GomokuProcedure procedure = {.opening = is_swap2 ? GOMOKU_OPENING_SWAP2 : GOMOKU_OPENING_SWAP};
    GomokuGame game = game_from_moves("freestyle", "");
    ck_assert(act(&procedure, &game, "a1") && act(&procedure, &game, "a2"));
    ck_assert(!gomoku_procedure_act(&procedure, &game, GOMOKU_TAKE_BLACK, NULL));
    ck_assert(act(&procedure, &game, "a3") && !act(&procedure, &game, "a4"));
    ck_assert(gomoku_procedure_act(&procedure, &game, GOMOKU_ADD_TWO, NULL) == is_swap2);
    if (is_swap2) {
        ck_assert(!gomoku_procedure_act(&procedure, &game, GOMOKU_TAKE_BLACK, NULL));
        ck_assert(act(&procedure, &game, "a4") && act(&procedure, &game, "a5"));
        ck_assert(!act(&procedure, &game, "a6"));
        ck_assert(!gomoku_procedure_act(&procedure, &game, GOMOKU_ADD_TWO, NULL));
    }
    ck_assert(gomoku_procedure_act(&procedure, &game, GOMOKU_TAKE_WHITE, NULL));
    ck_assert(!gomoku_procedure_act(&procedure, &game, GOMOKU_TAKE_BLACK, NULL));
    ck_assert_int_eq(game.turn, GOMOKU_WHITE);
}
END_TEST

typedef struct {
    GomokuProcedure procedure;
    GomokuGame game;
} Start;

static Start start_with(GomokuOpening opening, const char *acts)
{
    Start start = {{.opening = opening}, game_from_moves("renju", "")};
    g_auto(GStrv) words = g_strsplit(acts, " ", -1);
    for (int i = 0; words[i] != NULL; i++)
        ck_assert_msg(
            gomoku_procedure_act(&start.procedure, &start.game, parse_act(words[i]), NULL),
            "%s was refused", words[i]);
    return start;
}

static void assert_same(const Start *a, const Start *b)
{
    ck_assert_ptr_eq(gomoku_procedure_get_step(&a->procedure),
                     gomoku_procedure_get_step(&b->procedure));
    ck_assert_int_eq(a->procedure.n_acts, b->procedure.n_acts);
    ck_assert(gomoku_procedure_has_swapped(&a->procedure) ==
              gomoku_procedure_has_swapped(&b->procedure));
    ck_assert(a->game.n_moves == b->game.n_moves && a->game.turn == b->game.turn);
    ck_assert_mem_eq(a->game.board.stones, b->game.board.stones, sizeof a->game.board.stones);
}

/* Each word is the colour that acts, and the act. "?" is a swap, which is tried both ways. */
static const struct {
    GomokuOpening opening;
    const char *acts;
    const char *moves;
} paths[] = {
    {GOMOKU_OPENING_RIF, "Bh8 Bh9 Bj10 W? Wa1 Bg7 Bo15 Wo15", "h8 h9 j10 a1 o15"},
    {GOMOKU_OPENING_YAMAGUCHI, "Bh8 Bi9 Bf6 B1 W? Wg8 Bg7 Wg7", "h8 i9 f6 g8 g7"},
    {GOMOKU_OPENING_YAMAGUCHI,
     "Bh8 Bi9 Bf6 B20 W? Wg8 Ba1 Ba2 Ba3 Ba4 Ba5 Ba6 Ba7 Ba8 Ba9 Ba10 Bb1 Bb2 Bb3 Bb4 Bb5 Bb6 Bb7 "
     "Bb8 Bb9 Bb10 Wa4",
     "h8 i9 f6 g8 a4"},
    {GOMOKU_OPENING_SOOSORV_8, "Bh8 Bh9 Bi9 W? Wg7 W1 B? Bi8 Wi8", "h8 h9 i9 g7 i8"},
    {GOMOKU_OPENING_SOOSORV_8, "Bh8 Bh9 Bi9 W? Wg7 W8 B? Ba1 Ba2 Ba3 Ba4 Ba5 Ba6 Ba7 Ba8 Wa1",
     "h8 h9 i9 g7 a1"},
    {GOMOKU_OPENING_TARAGUCHI_10, "Bh8 W? Wi9 B? Bj6 W? Wk11 B? Bd4 W?", "h8 i9 j6 k11 d4"},
    {GOMOKU_OPENING_TARAGUCHI_10,
     "Bh8 W? Wi9 B? Bj6 W? Wk11 Bten Ba1 Ba2 Ba3 Ba4 Ba5 Ba6 Ba7 Ba8 Ba9 Ba10 Wa10",
     "h8 i9 j6 k11 a10"},
};

enum { MAX_SWAPS = 5 };

/* Each bit of `swaps` says whether one of the path's swaps is taken. */
static void walk_path(int path, unsigned swaps)
{
    g_autofree char *text = g_strconcat(paths[path].acts, " Wn2 Bpass", NULL);
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    g_autofree Start *before = g_new(Start, g_strv_length(words));
    GomokuAct acts[GOMOKU_MAX_OPENING_ACTS + 2];
    Start now = start_with(paths[path].opening, "");
    bool opener_is_black = true;
    int n = 0;
    for (; words[n] != NULL; n++) {
        const bool by_black = words[n][0] == 'B';
        ck_assert(gomoku_procedure_is_openers_turn(&now.procedure, &now.game) ==
                  (by_black == opener_is_black));
        acts[n] = parse_act(words[n] + 1);
        if (words[n][1] == '?') {
            ck_assert(!gomoku_procedure_has_settled_colors(&now.procedure));
            acts[n] = by_black != (swaps & 1) ? GOMOKU_TAKE_BLACK : GOMOKU_TAKE_WHITE;
            opener_is_black ^= swaps & 1;
            swaps >>= 1;
        }
        before[n] = now;
        ck_assert_msg(gomoku_procedure_act(&now.procedure, &now.game, acts[n], NULL), "%s",
                      words[n]);
        ck_assert(gomoku_procedure_has_swapped(&now.procedure) != opener_is_black);
        ck_assert_int_eq(gomoku_procedure_count_stones(&now.procedure), 5);
    }
    g_autofree char *moves = format_moves(&now.game);
    g_autofree char *expected = g_strconcat(paths[path].moves, " n2 pass", NULL);
    ck_assert_str_eq(moves, expected);
    ck_assert_int_eq(gomoku_board_count_stones(&now.game.board), 6);
    ck_assert(gomoku_procedure_has_settled_colors(&now.procedure));

    while (n-- > 0) {
        ck_assert_int_eq(gomoku_procedure_undo(&now.procedure, &now.game), acts[n]);
        assert_same(&now, &before[n]);
    }
    ck_assert_int_eq(gomoku_procedure_undo(&now.procedure, &now.game), GOMOKU_NO_POINT);
}

START_TEST(every_path_through_renjus_procedures_plays_and_undoes)
{
    for (unsigned swaps = 0; swaps < 1U << MAX_SWAPS; swaps++)
        walk_path(_i, swaps);
}
END_TEST

static const struct {
    GomokuOpening opening;
    const char *acts;
    const char *refused;
    const char *reason;
    const char *accepted;
} refusals[] = {
    {GOMOKU_OPENING_RIF, "", "h9", "in the centre", "h8"},
    {GOMOKU_OPENING_RIF, "h8", "h10", "3×3", "g7"},
    {GOMOKU_OPENING_RIF, "h8 h9", "k8", "5×5", "f10"},
    {GOMOKU_OPENING_RIF, "h8 h9 h10", "two", "not open", "black"},
    {GOMOKU_OPENING_RIF, "h8 h9 h10", "ten", "not open", "white"},
    {GOMOKU_OPENING_RIF, "h8 h9 h10 white h7", "h9", "has a stone", "g8"},
    {GOMOKU_OPENING_RIF, "h8 h9 h10 white h7", "pass", "pass", "g8"},
    {GOMOKU_OPENING_RIF, "h8 h9 h10 white h7", "p1", "off the", "o1"},
    {GOMOKU_OPENING_RIF, "h8 h9 h10 white h7 g8", "g8", "G8 is already", "g9"},
    {GOMOKU_OPENING_RIF, "h8 h9 h10 white h7 g8", "i8", "symmetrical to G8", "i9"},
    {GOMOKU_OPENING_RIF, "h8 i9 j10 white g7 h9", "i8", "symmetrical to H9", "g8"},
    /* With stone 4 off the axis, G8 and I8 differ. */
    {GOMOKU_OPENING_RIF, "h8 h9 h10 white g7 g8", "black", "not open", "i8"},
    {GOMOKU_OPENING_RIF, "h8 h9 h7 white h12 g9", "i9", "symmetrical to G9", "g7"},
    {GOMOKU_OPENING_RIF, "h8 h9 h10 white h7 g8 g9", "i8", "one of the offered", "g8"},
    {GOMOKU_OPENING_YAMAGUCHI, "h8 h9 i9", "21", "from 1 to 20", "20"},
    {GOMOKU_OPENING_YAMAGUCHI, "h8 h9 i9", "black", "from 1 to 20", "1"},
    {GOMOKU_OPENING_YAMAGUCHI, "h8 h9 i9 2", "3", "not open", "black"},
    {GOMOKU_OPENING_SOOSORV_8, "h8 h9 i9 black g7", "9", "from 1 to 8", "8"},
    {GOMOKU_OPENING_SOOSORV_8, "h8 h9 i9 black g7", "0", "from 1 to 8", "1"},
    {GOMOKU_OPENING_SOOSORV_8, "h8 h9 i9 black g7", "a1", "from 1 to 8", "1"},
    {GOMOKU_OPENING_SOOSORV_8, "h8 h9 i9 black g7 2", "a1", "choice first", "white"},
    {GOMOKU_OPENING_TARAGUCHI_10, "h8", "ten", "not open", "black"},
    {GOMOKU_OPENING_TARAGUCHI_10, "h8 white", "j8", "3×3", "i8"},
    {GOMOKU_OPENING_TARAGUCHI_10, "h8 white i9 black", "h5", "5×5", "h6"},
    {GOMOKU_OPENING_TARAGUCHI_10, "h8 white i9 black j6 white", "l8", "7×7", "k8"},
    {GOMOKU_OPENING_TARAGUCHI_10, "h8 white i9 black j6 white k8 black", "c8", "9×9", "d8"},
    {GOMOKU_OPENING_TARAGUCHI_10, "h8 white i9 black j6 white k8 ten", "white", "not open", "c8"},
};

START_TEST(a_refused_act_gives_its_reason_and_changes_nothing)
{
    const Start before = start_with(refusals[_i].opening, refusals[_i].acts);
    Start now = before;
    g_autoptr(GError) error = NULL;
    ck_assert(
        !gomoku_procedure_act(&now.procedure, &now.game, parse_act(refusals[_i].refused), &error));
    assert_contains(error->message, refusals[_i].reason);
    assert_same(&now, &before);
    ck_assert(
        gomoku_procedure_act(&now.procedure, &now.game, parse_act(refusals[_i].accepted), NULL));
}
END_TEST

START_TEST(each_has_a_name_its_rules_and_its_count_of_stones)
{
    static const int n_stones[GOMOKU_N_OPENINGS] = {0, 5, 3, 3, 3, 5, 5, 5, 5};
    static const int most_offers[GOMOKU_N_OPENINGS] = {0, 0, 0, 0, 0, 2, 20, 8, 10};
    GomokuOpening parsed = GOMOKU_N_OPENINGS;
    ck_assert(gomoku_opening_parse(gomoku_opening_get_name(_i), &parsed));
    ck_assert_int_eq(parsed, _i);
    ck_assert_int_eq(gomoku_opening_count_stones(_i), n_stones[_i]);
    ck_assert_int_eq(gomoku_procedure_count_most_offers(&(GomokuProcedure){.opening = _i}),
                     most_offers[_i]);

    GomokuRules rules = rules_named("renju");
    ck_assert(gomoku_opening_fits(_i, &rules));
    rules.size = GOMOKU_LARGE_SIZE;
    ck_assert(gomoku_opening_fits(_i, &rules) == (most_offers[_i] == 0));
    rules = rules_named("renju+both");
    ck_assert(gomoku_opening_fits(_i, &rules) == (most_offers[_i] == 0));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, pro_binds_the_first_and_third_stones_alone, 0, G_N_ELEMENTS(pros));
    tcase_add_loop_test(tests, decisions_and_stones_are_refused_out_of_their_step, 0, 2);
    tcase_add_loop_test(tests, every_path_through_renjus_procedures_plays_and_undoes, 0,
                        G_N_ELEMENTS(paths));
    tcase_add_loop_test(tests, a_refused_act_gives_its_reason_and_changes_nothing, 0,
                        G_N_ELEMENTS(refusals));
    tcase_add_loop_test(tests, each_has_a_name_its_rules_and_its_count_of_stones, 0,
                        GOMOKU_N_OPENINGS);
}
