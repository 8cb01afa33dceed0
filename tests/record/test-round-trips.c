/* Seeded random records, written and read again. The loop's index is the seed. */
#include "record/records.h"

enum { N_SEEDS = 60, N_NODES = 40 };

static GomokuPoint pick_point(GRand *rand, int size)
{
    return gomoku_point_nth(g_rand_int_range(rand, 0, size * size), size);
}

static GomokuRules pick_rules(GRand *rand)
{
    const int mix = g_rand_int_range(rand, 0, N_MIXES);
    return rules_mix(mix, g_rand_int_range(rand, GOMOKU_MIN_SIZE, GOMOKU_MAX_SIZE + 1));
}

static char *make_text(GRand *rand)
{
    static const char *const pieces[] = {"]",     "\\",  "[",  "(;",           ")",  "오목",
                                         "五",    "<b>", "%s", "8,8",          "-1", "\"",
                                         "a.zip", "?",   "h8", "Piskvorky 9x9"};
    GString *text = g_string_new(NULL);
    for (int n = g_rand_int_range(rand, 1, 4); n > 0; n--)
        g_string_append(text, pieces[g_rand_int_range(rand, 0, G_N_ELEMENTS(pieces))]);
    return g_string_free(text, FALSE);
}

static void play_randomly(GomokuGame *game, GRand *rand, bool may_pass)
{
    for (int n = g_rand_int_range(rand, 1, 300); n > 0; n--) {
        const bool passes = may_pass && g_rand_int_range(rand, 0, 20) == 0;
        gomoku_game_replay(game, passes ? GOMOKU_PASS : pick_point(rand, game->board.rules.size),
                           NULL);
    }
}

static GomokuRecord *write_and_read(const GomokuRecord *record, GomokuFormat format)
{
    g_autofree char *text = gomoku_formats_write(record, format);
    GomokuRecord *read = read_record(text, strlen(text));
    ck_assert_int_eq(read->format, format);
    return read;
}

static void assert_holds_game(const GomokuRecord *record, const GomokuGame *expected)
{
    GomokuGame game;
    gomoku_record_play_to_end(record, record->root, &game, NULL);
    g_autofree char *moves = format_moves(&game);
    g_autofree char *expected_moves = format_moves(expected);
    ck_assert_str_eq(moves, expected_moves);
    ck_assert(gomoku_rules_equal(&game.board.rules, &expected->board.rules));
    ck_assert_mem_eq(game.board.stones, expected->board.stones, sizeof game.board.stones);
    ck_assert_int_eq(game.turn, expected->turn);
    ck_assert_int_eq(game.result, expected->result);
}

static void assert_same_branch(const GomokuNode *a, const GomokuNode *b)
{
    const GomokuProperty *p = a->first_property;
    const GomokuProperty *q = b->first_property;
    for (; p != NULL && q != NULL; p = p->next, q = q->next) {
        ck_assert_str_eq(p->name, q->name);
        ck_assert_str_eq(p->value, q->value);
    }
    for (a = a->first_child, b = b->first_child; a != NULL && b != NULL;
         a = a->next_sibling, b = b->next_sibling)
        assert_same_branch(a, b);
    ck_assert(p == NULL && q == NULL && a == NULL && b == NULL);
}

static GomokuNode *pick_node(const GomokuRecord *record, GRand *rand)
{
    GomokuNode *node = record->root;
    for (int n = g_rand_int_range(rand, 0, N_NODES); n > 0 && gomoku_node_walk(node) != NULL; n--)
        node = gomoku_node_walk(node);
    return node;
}

START_TEST(sgf_keeps_set_up_variations_comments_and_unknown_properties)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(_i);
    const GomokuRules rules = pick_rules(rand);
    GomokuBoard board;
    gomoku_board_init(&board, &rules);
    for (int n = _i % 8; n > 0; n--)
        board.stones[pick_point(rand, rules.size)] =
            g_rand_boolean(rand) ? GOMOKU_BLACK : GOMOKU_WHITE;
    GomokuGame game;
    gomoku_game_init_from_board(&game, &board, _i % 3 == 0 ? GOMOKU_WHITE : GOMOKU_BLACK);
    play_randomly(&game, rand, true);
    g_autoptr(GomokuRecord) record = gomoku_record_new_from_game(&game);
    g_autoptr(GomokuRecord) plain = write_and_read(record, GOMOKU_FORMAT_SGF);
    assert_holds_game(plain, &game);

    for (int i = 0; i < N_NODES; i++) {
        GomokuNode *parent = pick_node(record, rand);
        GomokuNode *node =
            gomoku_record_add_move(record, parent, i % 2, pick_point(rand, rules.size));
        g_autofree char *text = make_text(rand);
        g_autofree char *lines = g_strconcat(text, "\n ", text, NULL);
        gomoku_record_set_comment(record, parent, lines);
        gomoku_record_add_property(record, node, i % 2 == 0 ? "ZZ" : "5A", text);
    }
    g_autoptr(GomokuRecord) rich = write_and_read(record, GOMOKU_FORMAT_SGF);
    assert_same_branch(record->root, rich->root);
}
END_TEST

