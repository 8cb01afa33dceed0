#include "storage/in-place.h"

#include "record/file.h"
#include "record/formats.h"
#include "record/formats/sgf.h"
#include "storage/write-file.h"

#include <glib/gi18n-lib.h>

G_DEFINE_QUARK(gomoku - in - place - error - quark, gomoku_in_place_error)

typedef struct {
    const char *start;
    gsize length;
} Span;

/* Just after the bracket that closes the game, or the end of the text if none does. */
static const char *find_end(const char *game)
{
    int depth = 0;
    bool in_value = false;
    const char *at = game;
    for (; *at != '\0'; at++) {
        if (in_value) {
            in_value = *at != ']';
            at += *at == '\\' && at[1] != '\0';
        } else if (*at == ')' && --depth == 0) {
            return at + 1;
        } else {
            in_value = *at == '[';
            depth += *at == '(';
        }
    }
    return at;
}

static GArray *list_games(const char *text)
{
    GArray *spans = g_array_new(FALSE, FALSE, sizeof(Span));
    for (const char *start = NULL; (start = gomoku_sgf_find_game(text)) != NULL;) {
        text = find_end(start);
        g_array_append_val(spans, ((Span){start, (gsize)(text - start)}));
    }
    return spans;
}

/* Adds `step` to the count of each name and value, but for those that only say what the file is. */
static void count_properties(GHashTable *counts, const GomokuRecord *record, int step)
{
    static const char *const header[] = {"FF", "GM", "CA", "SZ", NULL};
    for (const GomokuNode *node = record->root; node != NULL; node = gomoku_node_walk(node)) {
        for (const GomokuProperty *each = node->first_property; each != NULL; each = each->next) {
            if (g_strv_contains(header, each->name))
                continue;
            char *key = g_strconcat(each->name, "[", each->value, NULL);
            const int count = GPOINTER_TO_INT(g_hash_table_lookup(counts, key)) + step;
            if (count > 0) {
                g_hash_table_insert(counts, key, GINT_TO_POINTER(count));
            } else {
                g_hash_table_remove(counts, key);
                g_free(key);
            }
        }
    }
}

/* The reader mends what it can, and may have put a guess in place of what the text says. */
static bool is_read_whole(Span span, const GomokuRecord *record)
{
    g_autoptr(GPtrArray) literal = gomoku_sgf_read(span.start, span.length, NULL);
    if (literal == NULL)
        return false;
    g_autoptr(GHashTable) missing = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    count_properties(missing, literal->pdata[0], 1);
    count_properties(missing, record, -1);
    return g_hash_table_size(missing) == 0;
}

static bool is_written_as(Span span, const char *sgf)
{
    return strncmp(span.start, sgf, span.length) == 0;
}

static bool holds_game(Span span, const char *sgf)
{
    if (is_written_as(span, sgf))
        return true;
    g_autoptr(GBytes) bytes = g_bytes_new_static(span.start, span.length);
    g_autoptr(GPtrArray) records = gomoku_formats_read(bytes, NULL);
    const GomokuRecord *record = records != NULL && records->len == 1 ? records->pdata[0] : NULL;
    if (record == NULL || !is_read_whole(span, record))
        return false;
    g_autofree char *written = gomoku_formats_write(record, GOMOKU_FORMAT_SGF);
    return g_str_equal(written, sgf);
}

/* Games that the reader left out, such as one of Go, may lie before ours. */
static const Span *find_game(const GArray *spans, const GomokuGameInFile *old, const char *sgf)
{
    const guint n_unread = spans->len > old->n_games ? spans->len - old->n_games : 0;
    for (guint i = old->index; i <= old->index + n_unread && i < spans->len; i++) {
        const Span *span = &g_array_index(spans, Span, i);
        if (is_written_as(*span, sgf) || holds_game(*span, old->sgf))
            return span;
    }
    return NULL;
}

bool gomoku_write_in_place(const char *path, const GomokuGameInFile *old, const char *sgf,
                           GError **error)
{
    g_autoptr(GBytes) bytes =
        g_file_test(path, G_FILE_TEST_IS_REGULAR) ? gomoku_file_read(path, NULL) : NULL;
    gsize length = 0;
    const char *data = bytes != NULL ? g_bytes_get_data(bytes, &length) : NULL;
    g_autoptr(GString) text = g_string_new_len(data, (gssize)length);
    if (!g_utf8_validate_len(text->str, text->len, NULL)) {
        g_set_error_literal(error, GOMOKU_IN_PLACE_ERROR, GOMOKU_IN_PLACE_ERROR_ENCODING,
                            _("The file is not in UTF-8, and some of its text could be lost."));
        return false;
    }

    g_autoptr(GArray) spans = list_games(text->str);
    const Span *span = find_game(spans, old, sgf);
    if (span == NULL) {
        g_set_error_literal(error, GOMOKU_IN_PLACE_ERROR, GOMOKU_IN_PLACE_ERROR_CHANGED,
                            _("Another program has changed this game, or part of it could not be "
                              "read. That would be lost."));
        return false;
    }
    const gssize offset = span->start - text->str;
    g_string_erase(text, offset, (gssize)span->length);
    g_string_insert_len(text, offset, sgf, strrchr(sgf, ')') + 1 - sgf);
    return gomoku_write_file(path, text->str, (gssize)text->len, error);
}
