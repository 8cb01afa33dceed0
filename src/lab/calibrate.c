/* Sets the search's winning chances beside how its games against itself ended. */
#include "engine/chances.h"
#include "lab/commands.h"
#include "lab/labels.h"

#include <math.h>

enum { N_BANDS = 10, LEAST_SCALE = 100, MOST_SCALE = 5000, SCALE_STEP = 10 };
/* A stage is so many per cent of the board's points filled. The last takes all the rest. */
enum { STAGE_PERCENT = 5, N_STAGES = 10 };

typedef struct {
    int score;
    int scale; /* that the coach would use */
    int stage;
    double result; /* for the same side: 1, 0.5 or 0 */
} Forecast;

/* A game that was stopped undecided counts as drawn. One with a stray move is left out. */
static void add_forecasts(GArray *forecasts, const GomokuLabelledGame *game)
{
    double for_black = 0.5;
    for (int i = 0; i < game->n_moves; i++) {
        const GomokuLabel *label = &game->labels[i];
        if (label->best != GOMOKU_NO_POINT && label->best != label->played)
            return;
        if (label->best != GOMOKU_NO_POINT)
            for_black =
                ABS(label->score) < GOMOKU_SCORE_DECIDED ? 0.5 : (label->score > 0) == (i % 2 == 0);
    }
    for (int i = 0; i < game->n_moves; i++) {
        const GomokuLabel *label = &game->labels[i];
        const int size = game->rules.size;
        const Forecast forecast = {label->score, gomoku_chances_get_scale(i, size),
                                   MIN(100 * i / (size * size) / STAGE_PERCENT, N_STAGES - 1),
                                   i % 2 == 0 ? for_black : 1 - for_black};
        if (label->best != GOMOKU_NO_POINT && ABS(label->score) < GOMOKU_SCORE_DECIDED)
            g_array_append_val(forecasts, forecast);
    }
}

/* The score for one log-odd that gives the least squared error. */
static int fit_scale(const GArray *forecasts)
{
    int best = 0;
    double least = G_MAXDOUBLE;
    for (int scale = LEAST_SCALE; scale <= MOST_SCALE; scale += SCALE_STEP) {
        double squares = 0;
        for (guint i = 0; i < forecasts->len; i++) {
            const Forecast *forecast = &g_array_index(forecasts, Forecast, i);
            squares += pow(1 / (1 + exp(-(double)forecast->score / scale)) - forecast->result, 2);
        }
        best = squares < least ? scale : best;
        least = MIN(least, squares);
    }
    return best;
}

static void print_stage(const GArray *forecasts, int stage)
{
    g_autoptr(GArray) chosen = g_array_new(FALSE, FALSE, sizeof(Forecast));
    double scales = 0;
    for (guint i = 0; i < forecasts->len; i++) {
        const Forecast *forecast = &g_array_index(forecasts, Forecast, i);
        if (forecast->stage == stage) {
            g_array_append_vals(chosen, forecast, 1);
            scales += forecast->scale;
        }
    }
    if (chosen->len > 0)
        g_print("From %d%% full, a score of %d to a log-odd fits best, and %.0f is used\n",
                stage * STAGE_PERCENT, fit_scale(chosen), scales / chosen->len);
}

static void print_bands(const GArray *forecasts)
{
    struct {
        int count;
        double chances;
        double results;
    } bands[N_BANDS] = {0};
    for (guint i = 0; i < forecasts->len; i++) {
        const Forecast *forecast = &g_array_index(forecasts, Forecast, i);
        const double chance =
            gomoku_score_get_chance(forecast->score * GOMOKU_SCORE_PER_LOG_ODD / forecast->scale);
        const int band = MIN((int)(chance * N_BANDS), N_BANDS - 1);
        bands[band].count++;
        bands[band].chances += chance;
        bands[band].results += forecast->result;
    }
    for (int band = 0; band < N_BANDS; band++) {
        const int count = bands[band].count;
        if (count > 0)
            g_print("Shown %4.1f%%, scored %4.1f%%, in %d positions\n",
                    100 * bands[band].chances / count, 100 * bands[band].results / count, count);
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

    g_autoptr(GArray) forecasts = g_array_new(FALSE, FALSE, sizeof(Forecast));
    for (guint i = 0; i < games->len; i++)
        add_forecasts(forecasts, games->pdata[i]);
    if (forecasts->len == 0) {
        g_set_error_literal(error, GOMOKU_ERROR, GOMOKU_ERROR_INVALID,
                            "No game is free of stray moves: use self-play --stray=0");
        return false;
    }
    print_bands(forecasts);
    for (int stage = 0; stage < N_STAGES; stage++)
        print_stage(forecasts, stage);
    return true;
}
