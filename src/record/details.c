#include "record/details.h"

#include "record/sgf.h"

#include <glib/gi18n-lib.h>

enum { SGF_GO = 1, SGF_GOMOKU = 4, SGF_GOMOKU_AS_SOME_WRITE_IT = 5, GO_SIZE = 19 };

static const struct {
    const char *word;
    GomokuPreset preset;
} rule_words[] = {
    /* Renju's opening rules name the game too. */
    {"renju", GOMOKU_PRESET_RENJU},      {"rif", GOMOKU_PRESET_RENJU},
    {"soosyrv", GOMOKU_PRESET_RENJU},    {"taraguchi", GOMOKU_PRESET_RENJU},
    {"tarannikov", GOMOKU_PRESET_RENJU}, {"yamaguchi", GOMOKU_PRESET_RENJU},
    {"sakata", GOMOKU_PRESET_RENJU},     {"standard", GOMOKU_PRESET_EXACT},
    {"exact", GOMOKU_PRESET_EXACT},      {"free", GOMOKU_PRESET_FREESTYLE},
    {"gomoku", GOMOKU_PRESET_FREESTYLE},
};

/* Lower case and trimmed; empty when absent. */
static char *dup_word(const GomokuRecord *record, const char *name)
{
    const char *value = gomoku_node_get(record->root, name);
    return g_strstrip(g_ascii_strdown(value != NULL ? value : "", -1));
}

static bool read_size(const GomokuRecord *record, int *size, GError **error)
{
    g_autofree char *text = dup_word(record, "SZ");
    *size = GOMOKU_STANDARD_SIZE;
    if (text[0] == '\0')
        return true;

    g_auto(GStrv) sides = g_strsplit(text, ":", 2);
    guint64 width = 0;
    if (!g_ascii_string_to_unsigned(sides[0], 10, GOMOKU_MIN_SIZE, GOMOKU_MAX_SIZE, &width, NULL) ||
        (sides[1] != NULL && !g_str_equal(sides[0], sides[1]))) {
        g_set_error(error, GOMOKU_ERROR, GOMOKU_ERROR_INVALID,
                    _("The board size is “%s”, but a board must be square, from %d to %d"), text,
                    GOMOKU_MIN_SIZE, GOMOKU_MAX_SIZE);
        return false;
    }
    *size = (int)width;
    return true;
}

/* Only a capture lets a point be played twice. */
static bool replays_a_point(const GomokuRecord *record, int size)
{
    bool played[GOMOKU_POINT_LIMIT] = {false};
    for (const GomokuNode *node = record->root; node != NULL; node = node->first_child) {
        const char *value = gomoku_node_get(node, gomoku_node_get(node, "B") != NULL ? "B" : "W");
        const GomokuPoint point = value != NULL ? gomoku_sgf_parse_point(value, size) : GOMOKU_PASS;
        if (point < 0)
            continue;
        if (played[point])
            return true;
        played[point] = true;
    }
    return false;
}

/* Many five-in-a-row programs write Go's game number, so it takes more to tell. */
static bool is_go(const GomokuRecord *record, int size)
{
    static const char *const go_rules[] = {"japanese", "chinese", "aga", "nz", "goe", NULL};
    g_autofree char *rules = dup_word(record, "RU");
    g_autofree char *komi = dup_word(record, "KM");
    const bool go_board = size == GO_SIZE || gomoku_node_get(record->root, "SZ") == NULL;
    return g_strv_contains(go_rules, rules) || (go_board && g_ascii_strtod(komi, NULL) != 0) ||
           (size == GO_SIZE && replays_a_point(record, size));
}

static bool check_game(const GomokuRecord *record, int size, GError **error)
{
    g_autofree char *text = dup_word(record, "GM");
    const gint64 game = text[0] != '\0' ? g_ascii_strtoll(text, NULL, 10) : SGF_GO;
    if (game == SGF_GO && is_go(record, size)) {
        g_set_error_literal(error, GOMOKU_ERROR, GOMOKU_ERROR_INVALID,
                            _("This is a game of Go, not five in a row"));
        return false;
    }
    if (game != SGF_GO && game != SGF_GOMOKU && game != SGF_GOMOKU_AS_SOME_WRITE_IT) {
        g_set_error(error, GOMOKU_ERROR, GOMOKU_ERROR_INVALID,
                    _("This is another kind of game (GM[%s]), not five in a row"), text);
        return false;
    }
    return true;
}

static bool guess_preset(const char *name, GomokuPreset *preset)
{
    /* Gomocup's numbers. Yixin-Board writes 2 for renju. */
    if (name[0] == '\0' || g_str_equal(name, "0"))
        *preset = GOMOKU_PRESET_FREESTYLE;
    else if (g_str_equal(name, "1"))
        *preset = GOMOKU_PRESET_EXACT;
    else if (g_str_equal(name, "2") || g_str_equal(name, "4"))
        *preset = GOMOKU_PRESET_RENJU;
    else
        *preset = GOMOKU_PRESET_CUSTOM;

    /* A "+" marks one of our own mixes, which must not be taken for its first word. */
    for (size_t i = 0; i < G_N_ELEMENTS(rule_words) && strchr(name, '+') == NULL; i++) {
        if (*preset == GOMOKU_PRESET_CUSTOM && strstr(name, rule_words[i].word) != NULL)
            *preset = rule_words[i].preset;
    }
    return *preset != GOMOKU_PRESET_CUSTOM;
}

bool gomoku_record_read_rules(const GomokuRecord *record, GomokuRules *rules,
                              const char **unknown_rules, GError **error)
{
    int size = 0;
    if (!read_size(record, &size, error) || !check_game(record, size, error))
        return false;

    g_autofree char *name = dup_word(record, "RU");
    *unknown_rules = NULL;
    if (!gomoku_rules_parse(name, rules, NULL)) {
        GomokuPreset preset = GOMOKU_PRESET_CUSTOM;
        if (!guess_preset(name, &preset)) {
            preset = GOMOKU_PRESET_FREESTYLE;
            *unknown_rules = gomoku_node_get(record->root, "RU");
        }
        *rules = gomoku_rules_from_preset(preset);
    }
    rules->size = size;
    return true;
}

GomokuResult gomoku_record_read_result(const GomokuRecord *record)
{
    g_autofree char *result = dup_word(record, "RE");
    if (g_str_has_prefix(result, "b+"))
        return GOMOKU_RESULT_BLACK;
    if (g_str_has_prefix(result, "w+"))
        return GOMOKU_RESULT_WHITE;
    if (g_str_equal(result, "0") || g_str_equal(result, "draw"))
        return GOMOKU_RESULT_DRAW;
    return GOMOKU_RESULT_NONE;
}
