#include "record/formats/reading.h"

#include "record/details.h"
#include "record/formats/sgf.h"
#include "record/formats/words.h"
#include "record/text.h"

#include <glib/gi18n-lib.h>

enum { QUOTED_LENGTH = 30 };

static void free_record(gpointer record)
{
    if (record != NULL)
        gomoku_record_free(record);
}

GPtrArray *gomoku_reading_new_list(void)
{
    return g_ptr_array_new_with_free_func(free_record);
}

GomokuReading gomoku_reading_start(GomokuReadJob *job)
{
    return (GomokuReading){
        .job = job,
        .pool = gomoku_pool_new(),
        .games = gomoku_reading_new_list(),
        .moves = g_array_new(FALSE, FALSE, sizeof(GomokuPoint)),
        .comment = g_string_new(NULL),
    };
}

void gomoku_reading_clear(GomokuReading *reading)
{
    gomoku_pool_unref(reading->pool);
    g_clear_pointer(&reading->games, g_ptr_array_unref);
    g_clear_pointer(&reading->warnings, g_ptr_array_unref);
    g_clear_error(&reading->error);
    g_array_unref(reading->moves);
    g_string_free(reading->comment, TRUE);
}

bool gomoku_reading_fail(GomokuReading *reading, const char *cause)
{
    if (reading->error == NULL)
        g_set_error_literal(&reading->error, GOMOKU_ERROR, GOMOKU_ERROR_INVALID, cause);
    return false;
}

bool gomoku_reading_goes_on(GomokuReading *reading)
{
    if (reading->games->len > GOMOKU_MAX_GAMES)
        return gomoku_reading_fail(reading, _("The file has more than 500,000 games"));
    if (reading->n_nodes > GOMOKU_MAX_NODES)
        return gomoku_reading_fail(reading, _("A game has more than two million nodes"));
    if (reading->n_values > GOMOKU_MAX_VALUES)
        return gomoku_reading_fail(reading,
                                   _("A game has more than eight million property values"));
    if (gomoku_pool_get_size(reading->pool) >> 30 >= GOMOKU_MAX_GIGABYTES)
        return gomoku_reading_fail(reading, _("The games need more than 2 GB of memory"));
    return reading->error == NULL &&
           !g_cancellable_set_error_if_cancelled(reading->job->cancellable, &reading->error);
}

bool gomoku_reading_report(GomokuReading *reading, int percent_done)
{
    if (percent_done > reading->job->percent_done)
        g_atomic_int_set(&reading->job->percent_done, percent_done);
    return gomoku_reading_goes_on(reading);
}

bool gomoku_reading_reach(GomokuReading *reading, gsize offset_in_input)
{
    const guint64 done =
        (guint64)MIN(offset_in_input, reading->length) * GOMOKU_PERCENT_FOR_PARSING;
    return gomoku_reading_report(reading, (int)(done / MAX(reading->length, 1)));
}

