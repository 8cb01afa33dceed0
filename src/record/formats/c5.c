/* The records of China's computer game competitions:
 * {[C5][first][second][result][date place][event];B(J,10);W(L,10)MARK[1];…} */
#include "record/details.h"
#include "record/formats/readers.h"
#include "record/text.h"

#define SPACES " \t\r\n"

enum { FIRST, SECOND, RESULT, DATE_AND_PLACE, EVENT, N_FIELDS };

bool gomoku_c5_recognise(const char *text)
{
    return gomoku_text_opens_with(text, "\\{\\s*+\\[\\s*+C5\\s*+\\]");
}

/* Passes over spaces and then the word, in any case, or else leaves `at` before the word. */
static bool take(const char **at, const char *word)
{
    *at += strspn(*at, SPACES);
    if (g_ascii_strncasecmp(*at, word, strlen(word)) != 0)
        return false;
    *at += strlen(word);
    return true;
}

/* The brace of the next game, or the end of the text. `fields` is what follows its "[C5]". */
static const char *find_game(const char *at, const char **fields)
{
    for (; *(at += strcspn(at, "{")) != '\0'; at++) {
        *fields = at + 1;
        if (take(fields, "[") && take(fields, "C5") && take(fields, "]"))
            break;
    }
    return at;
}

/* A field ends at a bracket that the next field or the moves follow: a name may hold others. */
static char *take_field(const char **at)
{
    if (!take(at, "["))
        return NULL;
    const char *start = *at;
    while (*(*at += strcspn(*at, "]")) != '\0') {
        const char *end = (*at)++;
        if (strchr("[;}", (*at)[strspn(*at, SPACES)]) != NULL)
            return g_strndup(start, end - start);
    }
    *at = start - 1;
    return NULL;
}

static void read_result(GomokuReading *reading, const char *text)
{
    static const struct {
        const char *start;
        GomokuResult result;
    } results[] = {
        {"先手胜", GOMOKU_RESULT_BLACK}, {"先手勝", GOMOKU_RESULT_BLACK},
        {"后手胜", GOMOKU_RESULT_WHITE}, {"後手勝", GOMOKU_RESULT_WHITE},
        {"和", GOMOKU_RESULT_DRAW},      {"平", GOMOKU_RESULT_DRAW},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(results); i++) {
        if (take(&text, results[i].start))
            gomoku_record_set_result(reading->record, results[i].result);
    }
}

/* As in "2024.05.04 09:30 Beijing". */
static void read_date_and_place(GomokuReading *reading, const char *text)
{
    text += strspn(text, SPACES);
    g_autofree char *date = g_strndup(text, strspn(text, "0123456789./-"));
    const char *place = text + strlen(date);
    const char *after_time = place + strspn(place, SPACES "0123456789:");
    const bool has_date = strlen(date) > strlen("2024");
    gomoku_reading_set(reading, "DT", has_date ? date : NULL);
    gomoku_reading_set(reading, "PC", has_date ? after_time : text);
}

static void read_fields(GomokuReading *reading, const char **at)
{
    static const char *const properties[N_FIELDS] = {
        [FIRST] = "PB", [SECOND] = "PW", [EVENT] = "EV"};
    for (int i = 0; gomoku_reading_goes_on(reading); i++) {
        g_autofree char *field = take_field(at);
        if (field == NULL)
            return;
        if (i == RESULT)
            read_result(reading, field);
        else if (i == DATE_AND_PLACE)
            read_date_and_place(reading, field);
        else if (i < N_FIELDS)
            gomoku_reading_set(reading, properties[i], field);
        else
            gomoku_reading_add_comment(reading, field, field + strlen(field));
    }
}

static bool take_move(GomokuReading *reading, const char **at)
{
    if (!take(at, gomoku_reading_count_moves(reading) % 2 == 0 ? "B" : "W") || !take(at, "("))
        return false;
    *at += strspn(*at, SPACES);
    const char column = **at;
    *at += g_ascii_isalpha(column);
    if (!g_ascii_isalpha(column) || !take(at, ","))
        return false;
    *at += strspn(*at, SPACES);
    const int n_digits = (int)MIN(strspn(*at, "0123456789"), 3);
    GomokuPointName name = {{column}};
    memcpy(name.text + 1, *at, n_digits);
    *at += n_digits;
    const GomokuPoint point = gomoku_point_parse(name.text);
    if (point == GOMOKU_NO_POINT || !take(at, ")"))
        return false;

    gomoku_reading_add_move(reading, point);
    g_autofree char *mark = take(at, "MARK") ? take_field(at) : NULL;
    if (mark != NULL)
        gomoku_record_add_property(reading->record, reading->last, "MARK", mark);
    return true;
}

static void read_game(GomokuReading *reading, const char *at)
{
    gomoku_reading_start_game(reading, GOMOKU_STANDARD_SIZE);
    gomoku_reading_assume_renju(reading);
    read_fields(reading, &at);
    while (gomoku_reading_goes_on(reading)) {
        at += strspn(at, SPACES ";");
        const char *word = at;
        if (*word == '}')
            return;
        if (!take_move(reading, &at)) {
            gomoku_reading_give_up_on_word(reading, word, word + strcspn(word, ";}"),
                                           gomoku_reading_count_moves(reading) % 2 == 0 ? "B(H,8)"
                                                                                        : "W(H,8)");
            gomoku_reading_keep_unread(reading, word, word + strlen(word));
            return;
        }
    }
}

void gomoku_c5_read(GomokuReading *reading)
{
    const char *fields = "";
    const char *game = find_game(reading->input, &fields);
    while (*game != '\0' && gomoku_reading_reach(reading, game - reading->input)) {
        const char *start = fields;
        game = find_game(start, &fields);
        g_autofree char *text = g_strndup(start, game - start);
        g_autofree char *narrow = gomoku_text_dup_narrowed(text);
        read_game(reading, narrow);
    }
}
