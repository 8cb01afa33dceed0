#include "record/formats/words.h"

#define DIGITS "0123456789"

enum { MAX_ROW_DIGITS = 2, MAX_NUMBER_DIGITS = 4, MAX_SIGN_BYTES = 4 };

GomokuWords gomoku_words_start(const char *line)
{
    return (GomokuWords){line, line, line};
}

static bool is_word_character(const char *at)
{
    return (guchar)*at < 0x80 ? g_ascii_isalnum(*at) : g_unichar_isalnum(g_utf8_get_char(at));
}

/* The length of the move that the text starts with, or 0. */
static size_t measure_move(const char *at)
{
    if (g_ascii_isalpha(at[0]) && g_ascii_isdigit(at[1])) {
        const size_t n_digits = strspn(at + 1, DIGITS);
        return n_digits <= MAX_ROW_DIGITS && strspn(at + 1, "0") < n_digits ? 1 + n_digits : 0;
    }
    return g_ascii_strncasecmp(at, "pass", strlen("pass")) == 0 ? strlen("pass") : 0;
}

static GomokuWord take(GomokuWords *words, GomokuWordKind kind, int value, const char *end)
{
    const GomokuWord word = {kind, value, words->at, end};
    words->at = end;
    return word;
}

static GomokuWord take_move(GomokuWords *words)
{
    const char *at = words->at;
    int row = 0;
    const char *end = at + measure_move(at);
    for (const char *digit = at + 1; digit < end && g_ascii_isdigit(*digit); digit++)
        row = 10 * row + *digit - '0';
    return take(words, GOMOKU_WORD_MOVE,
                row > 0 ? gomoku_point_at(g_ascii_tolower(*at) - 'a', row - 1) : GOMOKU_PASS, end);
}

static bool take_result(GomokuWords *words, GomokuWord *word)
{
    static const struct {
        const char *text;
        GomokuResult result;
    } results[] = {
        {"1-0", GOMOKU_RESULT_BLACK}, {"1–0", GOMOKU_RESULT_BLACK}, {"0-1", GOMOKU_RESULT_WHITE},
        {"0–1", GOMOKU_RESULT_WHITE}, {"½-½", GOMOKU_RESULT_DRAW},  {"1/2-1/2", GOMOKU_RESULT_DRAW},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(results); i++) {
        const size_t length = strlen(results[i].text);
        if (strncmp(words->at, results[i].text, length) == 0 &&
            !is_word_character(words->at + length)) {
            *word = take(words, GOMOKU_WORD_RESULT, (int)results[i].result, words->at + length);
            return true;
        }
    }
    return false;
}

static bool is_filler(const char *start, const char *end)
{
    static const char *const fillers[] = {"black",   "white",    "b",    "w",    "swap",
                                          "move",    "moves",    "wins", "won",  "resign",
                                          "resigns", "resigned", "draw", "then", "and"};
    /* One character such as "黑", even if it was read as two in a wrong encoding. */
    bool is_sign = end - start <= MAX_SIGN_BYTES;
    for (const char *at = start; is_sign && at < end; at++)
        is_sign = (guchar)*at >= 0x80;
    for (size_t i = 0; i < G_N_ELEMENTS(fillers); i++) {
        if (strlen(fillers[i]) == (size_t)(end - start) &&
            g_ascii_strncasecmp(start, fillers[i], end - start) == 0)
            return true;
    }
    return is_sign;
}

/* Other numbers among the moves, such as times, mean nothing to us. */
static bool is_move_number(const GomokuWords *words, const char *end)
{
    const char *start = words->at;
    if (end - start > MAX_NUMBER_DIGITS || (start > words->line && strchr(".:", start[-1]) != NULL))
        return false;
    if (*end != '\0' && strchr(".):", *end) != NULL)
        return !g_ascii_isdigit(end[1]);
    return start == words->line;
}

/* Returns false for a word that is passed over. */
static bool take_word(GomokuWords *words, GomokuWord *word)
{
    const char *start = words->at;
    const char *end = start;
    while (is_word_character(end))
        end = g_utf8_next_char(end);

    const char *after_number = start + strspn(start, DIGITS);
    const char *after_moves = after_number;
    for (size_t length = 0; (length = measure_move(after_moves)) > 0;)
        after_moves += length;
    if (after_moves != end) {
        *word = take(words, GOMOKU_WORD_OTHER, 0, end);
        return !is_filler(start, end);
    }

    words->run_end = end;
    if (after_number == start) {
        *word = take_move(words);
        return true;
    }
    const bool counts = is_move_number(words, after_number);
    *word = take(words, GOMOKU_WORD_NUMBER, counts ? (int)g_ascii_strtoll(start, NULL, 10) : 0,
                 after_number);
    return counts;
}

GomokuWord gomoku_words_next(GomokuWords *words)
{
    GomokuWord word;
    while (*words->at != '\0') {
        const char *at = words->at;
        if (at < words->run_end)
            return take_move(words);
        if (*at == '{') {
            const char *end = at + strcspn(at, "}");
            return take(words, GOMOKU_WORD_COMMENT, 0, end);
        }
        if (!is_word_character(at))
            words->at = g_utf8_next_char(at);
        else if (take_result(words, &word) || take_word(words, &word))
            return word;
    }
    return take(words, GOMOKU_WORD_END, 0, words->at);
}
