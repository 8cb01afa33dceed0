/* Links that carry a game in their query or fragment, a game each. Nothing is fetched. */
#include "record/details.h"
#include "record/formats/readers.h"
#include "record/formats/words.h"

#include <glib/gi18n-lib.h>

#define ENDS " \t\r\n\"<>"

/* One move alone is more likely the name of something. */
enum { FEWEST_MOVES = 2, LONGEST_LINK = 1 << 16 };

typedef struct {
    char *moves;
    int n_moves;
    char *size;
    char *rules;
    char *playok_record;
} Link;

static void link_clear(Link *link)
{
    g_free(link->moves);
    g_free(link->size);
    g_free(link->rules);
    g_free(link->playok_record);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Link, link_clear)

static bool starts_link(const char *at)
{
    if (*at == '?')
        return at[1 + strspn(at + 1, "abcdefghijklmnopqrstuvwxyz_")] == '=';
    return strncmp(at, "://", strlen("://")) == 0 || strncmp(at, "/#", strlen("/#")) == 0 ||
           g_ascii_strncasecmp(at, "www.", strlen("www.")) == 0;
}

/* The next link, from the first sign that it is one, or else the end of the text. */
static const char *find_link(const char *at)
{
    while (*(at += strcspn(at, ":/?wW")) != '\0' && !starts_link(at))
        at++;
    return at;
}

/* Counts no further than `most`. */
static int count_words(const char *text, GomokuWordKind kind, int most)
{
    GomokuWords words = gomoku_words_start(text);
    int count = 0;
    for (GomokuWord word;
         count < most && (word = gomoku_words_next(&words)).kind != GOMOKU_WORD_END;)
        count += word.kind == kind;
    return count;
}

/* Links have either alphabet, and often no padding. */
static char *dup_from_base64(const char *code)
{
    g_autofree char *padded = g_strconcat(code, &"==="[(strlen(code) + 3) % 4], NULL);
    g_strdelimit(g_strdelimit(padded, "-", '+'), "_", '/');
    gsize length = 0;
    g_autofree guchar *bytes = g_base64_decode(padded, &length);
    return g_utf8_make_valid((const char *)bytes, (gssize)length);
}

static void read_parameter(Link *link, const char *escaped)
{
    g_autofree char *unescaped = g_uri_unescape_string(escaped, NULL);
    g_autofree char *text = g_utf8_make_valid(unescaped != NULL ? unescaped : escaped, -1);
    const char *equals = strchr(text, '=');
    const char *value = equals != NULL ? equals + 1 : text;
    g_autofree char *name = g_ascii_strdown(text, value - text);
    const bool is_playok = g_ascii_strncasecmp(text, "g=gm", strlen("g=gm")) == 0;
    value += is_playok ? strlen("gm") : 0;
    /* A route before the moves, as in "#/board/h8i9". */
    for (size_t length = 0; value[length = strcspn(value, "/0123456789")] == '/' && !is_playok;)
        value += length + 1;

    GomokuRules rules;
    const int n_moves = count_words(value, GOMOKU_WORD_MOVE, G_MAXINT);
    if (is_playok && value[0] == '.' && link->playok_record == NULL) {
        link->playok_record = dup_from_base64(value + 1);
    } else if (is_playok && n_moves > 0 && strstr(value, "--") != NULL &&
               link->playok_record == NULL) {
        link->playok_record = g_strdelimit(g_strconcat("1. ", value, NULL), "+", ' ');
    } else if (g_str_has_suffix(name, "size=") && link->size == NULL && g_ascii_isdigit(*value)) {
        link->size = g_strndup(value, strspn(value, "0123456789"));
    } else if (g_str_has_prefix(name, "rule") && link->rules == NULL && g_ascii_isalpha(*value) &&
               gomoku_rules_guess(value, &rules)) {
        link->rules = g_strdup(value);
    } else if ((n_moves >= FEWEST_MOVES || is_playok) && n_moves > link->n_moves &&
               count_words(value, GOMOKU_WORD_OTHER, n_moves) < n_moves) {
        g_free(link->moves);
        link->moves = g_strdup(value);
        link->n_moves = n_moves;
        if (is_playok && link->rules == NULL)
            link->rules = g_strdup("exact");
    }
}

/* Reads the link at `at`, and moves on to its end. */
static Link take_link(const char **at)
{
    const size_t length = strcspn(*at, ENDS);
    g_autofree char *text = g_strndup(*at, length <= LONGEST_LINK ? length : 0);
    *at += length;
    Link link = {0};
    g_auto(GStrv) parts = g_strsplit_set(text, "?#&", -1);
    for (int i = 1; parts[0] != NULL && parts[i] != NULL; i++)
        read_parameter(&link, parts[i]);
    return link;
}

/* Move text may name its source, so the first link must carry more than the text around it. */
bool gomoku_link_recognise(const char *text)
{
    const char *at = find_link(text);
    if (*at == '\0')
        return false;
    g_auto(Link) first = take_link(&at);
    int n_allowed = first.playok_record != NULL ? GOMOKU_MAX_MOVES : MAX(first.n_moves, 1);
    for (at = text; *at != '\0' && n_allowed > 0; at += strcspn(at, ENDS)) {
        const char *link = find_link(at);
        g_autofree char *between = g_strndup(at, link - at);
        n_allowed -= count_words(between, GOMOKU_WORD_MOVE, n_allowed);
        at = link;
    }
    return n_allowed > 0;
}

void gomoku_link_read(GomokuReading *reading)
{
    guint n_empty = 0;
    for (const char *at = reading->input;
         *(at = find_link(at)) != '\0' && gomoku_reading_reach(reading, at - reading->input);) {
        if (strcspn(at, ENDS) > LONGEST_LINK)
            gomoku_reading_fail(reading, _("The link is longer than 65,536 characters"));
        g_auto(Link) link = take_link(&at);
        const guint n_games = reading->games->len;
        if (link.playok_record != NULL) {
            gomoku_playok_read_text(reading, link.playok_record);
        } else if (link.moves != NULL) {
            gomoku_reading_start_game(reading, GOMOKU_UNKNOWN_SIZE);
            gomoku_reading_set_size(reading, link.size);
            gomoku_reading_set(reading, "RU", link.rules);
            gomoku_reading_add_moves(reading, link.moves);
        }
        n_empty += reading->games->len == n_games;
    }
    if (reading->games->len == 0)
        gomoku_reading_fail(reading, _("The link carries no moves, and nothing is fetched from the "
                                       "web. Copy the moves from its page instead"));
    else if (n_empty > 0)
        gomoku_reading_warn(reading,
                            g_dngettext(GETTEXT_PACKAGE, "%u link carries no moves",
                                        "%u links carry no moves", n_empty),
                            n_empty);
}
