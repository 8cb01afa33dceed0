#include "rules/opening.h"
#include "support/support.h"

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
    GomokuGame game = game_from_moves("freestyle", "a1 a2");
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

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, pro_binds_the_first_and_third_stones_alone, 0, G_N_ELEMENTS(pros));
    tcase_add_loop_test(tests, decisions_and_stones_are_refused_out_of_their_step, 0, 2);
}
