/* Compares the winning chances that the search predicts with the results of its own games. */
#include "engine/chances.h"
#include "lab/commands.h"
#include "lab/game-files.h"

#include <math.h>

enum { N_BINS = 10, MIN_SCALE = 100, MAX_SCALE = 5000, SCALE_STEP = 10 };
/* A stage is so many per cent of the board's points filled. The last takes all the rest. */
enum { STAGE_PERCENT = 5, N_STAGES = 14, FIRST_FULL_STAGE = 6 };

typedef struct {
    int score;
    int scale; /* that the coach would use */
    int stage;
    double result; /* for the same side: 1, 0.5 or 0 */
} Prediction;

/* A game with a stray move is left out. */
static void add_predictions(GArray *predictions, const GomokuLabelledGame *game)
{
    for (int i = 0; i < game->n_moves; i++) {
        const GomokuLabel *label = &game->labels[i];
        if (label->best != GOMOKU_NO_POINT && label->best != label->played)
            return;
    }
    for (int i = 0; i < game->n_moves; i++) {
        const GomokuLabel *label = &game->labels[i];
        const int size = game->rules.size;
        const Prediction prediction = {label->score, gomoku_chances_get_scale(i, size),
                                       MIN(100 * i / (size * size) / STAGE_PERCENT, N_STAGES - 1),
                                       label->result / 2.0};
        if (label->best != GOMOKU_NO_POINT && ABS(label->score) < GOMOKU_SCORE_DECIDED)
            g_array_append_val(predictions, prediction);
    }
}

/* The score for one log-odd that gives the least squared error. */
static int fit_scale(const GArray *predictions)
{
    int best = 0;
    double least = G_MAXDOUBLE;
    for (int scale = MIN_SCALE; scale <= MAX_SCALE; scale += SCALE_STEP) {
        double squares = 0;
        for (guint i = 0; i < predictions->len; i++) {
            const Prediction *prediction = &g_array_index(predictions, Prediction, i);
            squares +=
                pow(1 / (1 + exp(-(double)prediction->score / scale)) - prediction->result, 2);
        }
        best = squares < least ? scale : best;
        least = MIN(least, squares);
    }
    return best;
}

static void print_stage(const GArray *predictions, int stage)
{
    g_autoptr(GArray) chosen = g_array_new(FALSE, FALSE, sizeof(Prediction));
    double scales = 0;
    for (guint i = 0; i < predictions->len; i++) {
        const Prediction *prediction = &g_array_index(predictions, Prediction, i);
        if (prediction->stage == stage) {
            g_array_append_vals(chosen, prediction, 1);
            scales += prediction->scale;
        }
    }
    if (chosen->len > 0)
        g_print("From %d%% full, a score of %d to a log-odd fits best, and %.0f is used\n",
                stage * STAGE_PERCENT, fit_scale(chosen), scales / chosen->len);
}

static void print_bins(const GArray *predictions, bool is_full)
{
    struct {
        int count;
        double chances;
        double results;
    } bins[N_BINS] = {0};
    for (guint i = 0; i < predictions->len; i++) {
        const Prediction *prediction = &g_array_index(predictions, Prediction, i);
        if ((prediction->stage >= FIRST_FULL_STAGE) != is_full)
            continue;
        const double chance = gomoku_score_get_chance(prediction->score * GOMOKU_SCORE_PER_LOG_ODD /
                                                      prediction->scale);
        const int bin = MIN((int)(chance * N_BINS), N_BINS - 1);
        bins[bin].count++;
        bins[bin].chances += chance;
        bins[bin].results += prediction->result;
    }
    g_print("%s %d%% full:\n", is_full ? "From" : "Under", FIRST_FULL_STAGE * STAGE_PERCENT);
    for (int bin = 0; bin < N_BINS; bin++) {
        const int count = bins[bin].count;
        if (count > 0)
            g_print("Shown %4.1f%%, scored %4.1f%%, in %d positions\n",
                    100 * bins[bin].chances / count, 100 * bins[bin].results / count, count);
    }
}

bool gomoku_lab_calibrate(GStrv *arguments, GError **error)
{
    const GOptionEntry options[] = {G_OPTION_ENTRY_NULL};
    if (!gomoku_lab_parse(arguments, "GAMES…", options, 1, error))
        return false;
    g_autoptr(GPtrArray) games = gomoku_labelled_games_read(*arguments + 1, error);
    if (games == NULL)
        return false;

    g_autoptr(GArray) predictions = g_array_new(FALSE, FALSE, sizeof(Prediction));
    for (guint i = 0; i < games->len; i++)
        add_predictions(predictions, games->pdata[i]);
    if (predictions->len == 0) {
        g_set_error_literal(error, GOMOKU_ERROR, GOMOKU_ERROR_INVALID,
                            "No game is free of stray moves: use self-play --stray=0");
        return false;
    }
    print_bins(predictions, false);
    print_bins(predictions, true);
    for (int stage = 0; stage < N_STAGES; stage++)
        print_stage(predictions, stage);
    return true;
}
