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
    {"<database><game>", "<move>h8h8h8h8</move>", GOMOKU_MAX_NODES / 4 + 1, "two million nodes"},
    {"1,1=[,,,", "88", GOMOKU_MAX_NODES + 1, "two million nodes"},
    {"{[C5]", ";B(A,1);W(A,1)", GOMOKU_MAX_NODES / 2 + 1, "two million nodes"},
    {"[Site \"PlayOK\"]\n", "h8 ", GOMOKU_MAX_NODES + 1, "two million nodes"},
    {"", "(;)", GOMOKU_MAX_GAMES + 1, "500,000 games"},
    {"", "h8 1-0\n", GOMOKU_MAX_GAMES + 1, "500,000 games"},
    {"<database>", "<game/>", GOMOKU_MAX_GAMES + 1, "500,000 games"},
    {"<database>", "<rule/>", 1001, "1,000 rules"},
    {"<database>", "<a>", 100, "nested too deeply"},
    {"http://example.org/#", "h8", 40000, "longer than 65,536"},
};

START_TEST(a_file_beyond_a_limit_is_refused)
{
    g_autoptr(GString) text = repeat(excesses[_i].start, excesses[_i].part, excesses[_i].count);
    g_autofree char *summary = summarise_file(text->str, text->len);
    assert_contains(summary, excesses[_i].refusal);
}
END_TEST

START_TEST(too_many_bytes_are_refused_unread)
{
    const gsize length = (GOMOKU_MAX_FILE_MEGABYTES << 20) + 1;
    g_autofree char *bytes = g_malloc0(length);
    g_autofree char *summary = summarise_file(bytes, length);
    assert_contains(summary, "larger than 256 MB");
}
END_TEST

START_TEST(reading_reports_its_progress_and_can_be_cancelled)
{
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(repeat("<database>", "<game/>", 1000));
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    GomokuReadJob job = {.cancellable = cancellable};
    g_ptr_array_unref(gomoku_formats_read_full(bytes, &job, NULL));
    ck_assert_int_eq(job.percent_done, 99);

    g_autoptr(GError) error = NULL;
    job.percent_done = 0;
    g_cancellable_cancel(cancellable);
    ck_assert_ptr_null(gomoku_formats_read_full(bytes, &job, &error));
    ck_assert(g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED));
    ck_assert_int_eq(job.percent_done, 0);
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
    tcase_add_test(tests, too_many_bytes_are_refused_unread);
    tcase_add_test(tests, reading_reports_its_progress_and_can_be_cancelled);
    tcase_add_test(tests, a_deep_tree_is_read_copied_and_written_without_recursion);
}
