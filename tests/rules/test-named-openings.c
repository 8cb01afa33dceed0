#include "rules/named-openings.h"
#include "support/support.h"

static const char *find_code(const char *rules, const char *moves)
{
    const GomokuGame game = game_from_moves(rules, moves);
    const GomokuNamedOpening *opening = gomoku_named_opening_find(&game);
    return opening != NULL ? opening->code : "none";
}

START_TEST(every_start_inside_the_squares_has_a_name_and_no_other)
{
    const int size = GOMOKU_STANDARD_SIZE;
    const GomokuPoint centre = gomoku_point_parse("h8");
    int n_found[GOMOKU_N_NAMED_OPENINGS] = {0};
    for (int i = 0; i < size * size; i++) {
        for (int j = 0; j < size * size; j++) {
            const GomokuPoint moves[] = {centre, gomoku_point_nth(i, size),
                                         gomoku_point_nth(j, size)};
            const int second = MAX(ABS(i % size - size / 2), ABS(i / size - size / 2));
            const int third = MAX(ABS(j % size - size / 2), ABS(j / size - size / 2));
            const GomokuNamedOpening *opening = gomoku_named_opening_match(moves);
            if ((opening != NULL) != (second == 1 && third >= 1 && third <= 2 && i != j))
                ck_abort_msg("Wrong for points %d and %d", i, j);
            if (opening != NULL)
                n_found[gomoku_named_opening_get_index(opening)]++;
        }
    }
    /* An opening that lies on one line is its own mirror image. */
    for (int i = 0; i < GOMOKU_N_NAMED_OPENINGS; i++) {
        const char *const straight[] = {"D1", "D8", "D11", "I1", "I11", "I13", NULL};
        ck_assert_int_eq(n_found[i],
                         g_strv_contains(straight, gomoku_named_opening_get(i)->code) ? 4 : 8);
    }
}
END_TEST

START_TEST(a_game_keeps_its_name_in_every_orientation)
{
    for (int i = 0; i < GOMOKU_N_NAMED_OPENINGS * GOMOKU_N_SYMMETRIES; i++) {
        const GomokuNamedOpening *opening = gomoku_named_opening_get(i / GOMOKU_N_SYMMETRIES);
        GomokuGame game;
        gomoku_named_opening_play(opening, &game);
        ck_assert(gomoku_game_play_text(&game, "a2 pass", NULL));
        gomoku_game_transform(&game, i % GOMOKU_N_SYMMETRIES);
        ck_assert_ptr_eq(gomoku_named_opening_find(&game), opening);
    }
    ck_assert_str_eq(find_code("renju", "h8 h9 i9"), "D4");
    ck_assert_str_eq(find_code("renju", "h8 g7 g9"), "I7");
    ck_assert_str_eq(find_code("renju", "h8 g9 j6"), "I13");
}
END_TEST

START_TEST(only_renju_from_an_empty_board_is_named)
{
    ck_assert_str_eq(find_code("freestyle", "h8 h9 i9"), "none");
    ck_assert_str_eq(find_code("renju", "h8 h9"), "none");
    ck_assert_str_eq(find_code("renju", "g8 g9 h9"), "none");
    ck_assert_str_eq(find_code("renju", "h8 pass i9"), "none");

    const GomokuRules renju = rules_named("renju");
    GomokuGame set_up = game_from_stones(&renju, "a1", "a2", GOMOKU_BLACK);
    GomokuGame white_first = game_from_stones(&renju, "", "", GOMOKU_WHITE);
    ck_assert(gomoku_game_play_text(&set_up, "h8 h9 i9", NULL));
    ck_assert(gomoku_game_play_text(&white_first, "h8 h9 i9", NULL));
    ck_assert_ptr_null(gomoku_named_opening_find(&set_up));
    ck_assert_ptr_null(gomoku_named_opening_find(&white_first));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_start_inside_the_squares_has_a_name_and_no_other);
    tcase_add_test(tests, a_game_keeps_its_name_in_every_orientation);
    tcase_add_test(tests, only_renju_from_an_empty_board_is_named);
}
