#include "record/text.h"

/* These would turn the words around a name back to front. */
static bool overrides_direction(gunichar c)
{
    return (c >= 0x202a && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
}

char *gomoku_text_dup_line(const char *text, int max_length)
{
    GString *line = g_string_new(NULL);
    bool after_space = false;
    for (int length = 0; *text != '\0'; text = g_utf8_next_char(text)) {
        const gunichar c = g_utf8_get_char(text);
        if (g_unichar_isspace(c) || g_unichar_iscntrl(c)) {
            after_space = length > 0;
        } else if (length >= max_length) {
            g_string_append(line, "…");
            break;
        } else if (!overrides_direction(c)) {
            if (after_space)
                g_string_append_c(line, ' ');
            g_string_append_unichar(line, c);
            length += 1 + after_space;
            after_space = false;
        }
    }
    return g_string_free(line, FALSE);
}

char *gomoku_text_dup_narrowed(const char *text)
{
    enum { FULL_WIDTH_FIRST = 0xff01, FULL_WIDTH_LAST = 0xff5e };
    GString *narrow = g_string_sized_new(strlen(text));
    for (const char *lead = NULL; (lead = strchr(text, '\xef')) != NULL;
         text = g_utf8_next_char(lead)) {
        const gunichar c = g_utf8_get_char(lead);
        const bool is_wide = c >= FULL_WIDTH_FIRST && c <= FULL_WIDTH_LAST;
        g_string_append_len(narrow, text, lead - text);
        g_string_append_unichar(narrow, is_wide ? c - FULL_WIDTH_FIRST + '!' : c);
    }
    g_string_append(narrow, text);
    return g_string_free(narrow, FALSE);
}

bool gomoku_text_opens_with(const char *text, const char *pattern)
{
    enum { OPENING_LENGTH = 4096 };
    g_autofree char *opening = g_strndup(text, strnlen(text, OPENING_LENGTH));
    return g_regex_match_simple(pattern, opening, G_REGEX_RAW | G_REGEX_CASELESS, 0);
}

char *gomoku_text_take_line(char **cursor)
{
    char *line = *cursor;
    if (*line == '\0')
        return NULL;
    char *end = line;
    while (*end != '\0' && *end != '\n' && *end != '\r')
        end++;
    *cursor = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
    *end = '\0';
    return line;
}
