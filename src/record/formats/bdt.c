/* ShowRenju's .bdt, a game a line: year,id=[black,white,result,moves,offered fifth,swap,comment] */
#include "record/details.h"
#include "record/formats/opening-notes.h"
#include "record/formats/readers.h"
#include "record/text.h"

enum { BLACK, WHITE, RESULT, MOVES, OFFERS, SWAP, COMMENT, N_FIELDS };

bool gomoku_bdt_recognise(const char *text)
{
    return gomoku_text_opens_with(text,
                                  "(^|[\\r\\n])[ \\t]*+\\d++[ \\t]*+,[ \\t\\w]++=[ \\t]*+\\[");
}

/* Two hex digits: the column and then the row, from 1. */
static GomokuPoint take_point(const char **at)
{
    const int column = g_ascii_xdigit_value((*at)[0]);
    const int row = column >= 0 ? g_ascii_xdigit_value((*at)[1]) : -1;
    if (row < 0 || (column == 0) != (row == 0))
        return GOMOKU_NO_POINT;
    *at += 2 + strspn(*at + 2, " \t");
    return row == 0 ? GOMOKU_PASS : gomoku_point_at(column - 1, row - 1);
}

static void read_moves(GomokuReading *reading, const char *at)
{
    for (GomokuPoint point = 0;
         gomoku_reading_goes_on(reading) && (point = take_point(&at)) != GOMOKU_NO_POINT;)
        gomoku_reading_add_move(reading, point);
    if (*at != '\0') {
        gomoku_reading_give_up_on_word(reading, at, at + strlen(at), "88");
        gomoku_reading_keep_unread(reading, at, at + strlen(at));
    }
}

static void read_opening(GomokuReading *reading, const char *offers, const char *swap)
{
    /* The file names no procedure. Its one swap comes after three stones, as under RIF's. */
    GomokuOpeningNotes notes = {.opening = GOMOKU_OPENING_RIF, .swaps = swap};
    for (GomokuPoint point = 0; (point = take_point(&offers)) != GOMOKU_NO_POINT;)
        gomoku_opening_notes_add_offer(&notes, point);
    gomoku_opening_notes_write(&notes, reading);
}

static void read_game(GomokuReading *reading, char *line, char *bracket)
{
    gomoku_reading_start_game(reading, GOMOKU_STANDARD_SIZE);
    gomoku_reading_set(reading, "RU", "renju");
    g_autofree char *year = g_strndup(line, strspn(line, "0123456789"));
    if (year[strspn(year, "0")] != '\0')
        gomoku_reading_set(reading, "DT", year);

    const bool is_closed = g_str_has_suffix(bracket, "]");
    if (is_closed)
        bracket[strlen(bracket) - 1] = '\0';
    g_auto(GStrv) parts = g_strsplit(bracket + 1, ",", N_FIELDS);
    const guint n_parts = g_strv_length(parts);
    const char *fields[N_FIELDS];
    for (guint i = 0; i < N_FIELDS; i++)
        fields[i] = i < n_parts ? g_strstrip(parts[i]) : "";

    gomoku_reading_set(reading, "PB", fields[BLACK]);
    gomoku_reading_set(reading, "PW", fields[WHITE]);
    if (g_str_equal(fields[RESULT], "+"))
        gomoku_record_set_result(reading->record, GOMOKU_RESULT_BLACK);
    else if (g_str_equal(fields[RESULT], "-"))
        gomoku_record_set_result(reading->record, GOMOKU_RESULT_WHITE);
    else if (g_str_equal(fields[RESULT], "="))
        gomoku_record_set_result(reading->record, GOMOKU_RESULT_DRAW);
    gomoku_reading_set(reading, "C", fields[COMMENT]);
    read_moves(reading, fields[MOVES]);
    if (!reading->has_given_up)
        read_opening(reading, fields[OFFERS], fields[SWAP]);
    if (!is_closed || n_parts <= MOVES)
        gomoku_reading_give_up_on_word(reading, line, line, NULL);
}

void gomoku_bdt_read(GomokuReading *reading)
{
    g_autofree char *lines = g_strdup(reading->input);
    char *cursor = lines;
    for (char *line = NULL; gomoku_reading_reach(reading, cursor - lines) &&
                            (line = gomoku_text_take_line(&cursor)) != NULL;) {
        char *equals = strchr(g_strstrip(line), '=');
        char *bracket = equals != NULL ? equals + 1 + strspn(equals + 1, " \t") : NULL;
        if (bracket != NULL && *bracket == '[') {
            read_game(reading, line, bracket);
        } else if (g_ascii_isdigit(line[0]) && strpbrk(line, "[]") != NULL) {
            /* A game that is damaged at its start. Any other line is a heading. */
            gomoku_reading_start_game(reading, GOMOKU_STANDARD_SIZE);
            gomoku_reading_give_up_on_word(reading, line, line + strlen(line), "88");
            gomoku_reading_keep_unread(reading, line, line + strlen(line));
        }
    }
}
