/* Seeded random games, written from the description of each format that is only read. The loop's
 * index is the seed. */
#include "record/records.h"

enum { N_SEEDS = 40, SIZE = GOMOKU_STANDARD_SIZE, FEWEST_MOVES = 7 };

typedef struct {
    GomokuGame game;
    GomokuResult result; /* as the record states it */
    bool swaps;
} Sample;

static int get_column(const Sample *sample, int move)
{
    return gomoku_point_column(sample->game.moves[move]);
}

static int get_row(const Sample *sample, int move)
{
    return gomoku_point_row(sample->game.moves[move]);
}

static void append_moves(GString *file, const Sample *sample, const char *separator)
{
    for (int i = 0; i < sample->game.n_moves; i++)
        g_string_append_printf(file, "%s%s", i > 0 ? separator : "",
                               gomoku_point_name(sample->game.moves[i]).text);
}

static void write_pos(GString *file, const Sample *sample)
{
    g_string_append_c(file, (char)sample->game.n_moves);
    for (int i = 0; i < sample->game.n_moves; i++)
        g_string_append_c(file,
                          (char)(SIZE * (SIZE - 1 - get_row(sample, i)) + get_column(sample, i)));
}

static void write_old_renlib(GString *file, const Sample *sample)
{
    for (int i = 0; i < sample->game.n_moves; i++) {
        g_string_append_c(file,
                          (char)(16 * (SIZE - 1 - get_row(sample, i)) + get_column(sample, i) + 1));
        g_string_append_c(file, i == sample->game.n_moves - 1 ? '\x40' : '\0');
    }
}

static void write_sav(GString *file, const Sample *sample)
{
    g_string_append_printf(file, "%d\n%d\n%d\n", SIZE, SIZE, sample->game.n_moves);
    for (int i = 0; i < sample->game.n_moves; i++)
        g_string_append_printf(file, "%d %d\n", SIZE - 1 - get_row(sample, i),
                               get_column(sample, i));
}

static void write_link(GString *file, const Sample *sample)
{
    static const char *const separators[] = {"", "_", "%20", ",", "+"};
    g_string_append(file, sample->swaps ? "https://example.org/a1/#" : "http://example.org?v=2&m=");
    append_moves(file, sample, separators[sample->game.n_moves % G_N_ELEMENTS(separators)]);
    g_string_append_c(file, '\n');
}

static void write_bdt(GString *file, const Sample *sample)
{
    g_string_append_printf(file, "1999,7=[Ann,Bo,%c,", " +-="[sample->result]);
    for (int i = 0; i < sample->game.n_moves; i++)
        g_string_append_printf(file, "%X%X", get_column(sample, i) + 1, get_row(sample, i) + 1);
    g_string_append(file, ",,,]\r\n");
}

static void write_c5(GString *file, const Sample *sample)
{
    static const char *const results[] = {"", "先手胜", "后手胜", "和棋"};
    g_string_append_printf(file, "{[C5][Ann][Bo][%s][2024.05.04 某地][比赛]",
                           results[sample->result]);
    for (int i = 0; i < sample->game.n_moves; i++)
        g_string_append_printf(file, ";%c(%c,%d)%s", "BW"[i % 2], 'A' + get_column(sample, i),
                               get_row(sample, i) + 1, i % 5 == 0 ? "MARK[-1]" : "");
    g_string_append(file, "}\n");
}

static void write_rif(GString *file, const Sample *sample)
{
    static const char *const scores[] = {"", "1", "0", "0.5"};
    if (file->len == 0)
        g_string_append(file, "<database><players><player id='1' name='Ann'/><player id='2' "
                              "surname='Bo'/></players><games>");
    g_string_replace(file, "</games></database>", "", 0);
    g_string_append_printf(file, "<game black='1' white='2' bresult='%s'>\n<move>",
                           scores[sample->result]);
    append_moves(file, sample, " ");
    g_string_append(file, "</move>\n</game>\n</games></database>");
}

/* The seats write in turn, and one with nothing to do writes "--". */
static void add_slot(GString *file, int *n_slots, int seat, const char *text)
{
    if (*n_slots % 2 != seat)
        add_slot(file, n_slots, 1 - seat, "--");
    if (seat == 0)
        g_string_append_printf(file, "%d. ", *n_slots / 2 + 1);
    g_string_append_printf(file, ++*n_slots % 9 == 0 ? "%s\n" : "%s ", text);
}

