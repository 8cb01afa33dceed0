#include "record/assumed-rules.h"

#include "record/details.h"
#include "record/main-line.h"

#include <glib/gi18n-lib.h>

enum { N_CANDIDATES = 3 };

static const struct {
    GomokuPreset preset;
    const char *name;
} candidates[N_CANDIDATES] = {
    /* Translators: these three stand within sentences, as in "Under renju, White wins." */
    {GOMOKU_PRESET_FREESTYLE, NC_("rules", "freestyle")},
    {GOMOKU_PRESET_EXACT, NC_("rules", "exactly five")},
    {GOMOKU_PRESET_RENJU, NC_("rules", "renju")},
};

/* The main line under one set of rules. */
typedef struct {
    GomokuRules rules;
    bool is_decided;     /* on the board */
    GomokuResult result; /* the board's, or else the stated one */
    bool fits;           /* it reaches the last move, and agrees with the stated result */
} Trial;

static Trial try_rules(const GomokuRecord *record, const GomokuRules *rules)
{
    const GomokuResult stated = gomoku_record_read_result(record);
    GomokuGame game;
    int n_ignored = 0;
    gomoku_record_replay(record, rules, &game, &n_ignored, NULL);
    const bool is_decided = game.result != GOMOKU_RESULT_NONE;
    const GomokuResult result = is_decided ? game.result : stated;
    return (Trial){*rules, is_decided, result,
                   n_ignored == 0 && (stated == GOMOKU_RESULT_NONE || stated == result)};
}

/* Returns the index of the rules that are assumed now. */
static int try_candidates(const GomokuRecord *record, Trial trials[N_CANDIDATES])
{
    const GomokuRules assumed = gomoku_record_get_rules(record);
    int current = 0;
    for (int i = 0; i < N_CANDIDATES; i++) {
        GomokuRules rules = gomoku_rules_from_preset(candidates[i].preset);
        rules.size = assumed.size;
        trials[i] = try_rules(record, &rules);
        current = gomoku_rules_equal(&rules, &assumed) ? i : current;
    }
    return current;
}

void gomoku_record_infer_rules(GomokuRecord *record)
{
    /* Rules that are unknown to us keep their name. */
    const char *name = gomoku_node_get(record->root, "RU");
    if (name != NULL && name[strspn(name, " \t\n")] != '\0' && !record->rules_are_assumed)
        return;
    const GomokuRules assumed = gomoku_record_get_rules(record);
    if (try_rules(record, &assumed).fits)
        return;

    Trial trials[N_CANDIDATES];
    try_candidates(record, trials);
    const Trial *best = NULL;
    for (int i = 0; i < N_CANDIDATES; i++) {
        if (trials[i].fits && (best == NULL || (trials[i].is_decided && !best->is_decided)))
            best = &trials[i];
    }
    if (best == NULL)
        return;
    g_autofree char *inferred = gomoku_rules_to_string(&best->rules);
    gomoku_record_set_property(record, record->root, "RU", inferred);
    record->rules_are_assumed = true;
}

static const char *get_name(int candidate)
{
    return g_dpgettext2(GETTEXT_PACKAGE, "rules", candidates[candidate].name);
}

static void append_result(GString *text, int candidate, GomokuResult result)
{
    const char *name = get_name(candidate);
    g_string_append_c(text, ' ');
    if (result == GOMOKU_RESULT_BLACK)
        g_string_append_printf(text, _("Under %s, Black wins."), name);
    else if (result == GOMOKU_RESULT_WHITE)
        g_string_append_printf(text, _("Under %s, White wins."), name);
    else if (result == GOMOKU_RESULT_DRAW)
        g_string_append_printf(text, _("Under %s, it is a draw."), name);
    else
        g_string_append_printf(text, _("Under %s, the game is not over."), name);
}

char *gomoku_record_dup_rules_doubt(const GomokuRecord *record)
{
    if (gomoku_record_states_rules(record))
        return NULL;
    Trial trials[N_CANDIDATES];
    const int current = try_candidates(record, trials);
    const Trial *assumed = &trials[current];

    GString *text = g_string_new(NULL);
    g_string_printf(text, _("The rules are assumed to be %s."), get_name(current));
    bool is_in_doubt = false;
    for (int i = 0; i < N_CANDIDATES; i++) {
        if (trials[i].result == assumed->result || (assumed->fits && !trials[i].fits))
            continue;
        append_result(text, i, trials[i].result);
        /* A last move that ends the game outweighs rules under which the record just breaks off. */
        is_in_doubt = is_in_doubt || !assumed->fits || trials[i].result != GOMOKU_RESULT_NONE;
    }
    return g_string_free(text, !is_in_doubt);
}
