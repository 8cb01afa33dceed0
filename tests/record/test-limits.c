#include "record/formats/reading.h"
#include "record/records.h"

static GString *repeat(const char *start, const char *part, int count)
{
    GString *text = g_string_new(start);
    for (int i = 0; i < count; i++)
        g_string_append(text, part);
    return text;
}

static const struct {
    const char *start;
    const char *part;
    int count;
    const char *refusal;
} excesses[] = {
    {"(;B[hh]", ";", GOMOKU_MAX_NODES, "two million nodes"},
    {"(;B[hh]", "(", GOMOKU_MAX_NODES + 1, "two million nodes"},
    {RENLIB, "\x78\x02", GOMOKU_MAX_NODES + 1, "two million nodes"},
    {"", "(;)", GOMOKU_MAX_GAMES + 1, "100,000 games"},
    {"", "h8 1-0\n", GOMOKU_MAX_GAMES + 1, "100,000 games"},
    {"", "Piskvorky 5x5\n", GOMOKU_MAX_GAMES + 1, "100,000 games"},
    {" ", "                                ", GOMOKU_MAX_FILE_MEGABYTES << 15, "larger than 64 MB"},
};

START_TEST(a_file_beyond_a_limit_is_refused)
{
    g_autoptr(GString) text = repeat(excesses[_i].start, excesses[_i].part, excesses[_i].count);
    g_autofree char *summary = summarise_file(text->str, text->len);
    assert_contains(summary, excesses[_i].refusal);
}
END_TEST

START_TEST(a_deep_tree_is_read_copied_and_written_without_recursion)
{
    enum { DEPTH = 200000 };
    g_autoptr(GString) opening = repeat("(;;B[hh]", "(;N[a]", DEPTH);
    g_autoptr(GString) text = repeat(opening->str, ")(;N[b])", DEPTH);
    g_string_append_c(text, ')');
    g_autoptr(GomokuRecord) record = read_record(text->str, text->len);
    g_autoptr(GomokuRecord) copy = gomoku_record_copy(record);
    g_autofree char *written = gomoku_formats_write(copy, GOMOKU_FORMAT_SGF);
    ck_assert(g_str_has_suffix(g_strchomp(written), text->str + strlen("(;")));
    ck_assert_uint_eq(gomoku_formats_get_losses(copy, GOMOKU_FORMAT_PSQ),
                      GOMOKU_LOSS_VARIATIONS | GOMOKU_LOSS_OTHER);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_file_beyond_a_limit_is_refused, 0, G_N_ELEMENTS(excesses));
    tcase_add_test(tests, a_deep_tree_is_read_copied_and_written_without_recursion);
}
