#include "record/formats.h"

#include "record/assumed-rules.h"
#include "record/details.h"
#include "record/encoding.h"
#include "record/formats/go.h"
#include "record/formats/readers.h"
#include "record/text.h"
#include "record/tree.h"

#include <glib/gi18n-lib.h>

typedef struct {
    GomokuFormat format;
    const char *extension;
    bool (*recognise_bytes)(const char *bytes, gsize length);
    bool (*recognise_text)(const char *text);
    void (*read)(GomokuReading *reading);
    char *(*write)(const GomokuRecord *record);
} Format;

/* In the order they are tried: the binary ones, then those with a signature. Move text is whatever
 * is left. */
static const Format formats[GOMOKU_N_FORMATS] = {
    {GOMOKU_FORMAT_POS, ".pos", gomoku_pos_recognise, NULL, gomoku_pos_read, NULL},
    {GOMOKU_FORMAT_RENLIB, ".lib", gomoku_renlib_recognise, NULL, gomoku_renlib_read, NULL},
    {GOMOKU_FORMAT_RIF, ".rif", NULL, gomoku_rif_recognise, gomoku_rif_read, NULL},
    {GOMOKU_FORMAT_PSQ, ".psq", NULL, gomoku_psq_recognise, gomoku_psq_read, gomoku_psq_write},
    {GOMOKU_FORMAT_SGF, ".sgf", NULL, gomoku_sgf_recognise, gomoku_sgf_salvage, gomoku_sgf_write},
    {GOMOKU_FORMAT_C5, ".txt", NULL, gomoku_c5_recognise, gomoku_c5_read, NULL},
    {GOMOKU_FORMAT_BDT, ".bdt", NULL, gomoku_bdt_recognise, gomoku_bdt_read, NULL},
    {GOMOKU_FORMAT_PLAYOK, ".txt", NULL, gomoku_playok_recognise, gomoku_playok_read, NULL},
    {GOMOKU_FORMAT_SAV, ".sav", NULL, gomoku_sav_recognise, gomoku_sav_read, NULL},
    {GOMOKU_FORMAT_LINK, ".txt", NULL, gomoku_link_recognise, gomoku_link_read, NULL},
    {GOMOKU_FORMAT_MOVES, ".txt", NULL, NULL, gomoku_move_text_read, gomoku_move_text_write},
};

static const Format *get_format(GomokuFormat format)
{
    const Format *entry = formats;
    while (entry->format != format)
        entry++;
    return entry;
}

static void read_any(GomokuReading *reading, const char *bytes, gsize length)
{
    const Format *entry = formats;
    while (entry->recognise_bytes != NULL && !entry->recognise_bytes(bytes, length))
        entry++;
    g_autofree char *text = NULL;
    if (entry->recognise_bytes == NULL) {
        text = gomoku_text_decode(bytes, length, &reading->error);
        if (text == NULL)
            return;
        while (entry->recognise_text != NULL && !entry->recognise_text(text))
            entry++;
    }
    reading->format = entry->format;
    reading->input = text != NULL ? text : bytes;
    reading->length = text != NULL ? strlen(text) : length;
    entry->read(reading);
    gomoku_reading_end_game(reading);
    reading->input = NULL;
}

/* Gives a move in the root a node of its own, so that every game can be stepped back to its start.
 */
static void split_root(GomokuRecord *record)
{
    GomokuNode *root = record->root;
    if (gomoku_node_get_mover(root) == GOMOKU_EMPTY)
        return;

    GomokuNode *first_child = g_steal_pointer(&root->first_child);
    GomokuNode *last_child = g_steal_pointer(&root->last_child);
    GomokuNode *move = gomoku_record_add_node(record, root);
    move->first_child = first_child;
    move->last_child = last_child;
    for (GomokuNode *child = first_child; child != NULL; child = child->next_sibling)
        child->parent = move;

    static const char *const names[] = {"B", "W", "PL"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        gomoku_record_set_property(record, move, names[i], gomoku_node_get(root, names[i]));
        gomoku_record_set_property(record, root, names[i], NULL);
    }
}

/* Several programs end each line with a node that holds nothing. */
static void drop_empty_ends(GomokuRecord *record)
{
    for (GomokuNode *node = record->root; node != NULL; node = gomoku_node_walk(node)) {
        GomokuNode *only = node->first_child == node->last_child ? node->first_child : NULL;
        if (only != NULL && only->first_property == NULL && only->first_child == NULL)
            gomoku_node_remove(only);
    }
}

static bool adopt(GomokuRecord *record, const GomokuReadJob *job, GError **error)
{
    const char *game = gomoku_node_get(record->root, "GM");
    if (job->is_never_go && (game == NULL || g_ascii_strtoll(game, NULL, 10) <= 1))
        gomoku_record_set_property(record, record->root, "GM", "4");
    GomokuRules rules;
    const char *unknown_rules = NULL;
    if (!gomoku_record_read_rules(record, &rules, &unknown_rules, error))
        return false;
    /* They are only the default of the editor that saved it. */
    if (unknown_rules != NULL && gomoku_record_has_go_rules(record))
        gomoku_record_set_property(record, record->root, "RU", NULL);
    split_root(record);
    gomoku_record_set_header(record, rules.size);
    drop_empty_ends(record);
    gomoku_record_infer_rules(record);
    return true;
}

