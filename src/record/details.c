#include "record/details.h"

#include "record/formats/go.h"
#include "record/main-line.h"
#include "record/text.h"
#include "rules/opening.h"

#include <glib/gi18n-lib.h>

enum { SGF_GO = 1, SGF_GOMOKU = 4, SGF_GOMOKU_AS_SOME_WRITE_IT = 5 };
enum { MAX_DETAIL_LENGTH = 200, MAX_WARNING_LENGTH = 300 };

static const struct {
    const char *word;
    GomokuPreset preset;
} rule_words[] = {
    /* Renju's opening rules name the game too. */
    {"renju", GOMOKU_PRESET_RENJU},      {"rif", GOMOKU_PRESET_RENJU},
    {"soos", GOMOKU_PRESET_RENJU},       {"taraguchi", GOMOKU_PRESET_RENJU},
    {"tarannikov", GOMOKU_PRESET_RENJU}, {"yamaguchi", GOMOKU_PRESET_RENJU},
    {"sakata", GOMOKU_PRESET_RENJU},     {"standard", GOMOKU_PRESET_EXACT},
    {"exact", GOMOKU_PRESET_EXACT},      {"free", GOMOKU_PRESET_FREESTYLE},
    {"gomoku", GOMOKU_PRESET_FREESTYLE}, {"fastgame", GOMOKU_PRESET_FREESTYLE},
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

static bool check_game(const GomokuRecord *record, int size, GError **error)
{
    if (record->format != GOMOKU_FORMAT_SGF)
        return true;
    g_autofree char *text = dup_word(record, "GM");
    const gint64 game = text[0] != '\0' ? g_ascii_strtoll(text, NULL, 10) : SGF_GO;
    if (game == SGF_GO && gomoku_record_is_go(record, size)) {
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

bool gomoku_rules_guess(const char *name, GomokuRules *rules)
{
    g_autofree char *word = g_strstrip(g_ascii_strdown(name, MIN(strlen(name), MAX_DETAIL_LENGTH)));
    if (gomoku_rules_parse(word, rules, NULL))
        return true;
    GomokuPreset preset = GOMOKU_PRESET_CUSTOM;
    const bool known = guess_preset(word, &preset);
    *rules = gomoku_rules_from_preset(known ? preset : GOMOKU_PRESET_FREESTYLE);
    return known;
}

/* Returns the name of the rules if they are unknown. */
static const char *read_rules_name(const GomokuRecord *record, GomokuRules *rules)
{
    const char *name = gomoku_node_get(record->root, "RU");
    return gomoku_rules_guess(name != NULL ? name : "", rules) ? NULL : name;
}

bool gomoku_record_read_rules(const GomokuRecord *record, GomokuRules *rules,
                              const char **unknown_rules, GError **error)
{
    int size = 0;
    if (!read_size(record, &size, error) || !check_game(record, size, error))
        return false;
    *unknown_rules = read_rules_name(record, rules);
    rules->size = size;
    return true;
}

GomokuRules gomoku_record_get_rules(const GomokuRecord *record)
{
    GomokuRules rules;
    read_rules_name(record, &rules);
    read_size(record, &rules.size, NULL);
    return rules;
}

/* How many stones the procedure in a name such as "Standard, Swap2" places, or 0 for none.
 * Renju has more procedures than we play, but all end with stone 5, as RIF's does. */
static int count_procedure_stones(const char *name)
{
    static const struct {
        const char *pattern;
        GomokuOpening opening;
    } procedures[] = {
        {"\\b(soos|taraguchi|tarannikov|yamaguchi|sakata|rif\\b)", GOMOKU_OPENING_RIF},
        {"\\bswap.?2", GOMOKU_OPENING_SWAP2},
        {"\\bswap", GOMOKU_OPENING_SWAP},
        {"\\b(long)?pro\\b", GOMOKU_OPENING_PRO},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(procedures) && name != NULL; i++) {
        if (g_regex_match_simple(procedures[i].pattern, name, G_REGEX_CASELESS, 0))
            return gomoku_opening_count_stones(procedures[i].opening);
    }
    return 0;
}

int gomoku_record_count_opening_stones(const GomokuRecord *record)
{
    if (gomoku_node_get(record->root, "XF") != NULL)
        return GOMOKU_STONES_BEFORE_OFFERS + 1;
    const char *name = gomoku_node_get(record->root, "XO");
    return count_procedure_stones(name != NULL ? name : gomoku_node_get(record->root, "RU"));
}

void gomoku_record_set_rules(GomokuRecord *record, const GomokuRules *rules)
{
    GomokuGame game;
    gomoku_record_play_to_end(record, record->root, &game, NULL);
    const GomokuResult before = game.result;

    /* The game began with its procedure, under whichever rules it is read. */
    if (gomoku_node_get(record->root, "XO") == NULL &&
        count_procedure_stones(gomoku_node_get(record->root, "RU")) > 0)
        gomoku_record_set_property(record, record->root, "XO", gomoku_node_get(record->root, "RU"));

    GomokuRules sized = *rules;
    sized.size = game.board.rules.size;
    g_autofree char *name = gomoku_rules_to_string(&sized);
    gomoku_record_set_property(record, record->root, "RU", name);
    record->rules_are_assumed = false;

    gomoku_record_play_to_end(record, record->root, &game, NULL);
    if (before != GOMOKU_RESULT_NONE && before != game.result &&
        before == gomoku_record_read_result(record))
        gomoku_record_set_result(record, game.result);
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

void gomoku_record_declare_result(const GomokuRecord *record, GomokuGame *game)
{
    const GomokuResult result = gomoku_record_read_result(record);
    g_autofree char *text = dup_word(record, "RE");
    if (game->result != GOMOKU_RESULT_NONE || result == GOMOKU_RESULT_NONE)
        return;
    const GomokuEnding loss =
        strstr(text, "+t") != NULL ? GOMOKU_ENDING_TIME : GOMOKU_ENDING_RESIGNATION;
    gomoku_game_declare(game, result,
                        result == GOMOKU_RESULT_DRAW ? GOMOKU_ENDING_AGREEMENT : loss);
}

void gomoku_record_set_result(GomokuRecord *record, GomokuResult result)
{
    static const char *const results[] = {
        [GOMOKU_RESULT_BLACK] = "B+", [GOMOKU_RESULT_WHITE] = "W+", [GOMOKU_RESULT_DRAW] = "0"};
    gomoku_record_set_property(record, record->root, "RE", results[result]);
}

void gomoku_record_set_header(GomokuRecord *record, int size)
{
    g_autofree char *size_text = g_strdup_printf("%d", size);
    const char *const header[][2] = {{"FF", "4"}, {"GM", "4"}, {"CA", "UTF-8"}, {"SZ", size_text}};
    GomokuNode *root = record->root;
    GomokuNode front = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(header); i++) {
        gomoku_record_set_property(record, root, header[i][0], NULL);
        gomoku_record_add_property(record, &front, header[i][0], header[i][1]);
    }
    front.last_property->next = root->first_property;
    root->first_property = front.first_property;
    if (root->last_property == NULL)
        root->last_property = front.last_property;
}

static char *dup_line(const GomokuRecord *record, const char *name)
{
    const char *value = gomoku_node_get(record->root, name);
    g_autofree char *line = gomoku_text_dup_line(value != NULL ? value : "", MAX_DETAIL_LENGTH);
    return line[0] != '\0' ? g_steal_pointer(&line) : NULL;
}

bool gomoku_record_states_rules(const GomokuRecord *record)
{
    g_autofree char *name = dup_line(record, "RU");
    GomokuRules named;
    return name != NULL && !record->rules_are_assumed && read_rules_name(record, &named) == NULL;
}

char *gomoku_record_dup_player(const GomokuRecord *record, GomokuColor color)
{
    return dup_line(record, color == GOMOKU_BLACK ? "PB" : "PW");
}

GomokuDetails gomoku_record_dup_details(const GomokuRecord *record)
{
    GomokuGame game;
    gomoku_record_play_to_end(record, record->root, &game, NULL);
    char *title = dup_line(record, "GN");
    return (GomokuDetails){
        .names = {gomoku_record_dup_player(record, GOMOKU_BLACK),
                  gomoku_record_dup_player(record, GOMOKU_WHITE)},
        .date = dup_line(record, "DT"),
        .title = title != NULL ? title : dup_line(record, "EV"),
        .rules = game.board.rules,
        .rules_are_stated = gomoku_record_states_rules(record),
        .result =
            game.result != GOMOKU_RESULT_NONE ? game.result : gomoku_record_read_result(record),
        .n_moves = game.n_moves,
    };
}

void gomoku_details_clear(GomokuDetails *details)
{
    g_clear_pointer(&details->names[GOMOKU_BLACK], g_free);
    g_clear_pointer(&details->names[GOMOKU_WHITE], g_free);
    g_clear_pointer(&details->date, g_free);
    g_clear_pointer(&details->title, g_free);
}

static void add_warnings(GPtrArray *all, const GPtrArray *some)
{
    for (guint i = 0; some != NULL && i < some->len; i++)
        g_ptr_array_add(all, gomoku_text_dup_line(some->pdata[i], MAX_WARNING_LENGTH));
}

GStrv gomoku_record_dup_file_warnings(const GomokuRecord *record)
{
    GPtrArray *warnings = g_ptr_array_new();
    add_warnings(warnings, record->file_warnings);
    g_ptr_array_add(warnings, NULL);
    return (GStrv)g_ptr_array_free(warnings, FALSE);
}

GStrv gomoku_record_dup_warnings(const GomokuRecord *record)
{
    g_autoptr(GPtrArray) warnings = g_ptr_array_new();
    GomokuGame game;
    g_autoptr(GError) error = NULL;
    gomoku_record_play_to_end(record, record->root, &game, &error);
    if (error != NULL)
        g_ptr_array_add(warnings, gomoku_text_dup_line(error->message, MAX_WARNING_LENGTH));

    add_warnings(warnings, record->warnings);
    add_warnings(warnings, record->file_warnings);

    GomokuRules rules;
    if (read_rules_name(record, &rules) != NULL) {
        g_autofree char *name =
            gomoku_text_dup_line(gomoku_node_get(record->root, "RU"), MAX_DETAIL_LENGTH);
        g_ptr_array_add(
            warnings,
            g_strdup_printf(_("The rules “%s” are unknown, so freestyle is assumed"), name));
    }
    g_ptr_array_add(warnings, NULL);
    return (GStrv)g_ptr_array_free(g_steal_pointer(&warnings), FALSE);
}
