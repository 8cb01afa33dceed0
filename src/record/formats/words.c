#include "record/formats/words.h"

#define DIGITS "0123456789"

enum {
    MAX_ROW_DIGITS = 2,
    MAX_NUMBER_DIGITS = 4,
    MAX_SIGN_BYTES = 4,
    LABEL_END_BYTES = 3,
    MOVES_BEFORE_A_SLIP = 2
};

GomokuWords gomoku_words_start(const char *line)
{
    return (GomokuWords){line, line, line, 0};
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

static bool is_listed(const char *start, const char *end, const char *const *list)
{
    for (; *list != NULL; list++) {
        if (strlen(*list) == (size_t)(end - start) &&
            g_ascii_strncasecmp(start, *list, end - start) == 0)
            return true;
    }
    return false;
}

static const char *find_word_end(const char *at)
{
    while (is_word_character(at))
        at = g_utf8_next_char(at);
    return at;
}

bool gomoku_words_take_lead(GomokuWords *words, GomokuResult *result)
{
    static const char *const leads[][5] = {
        [GOMOKU_RESULT_NONE] = {"unknown", "putpos"},
        [GOMOKU_RESULT_BLACK] = {"black", "黑胜", "黑勝", "黒勝"},
        [GOMOKU_RESULT_WHITE] = {"white", "白胜", "白勝"},
        [GOMOKU_RESULT_DRAW] = {"draw", "和棋", "平局", "満局"},
    };
    GomokuWords rest = *words;
    rest.at += strspn(rest.at, "\"'/> ");
    GomokuWord word;
    if (take_result(&rest, &word)) {
        *words = rest;
        *result = word.value;
        return true;
    }
    const char *end = find_word_end(rest.at);
    for (size_t i = 0; i < G_N_ELEMENTS(leads); i++) {
        if (is_listed(rest.at, end, leads[i])) {
            words->at = end;
            *result = (GomokuResult)i;
            return true;
        }
    }
    return false;
}

/* The length of the word for a colour or for "move" that the text starts with, or 0. These
 * languages put no space between such a word and the point. */
static size_t measure_label(const char *at)
{
    static const char *const labels[] = {"黑棋", "白棋", "黑方", "白方", "黑子", "白子", "黒番",
                                         "白番", "黒石", "白石", "先手", "后手", "後手", "手目",
                                         "黑",   "黒",   "白",   "흑",   "백",   "第",   "手"};
    for (size_t i = 0; i < G_N_ELEMENTS(labels) && (guchar)*at >= 0x80; i++) {
        if (strncmp(at, labels[i], strlen(labels[i])) == 0)
            return strlen(labels[i]);
    }
    return 0;
}

static bool passes_filler(GomokuWords *words, const char *start, const char *end)
{
    static const char *const colors[] = {"black", "white", "b", "w", NULL};
    static const char *const fillers[] = {"swap",   "move",    "moves",    "wins", "won",
                                          "resign", "resigns", "resigned", "draw", "then",
                                          "putpos", "and",     NULL};
    /* One character such as "흑", even if it was read as two in a wrong encoding. */
    bool is_sign = end - start <= MAX_SIGN_BYTES;
    for (const char *at = start; is_sign && at < end; at++)
        is_sign = (guchar)*at >= 0x80;
    const bool is_color = is_listed(start, end, colors);
    words->n_colors += is_color;
    return is_sign || is_color || is_listed(start, end, fillers);
}

/* Other numbers among the moves, such as times, mean nothing to us. */
static bool is_move_number(const GomokuWords *words, const char *end)
{
    const char *start = words->at;
    if (end - start > MAX_NUMBER_DIGITS || (start > words->line && strchr(".:", start[-1]) != NULL))
        return false;
    if (*end != '\0' && strchr(".):", *end) != NULL)
        return !g_ascii_isdigit(end[1]);
    /* At the line's start, or just after a label. */
    return start == words->line ||
           (start - words->line >= LABEL_END_BYTES && measure_label(start - LABEL_END_BYTES) > 0);
}

/* Takes the next part of a run, and returns false if it is passed over. */
static bool take_part(GomokuWords *words, GomokuWord *word)
{
    const char *start = words->at;
    const size_t label = measure_label(start);
    if (label > 0) {
        words->at += label;
        words->n_colors++;
        return false;
    }
    if (!g_ascii_isdigit(*start)) {
        *word = take_move(words);
        return true;
    }
    const char *end = start + strspn(start, DIGITS);
    const bool counts = is_move_number(words, end);
    *word =
        take(words, GOMOKU_WORD_NUMBER, counts ? (int)g_ascii_strtoll(start, NULL, 10) : 0, end);
    return counts;
}

/* Starts a run of moves, numbers and labels, or takes another word. Returns false if there is no
 * word to report yet. */
static bool take_word(GomokuWords *words, GomokuWord *word)
{
    const char *start = words->at;
    const char *end = find_word_end(start);
    const char *run_end = start + strspn(start, DIGITS);
    int n_moves = 0;
    for (size_t length = 1; length > 0; run_end += length) {
        length = measure_label(run_end);
        if (length > 0)
            length += strspn(run_end + length, DIGITS);
        else if ((length = measure_move(run_end)) > 0)
            n_moves++;
    }
    /* Joined moves with a slip among them are moves up to there. */
    if (run_end == end || n_moves >= MOVES_BEFORE_A_SLIP) {
        words->run_end = run_end;
        return false;
    }
    *word = take(words, GOMOKU_WORD_OTHER, 0, end);
    return (start > words->line && start == words->run_end) || !passes_filler(words, start, end);
}

GomokuWord gomoku_words_next(GomokuWords *words)
{
    GomokuWord word;
    while (*words->at != '\0') {
        const char *at = words->at;
        if (at < words->run_end) {
            if (take_part(words, &word))
                return word;
        } else if (*at == '{') {
            return take(words, GOMOKU_WORD_COMMENT, 0, at + strcspn(at, "}"));
        } else if (!is_word_character(at)) {
            words->at = g_utf8_next_char(at);
        } else if ((!g_ascii_isalpha(*at) && take_result(words, &word)) ||
                   take_word(words, &word)) {
            return word;
        }
    }
    return take(words, GOMOKU_WORD_END, 0, words->at);
}