void gomoku_reading_warn(GomokuReading *reading, const char *format, ...)
{
    if (reading->warnings == NULL)
        reading->warnings = g_ptr_array_new_with_free_func(g_free);
    va_list arguments;
    va_start(arguments, format);
    g_ptr_array_add(reading->warnings, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

void gomoku_reading_start_game(GomokuReading *reading, int size)
{
    gomoku_reading_end_game(reading);
    reading->record = gomoku_record_new_in_pool(reading->pool);
    reading->record->format = reading->format;
    g_ptr_array_add(reading->games, reading->record);
    reading->last = reading->record->root;
    reading->size = size;
    g_array_set_size(reading->moves, 0);
    reading->n_nodes = reading->n_values = 0;
    reading->has_given_up = false;
}

static void flush_comment(GomokuReading *reading)
{
    if (reading->comment->len == 0)
        return;
    if (g_strstrip(reading->comment->str)[0] != '\0')
        gomoku_record_add_property(reading->record, reading->last, "C", reading->comment->str);
    g_string_truncate(reading->comment, 0);
}

/* A point off the board keeps its name, for the warning. */
static GomokuPointName format_move(GomokuPoint point, int size)
{
    const bool fits = point == GOMOKU_PASS || gomoku_point_is_on_board(point, size);
    return fits ? gomoku_sgf_format_point(point, size) : gomoku_point_label(point);
}

/* The smallest usual board that holds every point that any board could. */
static int guess_size(const GomokuReading *reading)
{
    static const int sizes[] = {GOMOKU_STANDARD_SIZE, GOMOKU_LARGE_SIZE, 20, GOMOKU_MAX_SIZE};
    size_t fit = 0;
    int first_beyond = -1;
    for (int i = 0; i < gomoku_reading_count_moves(reading); i++) {
        const GomokuPoint point = g_array_index(reading->moves, GomokuPoint, i);
        if (point == GOMOKU_PASS)
            continue;
        if (!gomoku_point_is_on_board(point, GOMOKU_MAX_SIZE))
            break;
        while (!gomoku_point_is_on_board(point, sizes[fit]))
            fit++;
        if (fit > 0 && first_beyond < 0)
            first_beyond = i;
    }
    if (fit > 0)
        gomoku_record_warn(
            reading->record, _("Move %d: %s is off the 15×15 board, so a %d×%d board is assumed"),
            first_beyond + 1,
            gomoku_point_label(g_array_index(reading->moves, GomokuPoint, first_beyond)).text,
            sizes[fit], sizes[fit]);
    return sizes[fit];
}

void gomoku_reading_end_game(GomokuReading *reading)
{
    if (reading->record == NULL)
        return;
    flush_comment(reading);
    const int size = reading->size == GOMOKU_UNKNOWN_SIZE ? guess_size(reading) : 0;
    if (size > GOMOKU_STANDARD_SIZE) {
        gomoku_record_set_header(reading->record, size);
        GomokuNode *node = reading->record->root;
        for (guint i = 0; i < reading->moves->len; i++) {
            node = node->first_child;
            gomoku_record_set_property(
                reading->record, node, i % 2 == 0 ? "B" : "W",
                format_move(g_array_index(reading->moves, GomokuPoint, i), size).text);
        }
    }
    reading->record = NULL;
}

void gomoku_reading_set(GomokuReading *reading, const char *name, const char *text)
{
    if (text == NULL || text[strspn(text, "?.- \t\r\n")] == '\0')
        return;
    g_autofree char *value = g_strstrip(g_strdup(text));
    gomoku_record_set_property(reading->record, reading->record->root, name,
                               g_str_equal(name, "DT") ? g_strdelimit(value, "./", '-') : value);
}

void gomoku_reading_set_size(GomokuReading *reading, const char *text)
{
    gomoku_reading_set(reading, "SZ", text);
    if (gomoku_node_get(reading->record->root, "SZ") != NULL)
        reading->size = gomoku_record_get_rules(reading->record).size;
}

void gomoku_reading_assume_renju(GomokuReading *reading)
{
    gomoku_reading_set(reading, "RU", "renju");
    reading->record->rules_are_assumed = true;
}

void gomoku_reading_add_move(GomokuReading *reading, GomokuPoint point)
{
    flush_comment(reading);
    const int size = reading->size != GOMOKU_UNKNOWN_SIZE ? reading->size : GOMOKU_STANDARD_SIZE;
    reading->last = gomoku_record_add_node(reading->record, reading->last);
    gomoku_record_add_property(reading->record, reading->last,
                               reading->moves->len % 2 == 0 ? "B" : "W",
                               format_move(point, size).text);
    g_array_append_val(reading->moves, point);
    reading->n_nodes++;
}

void gomoku_reading_add_moves(GomokuReading *reading, const char *text)
{
    GomokuWords words = gomoku_words_start(text);
    for (GomokuWord word; !reading->has_given_up && gomoku_reading_goes_on(reading) &&
                          (word = gomoku_words_next(&words)).kind != GOMOKU_WORD_END;) {
        if (word.kind == GOMOKU_WORD_MOVE) {
            gomoku_reading_add_move(reading, word.value);
        } else if (word.kind == GOMOKU_WORD_OTHER) {
            gomoku_reading_give_up_on_word(reading, word.start, word.end, NULL);
            gomoku_reading_keep_unread(reading, word.start, word.start + strlen(word.start));
        }
    }
}

void gomoku_reading_add_comment(GomokuReading *reading, const char *start, const char *end)
{
    g_string_append_len(reading->comment, start, end - start);
    g_string_append_c(reading->comment, '\n');
}

void gomoku_reading_give_up(GomokuReading *reading, int move, const char *cause)
{
    if (reading->has_given_up)
        return;
    /* Translators: %s is the cause, such as "Line 2: the file is cut short". */
    gomoku_record_warn(reading->record, _("Reading stopped at move %d. %s"), move, cause);
    reading->has_given_up = true;
    reading->n_damaged++;
}

void gomoku_reading_give_up_on_word(GomokuReading *reading, const char *start, const char *end,
                                    const char *example)
{
    g_autofree char *word = g_utf8_make_valid(start, end - start);
    g_autofree char *quote = gomoku_text_dup_line(word, QUOTED_LENGTH);
    g_autofree char *cause =
        example != NULL ? g_strdup_printf(_("“%s” is not a move such as %s"), quote, example)
                        : g_strdup_printf(_("“%s” is not a point such as H8"), quote);
    gomoku_reading_give_up(reading, gomoku_reading_count_moves(reading) + 1,
                           quote[0] != '\0' ? cause : _("The file is cut short"));
}

void gomoku_reading_keep_unread(GomokuReading *reading, const char *start, const char *end)
{
    g_autofree char *rest = g_strchomp(g_strndup(start, end - start));
    if (rest[0] != '\0')
        gomoku_record_add_property(reading->record, reading->record->root, "UNREAD", rest);
}
