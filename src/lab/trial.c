#include "lab/trial.h"

#include "engine/search/root.h"
#include "lab/commands.h"
#include "lab/openings.h"
#include "lab/parameters.h"
#include "lab/referee.h"

enum { TABLE_BYTES = 2 << 20, DRAWN_AT = 120, OPENING_NODES = 2000, LEVEL_SCORE = 100 };

struct GomokuTrial {
    GomokuTrialTerms terms;
    GomokuEngine *engine; /* judges the openings */
    GomokuWorker *worker;
    GomokuTranspositionTable *tables[2];
};

bool gomoku_trial_terms_parse(GomokuTrialTerms *terms, GStrv *arguments, const char *usage,
                              const GOptionEntry *options, GError **error)
{
    *terms = (GomokuTrialTerms){.nodes = 10000,
                                .seed = 1,
                                .n_threads = (int)g_get_num_processors(),
                                .tuning = gomoku_tuning_network};
    g_autofree char *name = NULL;
    g_autofree char *changes = NULL;
    const GOptionEntry shared[] = {
        {"rules", 0, 0, G_OPTION_ARG_STRING, &name, "Only these (the three 15×15 rules)", "R"},
        {"nodes", 0, 0, G_OPTION_ARG_INT, &terms->nodes, "Nodes a move (10000)", "N"},
        {"seed", 0, 0, G_OPTION_ARG_INT, &terms->seed, "Chooses the openings (1)", "N"},
        {"set", 0, 0, G_OPTION_ARG_STRING, &changes, "Other margins", "NAME=VALUE,…"},
        {"threads", 0, 0, G_OPTION_ARG_INT, &terms->n_threads, "Games at a time (all cores)", "N"},
    };
    g_autoptr(GArray) all = g_array_new(TRUE, FALSE, sizeof(GOptionEntry));
    for (; options->long_name != NULL; options++)
        g_array_append_vals(all, options, 1);
    g_array_append_vals(all, shared, G_N_ELEMENTS(shared));
    return gomoku_lab_parse(arguments, usage, &g_array_index(all, GOptionEntry, 0), 0, error) &&
           (name == NULL || gomoku_rules_parse(name, &terms->rules, error)) &&
           gomoku_parameters_set(&terms->tuning, changes, error);
}

GomokuTrial *gomoku_trial_new(const GomokuTrialTerms *terms)
{
    GomokuTrial *trial = g_new(GomokuTrial, 1);
    *trial = (GomokuTrial){*terms,
                           gomoku_engine_new(),
                           gomoku_worker_new(),
                           {gomoku_tt_new(TABLE_BYTES), gomoku_tt_new(TABLE_BYTES)}};
    gomoku_engine_reset(trial->engine, TABLE_BYTES);
    return trial;
}

void gomoku_trial_free(GomokuTrial *trial)
{
    gomoku_engine_free(trial->engine);
    g_aligned_free(trial->worker);
    gomoku_tt_free(trial->tables[0]);
    gomoku_tt_free(trial->tables[1]);
    g_free(trial);
}

static int play_game(GomokuTrial *trial, const GomokuContender contenders[2], GomokuGame game,
                     GomokuColor first_color)
{
    const GomokuLimits limits = {.max_nodes = MAX(trial->terms.nodes, 1)};
    gomoku_tt_clear(trial->tables[0]);
    gomoku_tt_clear(trial->tables[1]);
    int last_score = 0;
    while (gomoku_referee_plays_on(&game) && game.n_moves < DRAWN_AT) {
        const int mover = game.turn != first_color;
        trial->tables[mover]->age++;
        gomoku_worker_start(trial->worker, &game, trial->tables[mover], contenders[mover].network,
                            &limits);
        trial->worker->tuning = contenders[mover].tuning;
        const GomokuAnswer answer = gomoku_root_search(trial->worker, &(GomokuRootOptions){0});
        /* The mover resigns once both sides see the win. */
        if (answer.score <= -GOMOKU_SCORE_DECIDED && last_score >= GOMOKU_SCORE_DECIDED)
            return 2 * mover;
        last_score = answer.score;
        gomoku_game_play(&game, answer.move, NULL);
    }
    return gomoku_referee_count_half_points(&game, first_color);
}

void gomoku_trial_play_pair(GomokuTrial *trial, const GomokuContender contenders[2], int number,
                            int half_points[2])
{
    static const GomokuPreset presets[] = {GOMOKU_PRESET_FREESTYLE, GOMOKU_PRESET_EXACT,
                                           GOMOKU_PRESET_RENJU};
    const GomokuRules rules =
        trial->terms.rules.size > 0
            ? trial->terms.rules
            : gomoku_rules_from_preset(presets[number % G_N_ELEMENTS(presets)]);
    /* The third number keeps these openings apart from self-play's. */
    const guint32 seeds[] = {trial->terms.seed, number, 1};
    g_autoptr(GRand) rng = g_rand_new_with_seed_array(seeds, G_N_ELEMENTS(seeds));
    const GomokuRequest request = {.limits.max_nodes = OPENING_NODES, .is_unvaried = true};
    GomokuGame opening;
    gomoku_engine_forget(trial->engine);
    gomoku_random_opening(trial->engine, &opening, &rules, &request, LEVEL_SCORE, rng);
    for (GomokuColor color = GOMOKU_BLACK; color <= GOMOKU_WHITE; color++)
        half_points[color] = play_game(trial, contenders, opening, color);
}
