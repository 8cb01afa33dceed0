#include "record/formats/renlib.h"

#include "record/encoding.h"
#include "record/formats/reading.h"

#include <glib/gi18n-lib.h>

#define MAGIC "\xffRenLib\xff"
/* Parts the texts while they are decoded together. No encoding uses it within a character. */
#define TEXT_SEPARATOR '\x01'

enum {
    HEADER_LENGTH = 20,
    VERSION_OFFSET = 8,
    NEWEST_VERSION = 3,
    ROW_STEP = 16,
    TITLE_END = 0x08
};

enum {
    HAS_SIBLING = 0x80,
    HAS_NO_CHILD = 0x40,
    HAS_OLD_COMMENT = 0x20,
    IS_MARKED = 0x10,
    HAS_COMMENT = 0x08,
    IS_START = 0x04,
    IS_NO_MOVE = 0x02,
    HAS_EXTENSION = 0x01,
    HAS_BOARD_TEXT = 0x01, /* in the extension's second byte */
};

typedef struct {
    GomokuNode *node;
    int n_moves;
} Place;

/* Where a text will go, once the encoding is known. */
typedef struct {
    GomokuNode *node;
    GomokuPointName label_point; /* "" for a comment */
} Slot;

typedef struct {
    const guint8 *at;
    const guint8 *end;
    GomokuRecord *record;
    Place place;
    GString *texts;
    GArray *slots;
} Reader;

bool gomoku_renlib_recognise(const char *bytes, gsize length)
{
    return length >= strlen(MAGIC) && memcmp(bytes, MAGIC, strlen(MAGIC)) == 0;
}

/* NULL at the end, where a stray byte may be left. */
static const guint8 *take_pair(Reader *reader)
{
    if (reader->end - reader->at < 2)
        return NULL;
    reader->at += 2;
    return reader->at - 2;
}

/* Returns false if the file ends within the text. */
static bool read_text(Reader *reader, Slot slot, bool is_old)
{
    GString *texts = reader->texts;
    g_array_append_val(reader->slots, slot);
    g_string_append_c(texts, TEXT_SEPARATOR);
    const gsize start = texts->len;
    for (const guint8 *pair = NULL; (pair = take_pair(reader)) != NULL;) {
        for (int i = 0; i < 2; i++) {
            const guint8 c = is_old ? pair[i] & 0x7f : pair[i];
            if (c >= ' ' || c == '\t' || ((c == '\n' || c == TITLE_END) && texts->len > start))
                g_string_append_c(texts, c == TITLE_END ? '\n' : (char)c);
            if (is_old ? pair[i] >= 0x80 : c == 0)
                return true;
        }
    }
    return false;
}

/* A point off the board keeps a name for the warning. */
static GomokuPointName format_point(guint8 code)
{
    if (code == 0)
        return (GomokuPointName){""};
    const int column = (code - 1) % ROW_STEP;
    const int from_top = (code - 1) / ROW_STEP;
    if (column < GOMOKU_STANDARD_SIZE && from_top < GOMOKU_STANDARD_SIZE)
        return (GomokuPointName){{(char)('a' + column), (char)('a' + from_top)}};
    GomokuPointName name;
    g_snprintf(name.text, sizeof name.text, "%d,%d", column + 1, from_top + 1);
    return name;
}

static bool read_node(Reader *reader, guint8 code, guint8 flags, bool is_root)
{
    const GomokuPointName point = format_point(code);
    Place *place = &reader->place;
    GomokuNode *parent = place->node;
    if (!is_root && !(flags & IS_NO_MOVE))
        place->node = gomoku_reading_add_move(reader->record, parent, ++place->n_moves, point.text);

    const bool is_on_board = g_ascii_isalpha(point.text[0]);
    if ((flags & IS_MARKED) && is_on_board)
        gomoku_record_add_property(reader->record, parent, "MA", point.text);
    if ((flags & IS_START) && place->node != parent)
        gomoku_record_add_property(reader->record, place->node, "HO", "1");

    const guint8 *extension = flags & HAS_EXTENSION ? take_pair(reader) : (const guint8 *)"\0";
    if (extension == NULL)
        return false;
    if ((flags & (HAS_COMMENT | HAS_OLD_COMMENT)) &&
        !read_text(reader, (Slot){.node = place->node}, !(flags & HAS_COMMENT)))
        return false;
    /* RenLib shows a board text on the move's point, in the position before the move. */
    return !(extension[1] & HAS_BOARD_TEXT) ||
           read_text(reader, is_on_board ? (Slot){parent, point} : (Slot){.node = place->node},
                     false);
}

