/* Plays other weights or other margins against those in use, at equal nodes. */
#include "lab/commands.h"
#include "lab/elo.h"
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
    Comparison comparison = {.n_games = 1000};
    const GOptionEntry options[] = {
        {"games", 0, 0, G_OPTION_ARG_INT, &comparison.n_games, "At most this many (1000)", "N"},
        {"sprt", 0, 0, G_OPTION_ARG_DOUBLE, &comparison.tally.sprt_elo,
         "Stop once a gain of 0 or of this is ruled out", "ELO"},
        G_OPTION_ENTRY_NULL,
    };
    if (!gomoku_trial_terms_parse(&comparison.terms, arguments, "[CANDIDATE NETWORK]", options,
                                  error))
        return false;
    comparison.n_games = MAX(comparison.n_games, 2);

    GomokuContender *contenders = comparison.contenders;
    contenders[0] = (GomokuContender){gomoku_network_get(), comparison.terms.tuning};
    contenders[1] = (GomokuContender){gomoku_network_get(), gomoku_tuning_network};
    g_autoptr(GMappedFile) file = NULL;
    if ((*arguments)[1] != NULL) {
        contenders[0].network = gomoku_lab_map_network((*arguments)[1], &file, error);
        if (contenders[0].network == NULL)
            return false;
    }

    gomoku_lab_run_threads(comparison.terms.n_threads, play_pairs, &comparison);
    g_autofree char *text = gomoku_tally_describe(&comparison.tally);
    g_print("%s\n", text);
    return true;
}
