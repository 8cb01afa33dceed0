#include "record/text.h"

#include <glib/gi18n-lib.h>

#define UTF8_MARK "\xef\xbb\xbf"

static bool starts_with(const char *bytes, gsize length, const char *prefix, gsize prefix_length)
{
    return length >= prefix_length && memcmp(bytes, prefix, prefix_length) == 0;
}

static const char *guess_wide_encoding(const char *bytes, gsize length)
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

/* Accented letters stand alone among ASCII ones; Chinese comes in runs of high bytes. */
static bool looks_western(const char *bytes, gsize length)
{
    gsize high = 0;
    gsize after_high = 0;
    for (gsize i = 1; i < length; i++) {
        high += (guchar)bytes[i] >= 0x80;
        after_high += (guchar)bytes[i] >= 0x80 && (guchar)bytes[i - 1] >= 0x80;
    }
    return 3 * after_high < high;
}

static bool add_reading(GPtrArray *readings, const char *bytes, gsize length, const char *encoding)
{
    gsize written = 0;
    g_autofree char *text =
        g_convert(bytes, (gssize)length, "UTF-8", encoding, NULL, &written, NULL);
    if (text == NULL || !g_utf8_validate_len(text, written, NULL))
        return false;
    g_ptr_array_add(readings, g_steal_pointer(&text));
    return true;
}

static void add_legacy_readings(GPtrArray *readings, const char *bytes, gsize length,
                                const char *declared)
{
    if (declared != NULL)
        add_reading(readings, bytes, length, widen_encoding(declared));
    const bool western = looks_western(bytes, length);
    if (!western)
        add_reading(readings, bytes, length, "GB18030");
    if (!add_reading(readings, bytes, length, "WINDOWS-1252"))
        add_reading(readings, bytes, length, "ISO-8859-1");
    if (western)
        add_reading(readings, bytes, length, "GB18030");
}

GPtrArray *gomoku_text_decode(const char *bytes, gsize length, const char *declared, GError **error)
{
    g_autoptr(GPtrArray) readings = g_ptr_array_new_with_free_func(g_free);
    const char *wide = guess_wide_encoding(bytes, length);
    if (wide != NULL) {
        add_reading(readings, bytes, length, wide);
    } else {
        if (starts_with(bytes, length, UTF8_MARK, strlen(UTF8_MARK))) {
            bytes += strlen(UTF8_MARK);
            length -= strlen(UTF8_MARK);
        }
        /* C programs sometimes write their string's terminator too. */
        while (length > 1 && bytes[length - 1] == '\0')
            length--;
        if (g_utf8_validate_len(bytes, length, NULL))
            g_ptr_array_add(readings, g_strndup(length > 0 ? bytes : "", length));
        else if (memchr(bytes, '\0', length) == NULL)
            add_legacy_readings(readings, bytes, length, declared);
    }

    if (readings->len == 0) {
        g_set_error_literal(error, GOMOKU_ERROR, GOMOKU_ERROR_INVALID,
                            _("The file holds binary data, not a game"));
        return NULL;
    }
    return g_steal_pointer(&readings);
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