static void write_playok(GString *file, const Sample *sample)
{
    static const char *const results[][2] = {
        {"*", "*"}, {"1-0", "0-1"}, {"0-1", "1-0"}, {"1/2-1/2", "1/2-1/2"}};
    const bool is_renju = sample->game.board.rules.bans != GOMOKU_BAN_NONE;
    const int black = sample->swaps;
    g_string_append_printf(file, "[Site \"PlayOK\"]\n[Black \"%s\"]\n[White \"%s\"]\n\n",
                           black == 0 ? "Ann" : "Bo", black == 0 ? "Bo" : "Ann");
    int n_slots = 0;
    for (int i = 0; i < sample->game.n_moves; i++) {
        const GomokuPointName name = gomoku_point_name(sample->game.moves[i]);
        int seat = i < 3 ? (is_renju ? 0 : i % 2) : (black + i) % 2;
        if (i == 3)
            add_slot(file, &n_slots, 1, sample->swaps ? "black" : "white");
        if (i == 4 && is_renju) {
            add_slot(file, &n_slots, black, name.text);
            add_slot(file, &n_slots, black, gomoku_point_name(sample->game.moves[5]).text);
            seat = 1 - black;
        }
        add_slot(file, &n_slots, seat, name.text);
    }
    g_string_append_printf(file, "%s\n\n", results[sample->result][black]);
}

static const struct {
    GomokuFormat format;
    int n_games;
    const char *rules;
    void (*write)(GString *file, const Sample *sample);
    bool has_details;
} writers[] = {
    {GOMOKU_FORMAT_POS, 1, "renju", write_pos, false},
    {GOMOKU_FORMAT_RENLIB, 1, "renju", write_old_renlib, false},
    {GOMOKU_FORMAT_SAV, 1, "freestyle", write_sav, false},
    {GOMOKU_FORMAT_LINK, 3, "freestyle", write_link, false},
    {GOMOKU_FORMAT_BDT, 3, "renju", write_bdt, true},
    {GOMOKU_FORMAT_C5, 3, "renju", write_c5, true},
    {GOMOKU_FORMAT_RIF, 3, "renju", write_rif, true},
    {GOMOKU_FORMAT_PLAYOK, 3, "renju", write_playok, true},
    {GOMOKU_FORMAT_PLAYOK, 3, "exact", write_playok, true},
};

static Sample make_sample(GRand *rand, const char *rules)
{
    Sample sample = {.game = game_from_moves(rules, "h8"), .swaps = g_rand_boolean(rand)};
    const int n_moves = g_rand_int_range(rand, FEWEST_MOVES, 140);
    while (sample.game.n_moves < n_moves && sample.game.result == GOMOKU_RESULT_NONE)
        gomoku_game_play(&sample.game,
                         gomoku_point_nth(g_rand_int_range(rand, 0, SIZE * SIZE), SIZE), NULL);
    sample.result = sample.game.result != GOMOKU_RESULT_NONE
                        ? sample.game.result
                        : (GomokuResult)g_rand_int_range(rand, 0, GOMOKU_RESULT_DRAW + 1);
    return sample;
}

static void check_record(const GomokuRecord *record, const Sample *sample, bool has_details)
{
    GomokuGame game;
    gomoku_record_play_to_end(record, record->root, &game, NULL);
    g_autofree char *moves = format_moves(&game);
    g_autofree char *expected = format_moves(&sample->game);
    g_auto(GStrv) warnings = gomoku_record_dup_warnings(record);
    ck_assert_str_eq(moves, expected);
    ck_assert_pstr_eq(warnings[0], NULL);
    ck_assert(gomoku_rules_equal(&game.board.rules, &sample->game.board.rules));
    if (has_details) {
        ck_assert_pstr_eq(gomoku_node_get(record->root, "PB"), "Ann");
        ck_assert_pstr_eq(gomoku_node_get(record->root, "PW"), "Bo");
        ck_assert_int_eq(gomoku_record_read_result(record), sample->result);
    }
}

START_TEST(each_format_gives_back_its_games)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(_i);
    for (size_t i = 0; i < G_N_ELEMENTS(writers); i++) {
        g_autoptr(GString) file = g_string_new(NULL);
        g_autofree Sample *samples = g_new0(Sample, writers[i].n_games);
        for (int k = 0; k < writers[i].n_games; k++) {
            samples[k] = make_sample(rand, writers[i].rules);
            writers[i].write(file, &samples[k]);
        }
        g_autoptr(GBytes) bytes = g_bytes_new(file->str, file->len);
        g_autoptr(GPtrArray) records = gomoku_formats_read(bytes, NULL);
        ck_assert_msg(records != NULL, "%s", file->str);
        ck_assert_int_eq(records->len, writers[i].n_games);
        for (int k = 0; k < writers[i].n_games; k++) {
            const GomokuRecord *record = records->pdata[k];
            ck_assert_int_eq(record->format, writers[i].format);
            check_record(record, &samples[k], writers[i].has_details);
        }
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_format_gives_back_its_games, 0, N_SEEDS);
}
