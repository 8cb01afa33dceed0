/* Fits the weights to self-play: logistic regression for the values, softmax for the moves. */
#include "lab/commands.h"
#include "lab/fit-samples.h"
#include "lab/game-files.h"

#include <math.h>

enum { BATCH = 256, PER_LINE = 16, MAX_ACTIVE = 2 * GOMOKU_MAX_TERMS + 2 };

/* Each weight set is the sum of a shared part and its own part, which is held near zero. */
enum { SHARED = GOMOKU_N_WEIGHT_SETS, N_PARTS };

typedef struct {
    float parts[N_PARTS][GOMOKU_N_WEIGHTS];
    float weights[GOMOKU_N_WEIGHT_SETS][GOMOKU_N_WEIGHTS];
    float gradients[GOMOKU_N_WEIGHT_SETS][GOMOKU_N_WEIGHTS];
    float moments[N_PARTS][GOMOKU_N_WEIGHTS]; /* Adam's two running means */
    float squares[N_PARTS][GOMOKU_N_WEIGHTS];
    int n_steps;
} Model;

/* Longer lines start out better, and the mover's a little more so. */
static void set_initial_weights(Model *model)
{
    for (int role = 0; role < GOMOKU_N_ROLES; role++) {
        for (int line = GOMOKU_LINE_TWO; line < GOMOKU_N_LINES; line++) {
            const int index = role * GOMOKU_N_TERMS + GOMOKU_TERM_LINES + line;
            const float worth = (float)MIN(line - GOMOKU_LINE_OPEN_ONE, 8);
            model->parts[SHARED][GOMOKU_WEIGHTS_VALUE + index] =
                worth * worth * (role % 2 ? -0.003F : 0.004F);
            model->parts[SHARED][GOMOKU_WEIGHTS_POLICY + index] = worth * (role % 2 ? 0.25F : 0.3F);
        }
    }
}

static void sum_parts(Model *model)
{
    for (int set = 0; set < GOMOKU_N_WEIGHT_SETS; set++) {
        for (int i = 0; i < GOMOKU_N_WEIGHTS; i++)
            model->weights[set][i] = model->parts[SHARED][i] + model->parts[set][i];
    }
}

/* This and add_policy_gradient() add the sample's gradient, and return its loss. */
static double add_value_gradient(Model *model, const GomokuFitSample *sample)
{
    float sum = 0;
    for (int i = 0; i < sample->n_features; i++)
        sum += model->weights[sample->set][sample->features[i].weight] *
               (float)sample->features[i].count;
    const float residual = 1 / (1 + expf(-sum)) - sample->target;
    for (int i = 0; i < sample->n_features; i++)
        model->gradients[sample->set][sample->features[i].weight] +=
            residual * (float)sample->features[i].count;
    return residual * residual;
}

static int list_active(const GomokuFitSample *sample, const GomokuFitMove *choice,
                       int active[MAX_ACTIVE])
{
    int count = 0;
    for (int side = 0; side < 2; side++) {
        const int first = count;
        if (choice->patterns[side] >= GOMOKU_PATTERN_MAYBE_FORBIDDEN)
            count +=
                gomoku_list_terms(choice->crosses[side], choice->patterns[side], &active[first]);
        for (int i = first; i < count; i++)
            active[i] += GOMOKU_WEIGHTS_POLICY + ((int)sample->role + side) * GOMOKU_N_TERMS;
        if (choice->proximity[side] >= 0)
            active[count++] =
                GOMOKU_WEIGHTS_PROXIMITY + side * GOMOKU_N_PROXIMITIES + choice->proximity[side];
    }
    return count;
}

static double add_policy_gradient(Model *model, const GomokuFitSample *sample)
{
    int active[GOMOKU_MAX_STONES][MAX_ACTIVE];
    int n_active[GOMOKU_MAX_STONES];
    float odds[GOMOKU_MAX_STONES];
    float total = 0;
    if (sample->n_choices < 2)
        return 0;

    for (int move = 0; move < sample->n_choices; move++) {
        n_active[move] = list_active(sample, &sample->choices[move], active[move]);
        float sum = 0;
        for (int i = 0; i < n_active[move]; i++)
            sum += model->weights[sample->set][active[move][i]];
        odds[move] = expf(sum);
        total += odds[move];
    }
    for (int move = 0; move < sample->n_choices; move++) {
        const float residual = odds[move] / total - (float)(move == 0);
        for (int i = 0; i < n_active[move]; i++)
            model->gradients[sample->set][active[move][i]] += residual;
    }
    return -logf(odds[0] / total);
}

