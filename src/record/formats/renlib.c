/* RenLib's .lib, a binary tree of renju moves and comments. */
#include "record/encoding.h"
#include "record/formats/readers.h"

#include <glib/gi18n-lib.h>

#define MAGIC "\xffRenLib\xff"
/* Parts the texts while they are decoded together. No encoding uses it within a character. */
#define TEXT_SEPARATOR '\x01'

enum {
    HEADER_LENGTH = 20,
    VERSION_OFFSET = 8,
    NEWEST_VERSION = 3,
    ROW_STEP = 16,
    TITLE_END = 0x08,
    CENTRE = 0x78,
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
    GomokuReading *reading;
    GomokuRecord *record;
    Place place;
    GString *texts;
    GArray *slots;
} Reader;

static bool has_header(const char *bytes, gsize length)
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
    if (!is_root && !(flags & IS_NO_MOVE)) {
        place->node = gomoku_record_add_node(reader->record, parent);
        gomoku_record_add_property(reader->record, place->node,
                                   place->n_moves++ % 2 == 0 ? "B" : "W", point.text);
    }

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

/* Returns whether the tree is well made: on the board, and with no fault. */
static bool read_tree(Reader *reader)
{
    GomokuReading *reading = reader->reading;
    g_autoptr(GArray) branch_points = g_array_new(FALSE, FALSE, sizeof(Place));
    bool is_on_board = true;
    bool is_ended = false;
    bool has_zero = false;
    for (const guint8 *pair = NULL; (pair = take_pair(reader)) != NULL;) {
        const bool is_root = reading->n_nodes++ == 0 && pair[0] == 0;
        if (!gomoku_reading_reach(reading, (const char *)pair - reading->input))
            return is_on_board;
        if (pair[1] & HAS_SIBLING)
            g_array_append_val(branch_points, reader->place);
        if (!read_node(reader, pair[0], pair[1], is_root)) {
            gomoku_reading_give_up(reading, reader->place.n_moves + 1, _("The file is cut short"));
            return false;
        }
        is_on_board &= !g_ascii_isdigit(format_point(pair[0]).text[0]);
        has_zero |= reader->at[-1] == 0;
        is_ended = pair[1] & HAS_NO_CHILD;
        if (!is_ended)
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
    /* Some programs leave the last variation open. Text does too, but has no zero byte. */
    is_ended |= has_zero;
    return is_on_board && is_ended && reader->record->warnings == NULL;
}

/* The file names no encoding, and all its texts together give a better guess than each alone. */
static void place_texts(Reader *reader)
{
    g_string_append_c(reader->texts, TEXT_SEPARATOR);
    g_autofree char *texts =
        gomoku_text_decode(reader->texts->str, reader->texts->len, &reader->reading->error);
    if (texts == NULL)
        return;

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
}

/* Returns whether the tree is well made. */
static bool read_library(GomokuReading *reading, bool wants_texts)
{
    gomoku_reading_start_game(reading, GOMOKU_STANDARD_SIZE);
    gomoku_reading_assume_renju(reading);
    g_autoptr(GString) texts = g_string_new(NULL);
    g_autoptr(GArray) slots = g_array_new(FALSE, FALSE, sizeof(Slot));
    const guint8 *bytes = (const guint8 *)reading->input;
    Reader reader = {
        .at = bytes + (has_header(reading->input, reading->length) ? HEADER_LENGTH : 0),
        .end = bytes + reading->length,
        .reading = reading,
        .record = reading->record,
        .place = {reading->record->root, 0},
        .texts = texts,
        .slots = slots,
    };
    const bool is_well_made = read_tree(&reader);
    if (wants_texts && reading->error == NULL)
        place_texts(&reader);
    return is_well_made;
}

/* An old library has no header and starts with H8. That is the letter "x", so the rest must be a
 * tree from end to end. */
bool gomoku_renlib_recognise(const char *bytes, gsize length)
{
    if (length == 0 || bytes[0] != CENTRE)
        return has_header(bytes, length);
    GomokuReadJob job = {0};
    g_auto(GomokuReading) trial = gomoku_reading_start(&job);
    trial.input = bytes;
    trial.length = length;
    return read_library(&trial, false);
}

void gomoku_renlib_read(GomokuReading *reading)
{
    const bool is_new = has_header(reading->input, reading->length);
    if (is_new && reading->length < HEADER_LENGTH)
        gomoku_reading_fail(reading, _("The file is cut short"));
    else if (is_new && (guint8)reading->input[VERSION_OFFSET] > NEWEST_VERSION)
        gomoku_reading_fail(reading, _("The file is from a version of RenLib later than 3"));
    else
        read_library(reading, true);
}
