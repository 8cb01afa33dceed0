#include "record/search.h"

/* As many as a mask has bits. */
enum { MAX_WORDS = 32 };

typedef struct {
    GStrv words;
    GHashTable
        *masks; /* for each text seen, the words that it holds: archives repeat their names */
} Search;

static char *fold(const char *text)
{
    g_autofree char *lower = g_utf8_casefold(text, -1);
    g_autofree char *parts = g_utf8_normalize(lower, -1, G_NORMALIZE_NFKD);
    GString *plain = g_string_new(NULL);
    for (const char *at = parts; *at != '\0'; at = g_utf8_next_char(at)) {
        if (!g_unichar_ismark(g_utf8_get_char(at)))
            g_string_append_len(plain, at, g_utf8_next_char(at) - at);
    }
    return g_string_free(plain, FALSE);
}

static guint find_words(const Search *search, const char *text)
{
    gpointer known = NULL;
    if (g_hash_table_lookup_extended(search->masks, text, NULL, &known))
        return GPOINTER_TO_UINT(known);
    g_autofree char *plain = fold(text);
    guint mask = 0;
    for (int i = 0; search->words[i] != NULL; i++)
        mask |= (guint)(strstr(plain, search->words[i]) != NULL) << i;
    g_hash_table_insert(search->masks, g_strdup(text), GUINT_TO_POINTER(mask));
    return mask;
}

GArray *gomoku_records_search(const GPtrArray *records, const char *query,
                              GCancellable *cancellable)
{
    static const char *const names[] = {"PB", "PW", "EV", "GN", "DT", NULL};
    g_autofree char *plain = fold(query);
    g_auto(GStrv) words = g_strsplit_set(g_strstrip(plain), " ,", MAX_WORDS);
    g_autoptr(GHashTable) masks = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const Search search = {words, masks};
    const guint all = (guint)((G_GUINT64_CONSTANT(1) << g_strv_length(words)) - 1);

    GArray *found = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < records->len && !g_cancellable_is_cancelled(cancellable); i++) {
        const GomokuRecord *record = records->pdata[i];
        guint mask = 0;
        for (const GomokuProperty *property = record->root->first_property;
             property != NULL && mask != all; property = property->next) {
            if (g_strv_contains(names, property->name))
                mask |= find_words(&search, property->value);
        }
        if (mask == all)
            g_array_append_val(found, i);
    }
    return found;
}
