#include "record/formats.h"

#include "record/assumed-rules.h"
#include "record/details.h"
#include "record/encoding.h"
#include "record/formats/move-text.h"
#include "record/formats/psq.h"
#include "record/formats/reading.h"
#include "record/formats/renlib.h"
#include "record/formats/sgf.h"
#include "record/text.h"
#include "record/tree.h"

#include <glib/gi18n-lib.h>

static GPtrArray *read_text(const char *text, GError **error)
{
    const char *sgf = gomoku_sgf_find_game(text);
    const char *psq = gomoku_psq_find_header(text);
    if (psq != NULL && (sgf == NULL || psq < sgf))
        return gomoku_psq_read(psq, error);

    /* Moves copied from the middle of an SGF file come without its brackets. */
    const char *start = text + strspn(text, " \t\r\n");
    if (g_str_has_prefix(start, ";B[") || g_str_has_prefix(start, ";W[")) {
        g_autofree char *whole = g_strconcat("(", text, ")", NULL);
        return gomoku_sgf_salvage(whole, error);
    }
    return sgf != NULL || *start == '\0' ? gomoku_sgf_salvage(text, error)
                                         : gomoku_move_text_read(text, error);
}

static GPtrArray *read_any(const char *bytes, gsize length, GError **error)
{
    if (length > GOMOKU_MAX_FILE_MEGABYTES << 20) {
        g_set_error(error, GOMOKU_ERROR, GOMOKU_ERROR_INVALID, _("The file is larger than %d MB"),
                    GOMOKU_MAX_FILE_MEGABYTES);
        return NULL;
    }
    if (gomoku_renlib_recognise(bytes, length))
        return gomoku_renlib_read(bytes, length, error);
    g_autofree char *text = gomoku_text_decode(bytes, length, error);
    return text != NULL ? read_text(text, error) : NULL;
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
    GomokuNode *move = gomoku_node_add_child(root);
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

static bool adopt(GomokuRecord *record, GError **error)
{
    GomokuRules rules;
    const char *unknown_rules = NULL;
    if (!gomoku_record_read_rules(record, &rules, &unknown_rules, error))
        return false;
    gomoku_record_set_header(record, rules.size);
    split_root(record);
    drop_empty_ends(record);
    gomoku_record_infer_rules(record);
    return true;
}

GPtrArray *gomoku_formats_read(GBytes *bytes, GError **error)
{
    gsize length = 0;
    const char *data = g_bytes_get_data(bytes, &length);
    g_autoptr(GPtrArray) found = read_any(length > 0 ? data : "", length, error);
    if (found == NULL)
        return NULL;

    g_autoptr(GPtrArray) games = gomoku_reading_new_list();
    g_autoptr(GError) first_error = NULL;
    g_ptr_array_set_free_func(found, NULL);
    for (guint i = 0; i < found->len; i++) {
        if (adopt(found->pdata[i], first_error == NULL ? &first_error : NULL))
            g_ptr_array_add(games, found->pdata[i]);
        else
            gomoku_record_free(found->pdata[i]);
    }
    if (games->len == 0) {
        g_propagate_error(error, g_steal_pointer(&first_error));
        return NULL;
    }

    const guint n_refused = found->len - games->len;
    if (first_error != NULL)
        gomoku_record_warn(games->pdata[0],
                           /* Translators: %s is the cause, a whole sentence. */
                           g_dngettext(GETTEXT_PACKAGE, "%u game of the file is left out. %s",
                                       "%u games of the file are left out. %s", n_refused),
                           n_refused, first_error->message);
    return g_steal_pointer(&games);
}

char *gomoku_formats_write(const GomokuRecord *record, GomokuFormat format)
{
    g_return_val_if_fail(format != GOMOKU_FORMAT_RENLIB, NULL);
    if (format == GOMOKU_FORMAT_PSQ)
        return gomoku_psq_write(record);
    return format == GOMOKU_FORMAT_MOVES ? gomoku_move_text_write(record)
                                         : gomoku_sgf_write(record);
}

const char *gomoku_format_get_extension(GomokuFormat format)
{
    static const char *const extensions[] = {
        [GOMOKU_FORMAT_SGF] = ".sgf",
        [GOMOKU_FORMAT_PSQ] = ".psq",
        [GOMOKU_FORMAT_MOVES] = ".txt",
        [GOMOKU_FORMAT_RENLIB] = ".lib",
    };
    return extensions[format];
}

bool gomoku_format_from_file_name(const char *name, GomokuFormat *format)
{
    const char *extension = strrchr(name, '.');
    for (GomokuFormat i = GOMOKU_FORMAT_SGF; i < GOMOKU_FORMAT_RENLIB && extension != NULL; i++) {
        if (g_ascii_strcasecmp(extension, gomoku_format_get_extension(i)) == 0) {
            *format = i;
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
