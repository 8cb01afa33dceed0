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

/* How the bytes beyond ASCII are spread. */
typedef struct {
    gsize high;
    gsize after_high;
    gsize small_cyrillic; /* from E0 up */
    gsize pairs;          /* taking each high byte as the first of two */
    gsize hangul;         /* pairs within Korean's syllables */
    gsize kana;           /* pairs within Shift JIS's syllables */
} Census;

static Census take_census(const guchar *bytes, gsize length)
{
    Census census = {0};
    bool in_pair = false;
    for (gsize i = 0; i < length; i++) {
        const guchar c = bytes[i];
        const bool leads = c >= 0x80 && !in_pair && i + 1 < length;
        in_pair = leads;
        if (c < 0x80)
            continue;
        census.high++;
        census.after_high += i > 0 && bytes[i - 1] >= 0x80;
        census.small_cyrillic += c >= 0xe0;
        census.pairs += leads;
        census.hangul += leads && c >= 0xb0 && c <= 0xc8 && bytes[i + 1] > 0xa0;
        census.kana += leads && (c == 0x82 || c == 0x83);
    }
    return census;
}

/* Most such files are Chinese, so another script needs a clear sign. NULL without one. */
static const char *guess_other_script(const Census *census)
{
    enum { ENOUGH = 8 };
    if (census->high >= ENOUGH && 4 * census->small_cyrillic >= 3 * census->high)
        return "WINDOWS-1251";
    if (census->pairs >= ENOUGH && census->hangul == census->pairs)
        return "CP949";
    return census->kana >= 2 && 4 * census->kana >= census->pairs ? "CP932" : NULL;
}

static bool add_reading(GPtrArray *readings, const char *bytes, gsize length, const char *encoding)
{
    /* Asking how much was read lets a file end within a character. */
    gsize read = 0;
    gsize written = 0;
    g_autofree char *text =
        g_convert(bytes, (gssize)length, "UTF-8", encoding, &read, &written, NULL);
    if (text == NULL || !g_utf8_validate_len(text, written, NULL))
        return false;
    g_ptr_array_add(readings, g_steal_pointer(&text));
    return true;
}

static void add_legacy_readings(GPtrArray *readings, const char *bytes, gsize length,
                                const char *declared)
{
    const char *stated = declared != NULL && declared[0] != '\0' ? widen_encoding(declared) : NULL;
    if (stated != NULL)
        add_reading(readings, bytes, length, stated);

    /* Accented letters stand alone among ASCII ones; other scripts come in runs of high bytes. */
    const Census census = take_census((const guchar *)bytes, length);
    const bool western = 3 * census.after_high < census.high;
    const char *other = western ? NULL : guess_other_script(&census);
    const bool try_chinese = g_strcmp0(stated, "GB18030") != 0;
    if (other != NULL)
        add_reading(readings, bytes, length, other);
    if (!western && try_chinese)
        add_reading(readings, bytes, length, "GB18030");
    if (!add_reading(readings, bytes, length, "WINDOWS-1252"))
        add_reading(readings, bytes, length, "ISO-8859-1");
    if (western && try_chinese)
        add_reading(readings, bytes, length, "GB18030");
}

/* UTF-8 that was cut within a character, or has a stray byte, is still UTF-8. */
static bool is_nearly_utf8(const char *bytes, gsize length)
{
    enum { GOOD_FOR_EACH_BAD = 8 };
    const char *end = bytes + length;
    gsize good = 0;
    gsize bad = 0;
    for (const char *at = bytes; at < end;) {
        if ((guchar)*at < 0x80) {
            at++;
            continue;
        }
        const gunichar c = g_utf8_get_char_validated(at, end - at);
        if (c == (gunichar)-2 && end - at < 4)
            break;
        const bool is_good = g_unichar_validate(c);
        good += is_good;
        bad += !is_good;
        at = is_good ? g_utf8_next_char(at) : at + 1;
    }
    return good > GOOD_FOR_EACH_BAD * bad;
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
        const bool has_nul = length > 0 && memchr(bytes, '\0', length) != NULL;
        if (g_utf8_validate_len(bytes, length, NULL))
            g_ptr_array_add(readings, g_strndup(length > 0 ? bytes : "", length));
        else if (!has_nul && is_nearly_utf8(bytes, length))
            g_ptr_array_add(readings, g_utf8_make_valid(bytes, (gssize)length));
        else if (!has_nul)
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
