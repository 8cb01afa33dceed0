#include "record/records.h"

GomokuRecord *read_record(const char *bytes, gsize length)
{
    g_autoptr(GBytes) file = g_bytes_new_static(bytes, length);
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) records = gomoku_formats_read(file, &error);
    ck_assert_msg(records != NULL, "%s", records == NULL ? error->message : "");
    ck_assert_uint_eq(records->len, 1);
    return g_ptr_array_steal_index(records, 0);
}

char *summarise_file(const char *bytes, gsize length)
{
    g_autoptr(GBytes) file = g_bytes_new_static(bytes, length);
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) records = gomoku_formats_read(file, &error);
    if (records == NULL)
        return g_strdup(error->message);

    GString *summary = g_string_new(NULL);
    for (guint i = 0; i < records->len; i++) {
        const GomokuRecord *record = records->pdata[i];
        GomokuGame game;
        gomoku_record_play_to_end(record, record->root, &game, NULL);
        g_autofree char *rules = gomoku_rules_to_string(&game.board.rules);
        g_autofree char *moves = format_moves(&game);
        g_string_append_printf(summary, "%s%s %d: %s", i > 0 ? " | " : "", rules,
                               game.board.rules.size, moves);
        g_auto(GStrv) warnings = gomoku_record_dup_warnings(record);
        for (int k = 0; warnings[k] != NULL; k++)
            g_string_append_printf(summary, " ! %s", warnings[k]);
    }
    return g_string_free(summary, FALSE);
}

char *format_tree(const GomokuRecord *record)
{
    g_autofree char *sgf = gomoku_formats_write(record, GOMOKU_FORMAT_SGF);
    g_autoptr(GRegex) frame =
        g_regex_new("^\\(;FF\\[4]GM\\[4]CA\\[UTF-8]SZ\\[15]|\n(?=[;(])|\\)\n$", 0, 0, NULL);
    return g_regex_replace_literal(frame, sgf, -1, 0, "", 0, NULL);
}
