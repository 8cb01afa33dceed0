/* Plays other weights or other margins against those in use, at equal nodes. */
#include "lab/commands.h"
#include "lab/elo.h"
#include "lab/parameters.h"
#include "lab/trial.h"

typedef struct {
    GomokuTrialTerms terms;
    GomokuContender contenders[2];
    int n_games;
    int next_pair;
    GMutex lock; /* for the tally */
    GomokuTally tally;
} Comparison;

static gpointer play_pairs(gpointer data)
{
    Comparison *comparison = data;
    g_autoptr(GomokuTrial) trial = gomoku_trial_new(&comparison->terms);
    for (int pair = 0;
         2 * (pair = g_atomic_int_add(&comparison->next_pair, 1)) < comparison->n_games;) {
        int half_points[2];
        gomoku_trial_play_pair(trial, comparison->contenders, pair, half_points);
        g_mutex_lock(&comparison->lock);
        gomoku_tally_add_pair(&comparison->tally, half_points[0], half_points[1]);
        if (gomoku_tally_is_settled(&comparison->tally))
            g_atomic_int_set(&comparison->next_pair, comparison->n_games);
        g_mutex_unlock(&comparison->lock);
    }
    return NULL;
}

bool gomoku_lab_compare(GStrv *arguments, GError **error)
{
    Comparison comparison = {.terms = {.nodes = 10000, .seed = 1}, .n_games = 1000};
    g_autofree char *name = NULL;
    g_autofree char *changes = NULL;
    int n_threads = (int)g_get_num_processors();
    const GOptionEntry options[] = {
        {"rules", 0, 0, G_OPTION_ARG_STRING, &name, "Only these (the three 15×15 rules)", "R"},
        {"games", 0, 0, G_OPTION_ARG_INT, &comparison.n_games, "At most this many (1000)", "N"},
        {"nodes", 0, 0, G_OPTION_ARG_INT, &comparison.terms.nodes, "Nodes a move (10000)", "N"},
        {"seed", 0, 0, G_OPTION_ARG_INT, &comparison.terms.seed, "Chooses the openings (1)", "N"},
        {"sprt", 0, 0, G_OPTION_ARG_DOUBLE, &comparison.tally.sprt_elo,
         "Stop once a gain of 0 or of this is ruled out", "ELO"},
        {"set", 0, 0, G_OPTION_ARG_STRING, &changes, "The candidate's margins", "NAME=VALUE,…"},
        {"threads", 0, 0, G_OPTION_ARG_INT, &n_threads, "Games at a time (all cores)", "N"},
        G_OPTION_ENTRY_NULL,
    };
    GomokuRules rules;
    if (!gomoku_lab_parse(arguments, "[CANDIDATE NETWORK]", options, 0, error) ||
        (name != NULL && !gomoku_rules_parse(name, &rules, error)))
        return false;
    comparison.terms.rules = name != NULL ? &rules : NULL;
    comparison.n_games = MAX(comparison.n_games, 2);

    GomokuContender *contenders = comparison.contenders;
    contenders[0] = contenders[1] = (GomokuContender){gomoku_network_get(), gomoku_tuning_network};
    g_autoptr(GMappedFile) file = NULL;
    if ((*arguments)[1] != NULL) {
        contenders[0].network = gomoku_lab_map_network((*arguments)[1], &file, error);
        if (contenders[0].network == NULL)
            return false;
    }
    if (!gomoku_parameters_set(&contenders[0].tuning, changes, error))
        return false;

    gomoku_lab_run_threads(n_threads, play_pairs, &comparison);
    g_autofree char *text = gomoku_tally_describe(&comparison.tally);
    g_print("%s\n", text);
    return true;
}