START_TEST(psq_keeps_the_moves_size_rules_and_names)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(_i);
    const GomokuRules rules = pick_rules(rand);
    g_autoptr(GomokuGame) game = gomoku_game_new(&rules);
    play_randomly(game, rand, false);
    g_autoptr(GomokuRecord) record = gomoku_record_new_from_game(game);
    g_autofree char *black = _i % 5 != 0 ? make_text(rand) : NULL;
    g_autofree char *white = _i % 7 != 0 ? make_text(rand) : NULL;
    gomoku_record_set_property(record, record->root, "PB", black);
    gomoku_record_set_property(record, record->root, "PW", white);

    ck_assert_uint_eq(gomoku_formats_get_losses(record, GOMOKU_FORMAT_PSQ), GOMOKU_LOSS_NONE);
    g_autoptr(GomokuRecord) read = write_and_read(record, GOMOKU_FORMAT_PSQ);
    assert_holds_game(read, game);
    ck_assert_pstr_eq(gomoku_node_get(read->root, "PB"), black);
    ck_assert_pstr_eq(gomoku_node_get(read->root, "PW"), white);
}
END_TEST

START_TEST(move_text_reads_back_as_the_same_game)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(_i);
    const GomokuRules rules = _i % 3 == 0 ? rules_named("freestyle") : pick_rules(rand);
    g_autoptr(GomokuGame) game = gomoku_game_new(&rules);
    if (_i > 2)
        play_randomly(game, rand, true);
    GomokuGame ended = *game;
    if (_i % 2 == 0 && game->result == GOMOKU_RESULT_NONE)
        gomoku_game_declare(&ended, GOMOKU_RESULT_WHITE, GOMOKU_ENDING_RESIGNATION);
    g_autoptr(GomokuRecord) record = gomoku_record_new_from_game(&ended);
    ck_assert_uint_eq(gomoku_formats_get_losses(record, GOMOKU_FORMAT_MOVES), GOMOKU_LOSS_NONE);
    g_autoptr(GomokuRecord) read = write_and_read(record, GOMOKU_FORMAT_MOVES);
    g_auto(GomokuDetails) details = gomoku_record_dup_details(read);
    assert_holds_game(read, game);
    ck_assert_int_eq(details.result, ended.result);
}
END_TEST

/* The game has no RenLib writer, so this one follows the format's description. */
static void write_renlib(GString *file, const GomokuNode *node)
{
    const GomokuPoint point = gomoku_node_get_move(node, 15);
    const char *comment = gomoku_node_get_comment(node);
    const int code =
        point < 0 ? 0 : 16 * (14 - gomoku_point_row(point)) + gomoku_point_column(point) + 1;
    g_string_append_c(file, (char)code);
    g_string_append_c(file, (char)((node->next_sibling != NULL ? 0x80 : 0) |
                                   (node->first_child == NULL ? 0x40 : 0) |
                                   (comment[0] != '\0' ? 0x08 : 0)));
    if (comment[0] != '\0')
        g_string_append_len(g_string_append(file, comment), "\0", strlen(comment) % 2 == 0 ? 2 : 1);
    for (const GomokuNode *child = node->first_child; child != NULL; child = child->next_sibling)
        write_renlib(file, child);
}

START_TEST(renlib_keeps_variations_passes_and_comments)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(_i);
    const GomokuRules rules = rules_named("renju");
    g_autoptr(GomokuGame) game = gomoku_game_new(&rules);
    g_autoptr(GomokuRecord) record = gomoku_record_new_from_game(game);
    for (int i = 0; i < N_NODES; i++) {
        GomokuNode *parent = pick_node(record, rand);
        gomoku_record_add_move(record, parent,
                               gomoku_node_get_mover(parent) == GOMOKU_BLACK ? GOMOKU_WHITE
                                                                             : GOMOKU_BLACK,
                               i % 9 == 0 ? GOMOKU_PASS : pick_point(rand, 15));
        g_autofree char *comment = make_text(rand);
        gomoku_record_set_comment(record, parent, comment);
    }
    g_autoptr(GString) file = g_string_new(RENLIB);
    write_renlib(file, record->root);
    g_autoptr(GomokuRecord) read = read_record(file->str, file->len);
    assert_same_branch(record->root, read->root);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, sgf_keeps_set_up_variations_comments_and_unknown_properties, 0,
                        N_SEEDS);
    tcase_add_loop_test(tests, psq_keeps_the_moves_size_rules_and_names, 0, N_SEEDS);
    tcase_add_loop_test(tests, move_text_reads_back_as_the_same_game, 0, N_SEEDS);
    tcase_add_loop_test(tests, renlib_keeps_variations_passes_and_comments, 0, N_SEEDS);
}
