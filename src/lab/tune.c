/* Tunes the search's margins by simultaneous perturbation (SPSA): each pair of games is between two
 * opposite random steps away from them, and they move towards the winner. */
#include "lab/commands.h"
#include "lab/parameters.h"
#include "lab/trial.h"

#include <math.h>

enum { REPORT_EVERY = 500 };

typedef struct {
    GomokuTrialTerms terms;
    int n_games;
    double rate;
    int next_pair;
    GMutex lock; /* for the values */
    double values[GOMOKU_N_PARAMETERS];
} Tuner;

/* The values, each moved by `sign` times its step if there are any. */
static GomokuTuning round_values(const Tuner *tuner, const int *steps, int sign)
{
    GomokuTuning tuning = {0};
    for (int i = 0; i < GOMOKU_N_PARAMETERS; i++) {
        const int value = (int)lround(tuner->values[i]) + (steps != NULL ? sign * steps[i] : 0);
        G_STRUCT_MEMBER(int, &tuning, gomoku_parameters[i].offset) =
            MAX(value, gomoku_parameters[i].least);
    }
    return tuning;
}

static char *describe(const Tuner *tuner)
{
    const GomokuTuning tuning = round_values(tuner, NULL, 0);
    return gomoku_parameters_to_string(&tuning);
}

static void play_step(Tuner *tuner, GomokuTrial *trial, int pair)
{
    const guint32 seeds[] = {tuner->terms.seed, pair};
    g_autoptr(GRand) rng = g_rand_new_with_seed_array(seeds, G_N_ELEMENTS(seeds));
    int steps[GOMOKU_N_PARAMETERS];
    for (int i = 0; i < GOMOKU_N_PARAMETERS; i++)
        steps[i] = g_rand_boolean(rng) ? gomoku_parameters[i].step : -gomoku_parameters[i].step;
    g_mutex_lock(&tuner->lock);
    const GomokuContender contenders[] = {{gomoku_network_get(), round_values(tuner, steps, 1)},
                                          {gomoku_network_get(), round_values(tuner, steps, -1)}};
    g_mutex_unlock(&tuner->lock);

    int half_points[2];
    gomoku_trial_play_pair(trial, contenders, pair, half_points);
    const int wins_less_losses = half_points[0] + half_points[1] - 2;
    const double rate = tuner->rate * (1 - 2.0 * pair / tuner->n_games);
    g_mutex_lock(&tuner->lock);
    for (int i = 0; i < GOMOKU_N_PARAMETERS; i++)
        tuner->values[i] =
            MAX(tuner->values[i] + rate * wins_less_losses * steps[i], gomoku_parameters[i].least);
    if ((pair + 1) % REPORT_EVERY == 0) {
        g_autofree char *text = describe(tuner);
        g_printerr("After %d games: %s\n", 2 * (pair + 1), text);
    }
    g_mutex_unlock(&tuner->lock);
}

static gpointer play_steps(gpointer data)
{
    Tuner *tuner = data;
    g_autoptr(GomokuTrial) trial = gomoku_trial_new(&tuner->terms);
    for (int pair = 0; 2 * (pair = g_atomic_int_add(&tuner->next_pair, 1)) < tuner->n_games;)
        play_step(tuner, trial, pair);
    return NULL;
}

bool gomoku_lab_tune(GStrv *arguments, GError **error)
{
    Tuner tuner = {.n_games = 10000, .rate = 0.03};
    const GOptionEntry options[] = {
        {"games", 0, 0, G_OPTION_ARG_INT, &tuner.n_games, "How many (10000)", "N"},
        {"rate", 0, 0, G_OPTION_ARG_DOUBLE, &tuner.rate, "Steps for a win, at first (0.03)", "R"},
        G_OPTION_ENTRY_NULL,
    };
    if (!gomoku_trial_terms_parse(&tuner.terms, arguments, "", options, error))
        return false;
    for (int i = 0; i < GOMOKU_N_PARAMETERS; i++)
        tuner.values[i] = G_STRUCT_MEMBER(int, &tuner.terms.tuning, gomoku_parameters[i].offset);

    gomoku_lab_run_threads(tuner.terms.n_threads, play_steps, &tuner);
    g_autofree char *text = describe(&tuner);
    g_print("%s\n", text);
    return true;
}
