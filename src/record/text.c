#include "record/text.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <uchardet.h>

#define UTF8_MARK "\xef\xbb\xbf"
#define REPLACEMENT_CHARACTER "\ufffd"

static bool starts_with(const char *bytes, gsize length, const char *prefix, gsize prefix_length)
{
    return length >= prefix_length && memcmp(bytes, prefix, prefix_length) == 0;
}

/* UTF-16 and UTF-32, which unlike binary data may hold zero bytes. NULL for anything else. */
static const char *find_wide_encoding(const char *bytes, gsize length)
{
    if (starts_with(bytes, length, "\xff\xfe\0\0", 4) ||
        starts_with(bytes, length, "\0\0\xfe\xff", 4))
        return "UTF-32";
    if (starts_with(bytes, length, "\xff\xfe", 2) || starts_with(bytes, length, "\xfe\xff", 2))
        return "UTF-16";
    if (length >= 4 && bytes[0] != 0 && bytes[1] == 0 && bytes[2] != 0 && bytes[3] == 0)
        return "UTF-16LE";
    if (length >= 4 && bytes[0] == 0 && bytes[1] != 0 && bytes[2] == 0 && bytes[3] != 0)
        return "UTF-16BE";
    return NULL;
}

/* Programs write the name of a national standard and then use Windows' larger set. */
static const char *widen_encoding(const char *name)
{
    static const char *const supersets[][2] = {
        {"gb2312", "GB18030"}, {"gbk", "GB18030"},  {"shift_jis", "CP932"},
        {"sjis", "CP932"},     {"euc-kr", "CP949"}, {"ks_c_5601-1987", "CP949"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(supersets); i++) {
        if (g_ascii_strcasecmp(name, supersets[i][0]) == 0)
            return supersets[i][1];
    }
    return name;
}

/* NULL if the bytes are not text in that encoding. They may end within a character. */
static char *convert(const char *bytes, gsize length, const char *encoding)
{
    gsize read = 0;
    gsize written = 0;
    g_autofree char *text =
        g_convert(bytes, (gssize)length, "UTF-8", encoding, &read, &written, NULL);
    return text != NULL && g_utf8_validate_len(text, written, NULL) ? g_steal_pointer(&text) : NULL;
}

/* Whether the system knows the encoding, and it leaves the formats' syntax alone. */
static bool extends_ascii(const char *encoding)
{
    const char *syntax = "(;B[hh]\\)\n";
    g_autofree char *text = convert(syntax, strlen(syntax), encoding);
    return encoding[0] != '\0' && g_strcmp0(text, syntax) == 0;
}

/* SGF's CA, unless the bytes contradict it. */
static char *find_declared_encoding(const char *bytes, gsize length)
{
    const char *start = g_strstr_len(bytes, (gssize)length, "CA[");
    const char *end = start != NULL ? memchr(start, ']', bytes + length - start) : NULL;
    if (end == NULL)
        return NULL;
    start += strlen("CA[");
    g_autofree char *name = g_strstrip(g_strndup(start, end - start));
    const char *encoding = widen_encoding(name);
    g_autofree char *text = extends_ascii(encoding) ? convert(bytes, length, encoding) : NULL;
    return text != NULL ? g_strdup(encoding) : NULL;
}

static bool matches(const char *pattern, const char *bytes)
{
    return g_regex_match_simple(pattern, bytes, G_REGEX_RAW, 0);
}

/* For a few Chinese characters among moves, uchardet answers nothing, or WINDOWS-1252. */
static char *detect_encoding(const char *bytes, gsize length)
{
    uchardet_t detector = uchardet_new();
    uchardet_handle_data(detector, bytes, length);
    uchardet_data_end(detector);
    const char *name = widen_encoding(uchardet_get_charset(detector));
    const bool is_unsure = !extends_ascii(name) || (g_str_equal(name, "WINDOWS-1252") &&
                                                    matches("[\\xa1-\\xfe]{2}", bytes));
    char *encoding = g_strdup(is_unsure ? "GB18030" : name);
    uchardet_delete(detector);
    return encoding;
}

/* As g_convert(), but a byte that makes no character is replaced, and is no error. */
static void append_converted(GString *text, GIConv converter, char *bytes, gsize length)
{
    while (length > 0) {
        char chunk[1024];
        char *end = chunk;
        gsize room = sizeof chunk;
        const bool is_bad =
            g_iconv(converter, &bytes, &length, &end, &room) == (gsize)-1 && errno != E2BIG;
        g_iconv(converter, NULL, NULL, &end, &room);
        g_string_append_len(text, chunk, end - chunk);
        if (is_bad && length > 0) {
            g_string_append(text, REPLACEMENT_CHARACTER);
            bytes++;
            length--;
        }
    }
}

/* Whether a character at `offset` would be escaped, in SGF. */
static bool is_escaped(const GString *text, gsize offset)
{
    bool escaped = false;
    while (offset > 0 && text->str[--offset] == '\\')
        escaped = !escaped;
    return escaped;
}

/* In a double-byte encoding, "]" and "\" can be the second half of a character, so a wrong encoding
 * would end an SGF value early or swallow the next move. What follows such a "]" decides instead:
 * it ends the value if a property, a value or the end of a variation comes next. */
static char *convert_leniently(char *bytes, gsize length, const char *encoding, bool is_sgf)
{
    g_autoptr(GRegex) brackets =
        g_regex_new("[\\x80-\\xff]\\\\*+\\K\\](?=([\\s;]*+\\)|[\\s;(]*+(?:\\w*+\\s*+\\[|\\z))?)",
                    G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    GIConv converter = g_iconv_open("UTF-8", encoding);
    GString *text = g_string_new(NULL);
    int done = 0;
    for (g_regex_match(brackets, is_sgf ? bytes : "", 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        const bool ends_value = g_match_info_get_match_count(match) > 1;
        int bracket = 0;
        g_match_info_fetch_pos(match, 0, &bracket, NULL);
        append_converted(text, converter, bytes + done, bracket + !ends_value - done);
        done = bracket + !ends_value;
        if (ends_value && is_escaped(text, text->len))
            g_string_append_c(text, '\\');
        else if (!ends_value && text->str[text->len - 1] == ']' && !is_escaped(text, text->len - 1))
            g_string_insert_c(text, (gssize)text->len - 1, '\\');
    }
    append_converted(text, converter, bytes + done, length - done);
    g_iconv_close(converter);
    return g_string_free(text, FALSE);
}

/* NULL for binary data. */
static char *decode_narrow(const char *bytes, gsize length)
{
    if (starts_with(bytes, length, UTF8_MARK, strlen(UTF8_MARK))) {
        bytes += strlen(UTF8_MARK);
        length -= strlen(UTF8_MARK);
    }
    /* C programs sometimes write their string's terminator too. */
    while (length > 1 && bytes[length - 1] == '\0')
        length--;
    g_autofree char *raw = g_strndup(length > 0 ? bytes : "", length);
    if (strlen(raw) < length)
        return NULL;
    if (g_utf8_validate(raw, -1, NULL))
        return g_steal_pointer(&raw);

    const bool is_sgf = matches(";\\s*+\\w++\\s*+\\[", raw);
    g_autofree char *encoding = is_sgf ? find_declared_encoding(raw, length) : NULL;
    if (encoding == NULL)
        encoding = detect_encoding(raw, length);
    g_autofree char *text = convert_leniently(raw, length, encoding, is_sgf);
    /* iconv lets through code points that GLib does not. */
    return g_utf8_make_valid(text, -1);
}

char *gomoku_text_decode(const char *bytes, gsize length, GError **error)
{
    const char *wide = find_wide_encoding(bytes, length);
    char *text = wide != NULL ? convert(bytes, length, wide) : decode_narrow(bytes, length);
    if (text == NULL)
        g_set_error_literal(error, GOMOKU_ERROR, GOMOKU_ERROR_INVALID,
                            _("The file holds binary data, not a game"));
    return text;
}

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
