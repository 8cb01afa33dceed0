/* Yixin-Board's .sav: the height, the width, the number of moves, and then "row column" for each,
 * from 0 at the top left. */
#include "record/formats/readers.h"
#include "record/text.h"

#include <glib/gi18n-lib.h>

#define SPACES " \t\r\n"

bool gomoku_sav_recognise(const char *text)
{
    return gomoku_text_opens_with(text,
                                  "^\\s*+([5-9]|[1-3]\\d)[ \\t]*+[\\r\\n]\\s*+\\d\\d?[ \\t]*+"
                                  "[\\r\\n]\\s*+\\d{1,3}(\\s*+$|\\s++-?\\d++(\\s++[-\\d]|\\s*+$))");
}

static bool take_number(const char **at, gint64 *number)
{
    char *end = NULL;
    *number = g_ascii_strtoll(*at, &end, 10);
    const bool is_number = end != *at && strchr(SPACES, *end) != NULL;
    *at = end;
    return is_number;
}

void gomoku_sav_read(GomokuReading *reading)
{
    const char *at = reading->input;
    const char *end = at + reading->length;
    gint64 height = 0;
    gint64 width = 0;
    gint64 n_moves = 0;
    take_number(&at, &height);
    take_number(&at, &width);
    take_number(&at, &n_moves);
    g_autofree char *size = width == height ? g_strdup_printf("%d", (int)width)
                                            : g_strdup_printf("%d×%d", (int)width, (int)height);
    gomoku_reading_start_game(reading, GOMOKU_UNKNOWN_SIZE);
    gomoku_reading_set_size(reading, size);

    while (gomoku_reading_count_moves(reading) < n_moves) {
        const char *line = at + strspn(at, SPACES);
        gint64 row = 0;
        gint64 column = 0;
        const bool is_pair = take_number(&at, &row) && take_number(&at, &column);
        if (is_pair && row == -1 && column == -1) {
            gomoku_reading_add_move(reading, GOMOKU_PASS);
        } else if (is_pair && MIN(row, column) >= 0 && MAX(row, column) < reading->size) {
            gomoku_reading_add_move(reading,
                                    gomoku_point_at((int)column, reading->size - 1 - (int)row));
        } else {
            gomoku_reading_give_up_on_word(reading, line, line + strcspn(line, "\r\n"), "7 7");
            gomoku_reading_keep_unread(reading, line, end);
            return;
        }
    }
    at += strspn(at, SPACES);
    if (at < end) {
        gomoku_reading_give_up(reading, (int)n_moves + 1,
                               _("The file goes on beyond the number of moves that it states"));
        gomoku_reading_keep_unread(reading, at, end);
    }
}
