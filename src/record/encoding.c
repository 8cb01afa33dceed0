#include "record/encoding.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <uchardet.h>

#define BYTE_ORDER_MARK "\ufeff"
#define REPLACEMENT_CHARACTER "\ufffd"
#define THEN_A_POINT "([\\x80-\\xff].){0,2}[ :\\d]{0,5}[A-Oa-o]\\d"

/* uchardet is slow, and this much text settles it. */
enum { SAMPLE_LENGTH = 1 << 20 };

/* Windows programs name a national standard and write its superset. Also, iconv's own Shift JIS
 * would turn SGF's "\" into a yen sign. */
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

/* NULL without a CA, or with one in which the file cannot be read. */
static char *find_declared_encoding(const char *bytes)
{
    const char *start = strstr(bytes, "CA[");
    if (start == NULL)
        return NULL;
    start += strlen("CA[");
    g_autofree char *name = g_strstrip(g_strndup(start, strcspn(start, "]")));
    gsize read = 0; /* asked for, so that the file may end within a character */
    g_autofree char *text = g_convert(bytes, -1, "UTF-8", widen_encoding(name), &read, NULL, NULL);
    return name[0] != '\0' && text != NULL && strstr(text, "CA[") != NULL ? g_steal_pointer(&name)
                                                                          : NULL;
}

static bool matches(const char *pattern, const char *bytes, gsize length)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    return g_regex_match_full(regex, bytes, (gssize)length, 0, 0, NULL, NULL);
}

/* In these files the moves themselves are not ASCII, so they cannot be left to a guess. */
static const char *find_encoding_of_moves(const char *bytes, gsize length)
{
    static const char *const signs[][2] = {
        {"^(\\xff\\xfe\\0\\0|\\0\\0\\xfe\\xff)", "UTF-32"},
        {"^(\\xff\\xfe|\\xfe\\xff)", "UTF-16"},
        {"^([^\\0]\\0){2}", "UTF-16LE"},
        {"^(\\0[^\\0]){2}", "UTF-16BE"},
        {"\\xa3[\\xc1-\\xfa]\\xa3[\\xb1-\\xb9]", "GB18030"}, /* a full-width "h8" */
        {"\\x82[\\x60-\\x9a]\\x82[\\x50-\\x58]", "CP932"},
        {"\\xba\\xda" THEN_A_POINT, "GB18030"}, /* "黑" */
        {"\\xb6\\xc2" THEN_A_POINT, "BIG5"},
        {"\\x8d\\x95" THEN_A_POINT, "CP932"}, /* "黒" */
        {"\\xb9\\xf5" THEN_A_POINT, "EUC-JP"},
        {"\\[[Cc]5\\]", "GB18030"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(signs); i++) {
        if (matches(signs[i][0], bytes, length))
            return signs[i][1];
    }
    return NULL;
}

/* Where uchardet names none that iconv knows, it is GB18030, the commonest in game files. */
static char *detect_encoding(const char *bytes, gsize length)
{
    gsize n_plain = 0;
    while (n_plain < length && (guchar)bytes[n_plain] < 0x80)
        n_plain++;
    const gsize start = n_plain - MIN(n_plain, SAMPLE_LENGTH / 2);
    uchardet_t detector = uchardet_new();
    uchardet_handle_data(detector, bytes + start, MIN(length - start, SAMPLE_LENGTH));
    uchardet_data_end(detector);
    const char *guess = uchardet_get_charset(detector);
    g_autofree char *probe = g_convert("", 0, "UTF-8", guess, NULL, NULL, NULL);
    char *name = g_strdup(guess[0] != '\0' && probe != NULL ? guess : "GB18030");
    uchardet_delete(detector);
    return name;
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
static char *convert(char *bytes, gsize length, const char *encoding, bool is_sgf)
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

/* iconv lets through code points that GLib does not. */
static char *dup_unmarked(const char *text, gsize length)
{
    const gsize mark = strlen(BYTE_ORDER_MARK);
    const gsize start = length >= mark && memcmp(text, BYTE_ORDER_MARK, mark) == 0 ? mark : 0;
    return g_utf8_make_valid(text + start, (gssize)(length - start));
}

char *gomoku_text_decode(const char *bytes, gsize length, GError **error)
{
    if (g_utf8_validate_len(bytes, length, NULL))
        return dup_unmarked(length > 0 ? bytes : "", length);
    g_autoptr(GString) raw = g_string_new_len(bytes, (gssize)length);
    const char *known = find_encoding_of_moves(raw->str, length);
    const bool is_wide = known != NULL && g_str_has_prefix(known, "UTF");
    /* Other text holds no zero byte, unless a C program left some at its end. */
    if (!is_wide && matches("^\\0|\\0[^\\0]", raw->str, length)) {
        g_set_error_literal(error, GOMOKU_ERROR, GOMOKU_ERROR_INVALID,
                            _("The file holds binary data, not a game"));
        return NULL;
    }
    g_autofree char *converted = NULL;
    if (is_wide || !g_utf8_validate(raw->str, -1, NULL)) {
        const bool is_sgf = !is_wide && matches(";\\s*+\\w++\\s*+\\[", raw->str, length);
        g_autofree char *name = is_sgf ? find_declared_encoding(raw->str) : g_strdup(known);
        if (name == NULL)
            name = detect_encoding(bytes, length);
        converted = convert(raw->str, length, widen_encoding(name), is_sgf);
    }
    const char *text = converted != NULL ? converted : raw->str;
    return dup_unmarked(text, strlen(text));
}