static bool read_tree(Reader *reader, GError **error)
{
    g_autoptr(GArray) branch_points = g_array_new(FALSE, FALSE, sizeof(Place));
    GomokuReadCounts counts = {0};
    for (const guint8 *pair = NULL; (pair = take_pair(reader)) != NULL;) {
        const bool is_root = counts.n_nodes++ == 0 && pair[0] == 0;
        if (!gomoku_reading_check_limits(&counts, error))
            return false;
        if (pair[1] & HAS_SIBLING)
            g_array_append_val(branch_points, reader->place);
        if (!read_node(reader, pair[0], pair[1], is_root)) {
            gomoku_reading_give_up(reader->record, reader->place.n_moves + 1,
                                   _("The file is cut short"), NULL);
            break;
        }
        if (!(pair[1] & HAS_NO_CHILD))
            continue;
        if (branch_points->len == 0) {
            if (take_pair(reader) != NULL)
                gomoku_record_warn(
                    reader->record,
                    _("The file goes on after its last variation, and the rest is left out"));
            break;
        }
        reader->place = g_array_index(branch_points, Place, branch_points->len - 1);
        g_array_set_size(branch_points, branch_points->len - 1);
    }
    return true;
}

/* The file names no encoding, and all its texts together give a better guess than each alone. */
static bool place_texts(Reader *reader, GError **error)
{
    g_string_append_c(reader->texts, TEXT_SEPARATOR);
    g_autofree char *texts = gomoku_text_decode(reader->texts->str, reader->texts->len, error);
    if (texts == NULL)
        return false;

    char *text = texts + 1;
    char *end = NULL;
    for (guint i = 0; i < reader->slots->len && (end = strchr(text, TEXT_SEPARATOR)) != NULL; i++) {
        const Slot *slot = &g_array_index(reader->slots, Slot, i);
        *end = '\0';
        g_strchomp(text);
        if (text[0] != '\0' && slot->label_point.text[0] == '\0') {
            gomoku_record_add_property(reader->record, slot->node, "C", text);
        } else if (text[0] != '\0') {
            g_autofree char *label = g_strconcat(slot->label_point.text, ":", text, NULL);
            gomoku_record_add_property(reader->record, slot->node, "LB", label);
        }
        text = end + 1;
    }
    return true;
}

GPtrArray *gomoku_renlib_read(const char *bytes, gsize length, GError **error)
{
    if (length < HEADER_LENGTH || (guint8)bytes[VERSION_OFFSET] > NEWEST_VERSION) {
        g_set_error_literal(error, GOMOKU_ERROR, GOMOKU_ERROR_INVALID,
                            length < HEADER_LENGTH
                                ? _("The file is cut short")
                                : _("The file is from a version of RenLib later than 3"));
        return NULL;
    }

    g_autoptr(GPtrArray) games = gomoku_reading_new_list();
    GomokuRecord *record = gomoku_record_new();
    g_ptr_array_add(games, record);
    record->format = GOMOKU_FORMAT_RENLIB;
    record->rules_are_assumed = true;
    gomoku_record_add_property(record, record->root, "GM", "4");
    gomoku_record_add_property(record, record->root, "RU", "renju");

    g_autoptr(GString) texts = g_string_new(NULL);
    g_autoptr(GArray) slots = g_array_new(FALSE, FALSE, sizeof(Slot));
    Reader reader = {
        .at = (const guint8 *)bytes + HEADER_LENGTH,
        .end = (const guint8 *)bytes + length,
        .record = record,
        .place = {record->root, 0},
        .texts = texts,
        .slots = slots,
    };
    return read_tree(&reader, error) && place_texts(&reader, error) ? g_steal_pointer(&games)
                                                                    : NULL;
}
