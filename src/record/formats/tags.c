#include "record/formats/tags.h"

#include "record/details.h"
#include "record/formats/words.h"

static const char *skip_blanks(const char *at)
{
    return at + strspn(at, " \t");
}

bool gomoku_line_is_tag(const char *line)
{
    const char *at = line[0] == '[' ? skip_blanks(line + 1) : "";
    if (!g_ascii_isalpha(*at))
        return false;
    while (g_ascii_isalnum(*at))
        at++;
    const char *open = skip_blanks(at);
    const char *close = strrchr(line, '"');
    return *open == '"' && close != open && g_str_equal(skip_blanks(close + 1), "]");
}

char *gomoku_tag_dup_value(const char *line, const char *name)
{
    const char *at = skip_blanks(line + 1);
    if (g_ascii_strncasecmp(at, name, strlen(name)) != 0 || g_ascii_isalnum(at[strlen(name)]))
        return NULL;
    const char *start = strchr(line, '"') + 1;
    return g_strndup(start, strrchr(line, '"') - start);
}

void gomoku_tag_read(GomokuReading *reading, const char *line)
{
    static const char *const properties[][2] = {
        {"black", "PB"}, {"white", "PW"},     {"date", "DT"},     {"event", "EV"},
        {"site", "PC"},  {"round", "RO"},     {"rule", "RU"},     {"rules", "RU"},
        {"size", "SZ"},  {"boardsize", "SZ"}, {"blackelo", "BR"}, {"whiteelo", "WR"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(properties); i++) {
        g_autofree char *value = gomoku_tag_dup_value(line, properties[i][0]);
        if (value == NULL)
            continue;
        if (g_str_equal(properties[i][1], "SZ"))
            gomoku_reading_set_size(reading, value);
        else
            gomoku_reading_set(reading, properties[i][1], value);
        return;
    }

    g_autofree char *result = gomoku_tag_dup_value(line, "result");
    GomokuWords words = gomoku_words_start(result != NULL ? result : "");
    const GomokuWord word = gomoku_words_next(&words);
    const char *value = strchr(line, '"') + 1;
    if (word.kind == GOMOKU_WORD_RESULT)
        gomoku_record_set_result(reading->record, word.value);
    else if (value[strspn(value, "?.-* ")] != '"')
        gomoku_reading_add_comment(reading, line, line + strlen(line));
}