/* Adam, with an L2 penalty that matters less the more samples there are. */
static void adam_step(Model *model, float rate, guint n_samples)
{
    const float bias_correction = 1 - powf(0.99F, (float)++model->n_steps);
    for (int part = 0; part < N_PARTS; part++) {
        for (int i = 0; i < GOMOKU_N_WEIGHTS; i++) {
            const bool is_term_value = i < GOMOKU_WEIGHTS_CONTEXT;
            const float l2_penalty =
                (part == SHARED ? 1.0F : 8.0F) * (is_term_value ? 30.0F : 3.0F);
            float gradient = model->parts[part][i] * l2_penalty * BATCH / (float)n_samples;
            for (int set = 0; set < GOMOKU_N_WEIGHT_SETS; set++)
                gradient += part == SHARED || part == set ? model->gradients[set][i] : 0;

            model->moments[part][i] += 0.1F * (gradient - model->moments[part][i]);
            model->squares[part][i] += 0.01F * (gradient * gradient - model->squares[part][i]);
            model->parts[part][i] -= rate * (is_term_value ? 0.15F : 1) * model->moments[part][i] /
                                     (sqrtf(model->squares[part][i] / bias_correction) + 0.01F);
        }
    }
    memset(model->gradients, 0, sizeof model->gradients);
    sum_parts(model);
}

static void report(Model *model, const GArray *samples)
{
    double value_loss = 0;
    double policy_loss = 0;
    int count = 0;
    for (guint i = 0; i < samples->len; i++) {
        const GomokuFitSample *sample = &g_array_index(samples, GomokuFitSample, i);
        if (sample->held_out) {
            value_loss += add_value_gradient(model, sample);
            policy_loss += add_policy_gradient(model, sample);
            count++;
        }
    }
    g_printerr("%u positions; on the %d held out, squared error %.5f and move entropy %.4f\n",
               samples->len, count, value_loss / MAX(count, 1), policy_loss / MAX(count, 1));
}

static void train(Model *model, const GArray *samples, int n_epochs)
{
    g_autoptr(GRand) rng = g_rand_new_with_seed(1);
    const gint64 n_batches = (gint64)samples->len * n_epochs / BATCH;
    for (gint64 batch = 0; batch < n_batches; batch++) {
        for (int i = 0; i < BATCH; i++) {
            const GomokuFitSample *sample = &g_array_index(
                samples, GomokuFitSample, g_rand_int_range(rng, 0, (int)samples->len));
            if (sample->held_out)
                continue;
            add_value_gradient(model, sample);
            /* The policy gradient covers about a hundred moves, so most samples skip it. */
            if (i % 8 == 0 || sample->role == GOMOKU_ROLE_DEFENDER)
                add_policy_gradient(model, sample);
        }
        adam_step(model, 0.008F * (float)(n_batches - batch) / (float)n_batches, samples->len);
    }
}

static void print_weights(const Model *model)
{
    g_print("/* Written by gomoku-lab fit. weights.h gives the layout. */\n");
    for (int set = 0; set < GOMOKU_N_WEIGHT_SETS; set++) {
        g_print("{");
        for (int i = 0; i < GOMOKU_N_WEIGHTS; i++) {
            const long weight = lroundf(model->weights[set][i] * GOMOKU_WEIGHT_UNIT);
            g_print("%s%ld,", i % PER_LINE == 0 ? "\n" : " ",
                    CLAMP(weight, G_MININT16, G_MAXINT16));
        }
        g_print("\n},\n");
    }
}

bool gomoku_lab_fit(GStrv *arguments, GError **error)
{
    int n_epochs = 20;
    const GOptionEntry options[] = {
        {"epochs", 0, 0, G_OPTION_ARG_INT, &n_epochs, "Passes over the positions (20)", "N"},
        G_OPTION_ENTRY_NULL,
    };
    if (!gomoku_lab_parse(arguments, "[GAMES…] > weights.inc", options, 0, error))
        return false;

    g_autoptr(GPtrArray) games = gomoku_labelled_games_read(*arguments + 1, error);
    if (games == NULL)
        return false;

    g_autoptr(GArray) samples = gomoku_fit_samples_new(games);
    g_autofree Model *model = g_new0(Model, 1);
    set_initial_weights(model);
    sum_parts(model);
    train(model, samples, n_epochs);
    report(model, samples);
    print_weights(model);
    return true;
}