/* The games that are five in a row on a board that we have, or NULL. */
static GPtrArray *adopt_all(GomokuReading *reading)
{
    GPtrArray *found = reading->games;
    g_autoptr(GPtrArray) games = gomoku_reading_new_list();
    g_autoptr(GError) first_error = NULL;
    for (guint i = 0; i < found->len; i++) {
        const gsize done = (gsize)(100 - GOMOKU_PERCENT_FOR_PARSING) * i / found->len;
        if (!gomoku_reading_report(reading, GOMOKU_PERCENT_FOR_PARSING + (int)done))
            return NULL;
        if (adopt(found->pdata[i], reading->job, first_error == NULL ? &first_error : NULL))
            g_ptr_array_add(games, g_steal_pointer(&found->pdata[i]));
    }
    if (games->len == 0) {
        gomoku_reading_fail(reading, first_error != NULL ? first_error->message
                                                         : _("The file holds no games"));
        return NULL;
    }

    const guint n_refused = found->len - games->len;
    if (found->len > 1 && reading->n_damaged > 0)
        gomoku_reading_warn(reading,
                            g_dngettext(GETTEXT_PACKAGE, "%u game of the file is read only in part",
                                        "%u games of the file are read only in part",
                                        reading->n_damaged),
                            reading->n_damaged);
    if (first_error != NULL)
        gomoku_reading_warn(reading,
                            /* Translators: %s is the cause, a whole sentence. */
                            g_dngettext(GETTEXT_PACKAGE, "%u game of the file is left out. %s",
                                        "%u games of the file are left out. %s", n_refused),
                            n_refused, first_error->message);
    GomokuRecord *first = games->pdata[0];
    if (games->len > 1)
        first->file_warnings = g_steal_pointer(&reading->warnings);
    for (guint i = 0; reading->warnings != NULL && i < reading->warnings->len; i++)
        gomoku_record_warn(first, "%s", (const char *)reading->warnings->pdata[i]);
    return g_steal_pointer(&games);
}

GPtrArray *gomoku_formats_read_full(GBytes *bytes, GomokuReadJob *job, GError **error)
{
    gsize length = 0;
    const char *data = g_bytes_get_data(bytes, &length);
    if (length > GOMOKU_MAX_FILE_MEGABYTES << 20) {
        g_set_error(error, GOMOKU_ERROR, GOMOKU_ERROR_INVALID, _("The file is larger than %d MB"),
                    GOMOKU_MAX_FILE_MEGABYTES);
        return NULL;
    }
    g_auto(GomokuReading) reading = gomoku_reading_start(job);
    read_any(&reading, length > 0 ? data : "", length);
    GPtrArray *games = reading.error == NULL ? adopt_all(&reading) : NULL;
    if (games == NULL)
        g_propagate_error(error, g_steal_pointer(&reading.error));
    return games;
}

GPtrArray *gomoku_formats_read(GBytes *bytes, GError **error)
{
    return gomoku_formats_read_full(bytes, &(GomokuReadJob){0}, error);
}

char *gomoku_formats_write(const GomokuRecord *record, GomokuFormat format)
{
    g_return_val_if_fail(get_format(format)->write != NULL, NULL);
    return get_format(format)->write(record);
}

const char *gomoku_format_get_extension(GomokuFormat format)
{
    return get_format(format)->extension;
}

bool gomoku_format_from_file_name(const char *name, GomokuFormat *format)
{
    const char *extension = strrchr(name, '.');
    for (size_t i = 0; i < G_N_ELEMENTS(formats) && extension != NULL; i++) {
        if (formats[i].write != NULL && g_ascii_strcasecmp(extension, formats[i].extension) == 0) {
            *format = formats[i].format;
            return true;
        }
    }
    return false;
}

/* Three parts of this length stay within a file name's 255 bytes, at four bytes a character. */
enum { MAX_NAME_PART = 18 };

static void append_name_part(GString *name, const char *separator, const char *text)
{
    g_autofree char *plain = g_strdelimit(g_strdup(text != NULL ? text : ""), "/\\:*?\"<>|", ' ');
    /* A leading dot would hide the file, and a dash would make it an option. */
    g_autofree char *part = gomoku_text_dup_line(plain, G_MAXINT);
    g_autofree char *brief = gomoku_text_dup_line(part + strspn(part, ".-~ "), MAX_NAME_PART);
    if (brief[0] != '\0')
        g_string_append_printf(name, "%s%s", name->len > 0 ? separator : "", brief);
}

char *gomoku_record_suggest_file_name(const GomokuRecord *record, const char *extension)
{
    g_auto(GomokuDetails) details = gomoku_record_dup_details(record);
    GString *name = g_string_new(NULL);
    append_name_part(name, "", details.names[GOMOKU_BLACK]);
    append_name_part(name, " - ", details.names[GOMOKU_WHITE]);
    if (name->len == 0)
        append_name_part(name, "", details.title);
    if (name->len == 0)
        append_name_part(name, "", C_("file name", "Game"));
    append_name_part(name, " ", details.date);
    g_string_append(name, extension);
    return g_string_free(name, FALSE);
}
