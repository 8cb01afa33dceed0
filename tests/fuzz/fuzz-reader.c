/* Reads the input as a file of FUZZED_FORMAT, and checks that whatever opens also saves. */
#include "harness.h"
#include "record/details.h"
#include "record/formats.h"
#include "record/formats/flat.h"
#include "record/formats/sgf.h"
#include "record/main-line.h"

#ifndef FUZZED_FORMAT
#define FUZZED_FORMAT GOMOKU_FORMAT_SGF
#endif

enum { MAX_CHECKED_GAMES = 3 };

static void check_texts(const GomokuRecord *record)
{
    g_auto(GStrv) warnings = gomoku_record_dup_warnings(record);
    for (int i = 0; warnings[i] != NULL; i++)
        g_assert_true(g_utf8_validate(warnings[i], -1, NULL));
    for (guint i = 0; record->file_warnings != NULL && i < record->file_warnings->len; i++)
        g_assert_true(g_utf8_validate(record->file_warnings->pdata[i], -1, NULL));
    g_autofree char *name = gomoku_record_suggest_file_name(record, ".sgf");
    g_assert_true(g_utf8_validate(name, -1, NULL));
    g_assert_true(name[0] != '.' && strchr(name, '/') == NULL && strlen(name) <= 255);
}

static void check_sgf(const GomokuRecord *record)
{
    g_autofree char *text = gomoku_formats_write(record, GOMOKU_FORMAT_SGF);
    g_assert_true(g_utf8_validate(text, -1, NULL));
    g_autoptr(GPtrArray) again = gomoku_sgf_read(text, strlen(text), NULL);
    g_assert_true(again != NULL && again->len == 1);
    g_autoptr(GomokuRecord) copy = gomoku_record_copy(again->pdata[0]);
    g_autofree char *second = gomoku_formats_write(copy, GOMOKU_FORMAT_SGF);
    g_assert_cmpstr(text, ==, second);
}

static void check_plain(const GomokuRecord *record, GomokuFormat format)
{
    const unsigned changes_game = GOMOKU_LOSS_PASSES | GOMOKU_LOSS_RULES;
    char *text = gomoku_formats_write(record, format);
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
    g_autoptr(GPtrArray) again = gomoku_formats_read(bytes, NULL);
    GomokuGame before;
    gomoku_record_flatten(record, &before);
    if ((gomoku_formats_get_losses(record, format) & changes_game) || before.n_moves == 0)
        return;

    g_assert_true(again != NULL && again->len == 1);
    const GomokuRecord *read = again->pdata[0];
    GomokuGame after;
    gomoku_record_play_to_end(read, read->root, &after, NULL);
    g_assert_true(gomoku_rules_equal(&before.board.rules, &after.board.rules));
    g_assert_cmpmem(before.moves, before.n_moves * sizeof *before.moves, after.moves,
                    after.n_moves * sizeof *after.moves);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    /* A .pos starts with its own length, which mutations would seldom hit. */
    guint8 *copy = g_memdup2(data, size);
    if (FUZZED_FORMAT == GOMOKU_FORMAT_POS && size > 0)
        copy[0] = (guint8)(size - 1);
    g_autoptr(GBytes) bytes = g_bytes_new_take(copy, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) records = gomoku_formats_read(bytes, &error);
    g_assert_true(records != NULL ? records->len > 0 && error == NULL : error != NULL);
    for (guint i = 0; records != NULL && i < MIN(records->len, MAX_CHECKED_GAMES); i++) {
        const GomokuRecord *record = records->pdata[i];
        if (record->format != FUZZED_FORMAT)
            break;
        check_texts(record);
        check_sgf(record);
        check_plain(record, GOMOKU_FORMAT_PSQ);
        check_plain(record, GOMOKU_FORMAT_MOVES);
    }
    return 0;
}
