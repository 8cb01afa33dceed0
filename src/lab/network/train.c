/* Trains the network on self-play, and writes it in the engine's integers. Only one chunk of games
 * is in memory at a time. */
#include "lab/commands.h"
#include "lab/game-files.h"
#include "lab/network/optimiser.h"
#include "lab/network/quantise.h"

#include <math.h>

enum { BATCH = 1024, WARM_UP_BATCHES = 100, CHUNK_GAMES = 2000 };

/* As log-odds. Rounding alone stays well below it. */
#define MAX_QUANTISATION_ERROR 0.25

typedef struct {
    GPtrArray *training_set; /* both of GomokuGameLine */
    GPtrArray *held_out;
    int n_epochs;
    double rate;
    int n_threads;
    GRand *rng;
    GomokuOptimiser *optimiser;
    int n_batches;
} Training;

typedef struct {
    GomokuGameLine *const *lines;
    GPtrArray **samples; /* for each game */
    int n_games;
    int next_game;
} Chunk;

static void add_sample(GomokuPosition *board, const GomokuLabel *label, gpointer samples)
{
    g_ptr_array_add(samples, gomoku_network_sample_new(board, label));
}

static gpointer load_games(gpointer data)
{
    Chunk *chunk = data;
    g_autofree GomokuPosition *board = g_new(GomokuPosition, 1);
    for (int i = 0; (i = g_atomic_int_add(&chunk->next_game, 1)) < chunk->n_games;) {
        g_autofree GomokuLabelledGame *game = gomoku_game_line_parse(chunk->lines[i]);
        chunk->samples[i] = g_ptr_array_new();
        if (game != NULL)
            gomoku_visit_positions(game, board, add_sample, chunk->samples[i]);
    }
    return NULL;
}

/* The GomokuNetworkSamples of the lines from `first` up to `end`, in their order. */
static GPtrArray *load_chunk(const Training *training, const GPtrArray *lines, int first, int end)
{
    g_autofree GPtrArray **by_game = g_new(GPtrArray *, end - first);
    Chunk chunk = {(GomokuGameLine **)lines->pdata + first, by_game, end - first, 0};
    gomoku_lab_run_threads(training->n_threads, load_games, &chunk);
    GPtrArray *samples = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < chunk.n_games; i++)
        g_ptr_array_extend_and_steal(samples, by_game[i]);
    return samples;
}

static void report(const Training *training, int epoch, gint64 n_positions)
{
    const GomokuModel *model = gomoku_optimiser_get_model(training->optimiser);
    g_autoptr(GPtrArray) samples =
        load_chunk(training, training->held_out, 0, (int)training->held_out->len);
    double squares = 0;
    double draw_squares = 0;
    double entropy = 0;
    for (guint i = 0; i < samples->len; i++) {
        const GomokuNetworkSample *sample = samples->pdata[i];
        GomokuPrediction prediction;
        gomoku_model_predict(model, sample, &prediction, NULL);
        squares += pow(1 / (1 + exp(-(double)prediction.value)) - sample->target, 2);
        draw_squares += pow(1 / (1 + exp(-(double)prediction.draw)) - sample->is_drawn, 2);
        entropy += prediction.entropy;
    }
    const guint count = MAX(samples->len, 1);
    g_printerr("Epoch %d, of %" G_GINT64_FORMAT
               " positions: squared error %.5f, for draws %.5f, and move entropy %.4f\n",
               epoch, n_positions, squares / count, draw_squares / count, entropy / count);
}

static void shuffle(GPtrArray *items, GRand *rng)
{
    for (guint i = items->len; i > 1; i--) {
        gpointer *other = &items->pdata[g_rand_int_range(rng, 0, (gint32)i)];
        gpointer last = items->pdata[i - 1];
        items->pdata[i - 1] = *other;
        *other = last;
    }
}

/* The learning rate warms up, and then decays linearly to zero over all the run's chunks. */
static void learn(Training *training, GPtrArray *samples, int n_chunks_done, int n_chunks)
{
    const int count = (int)samples->len;
    shuffle(samples, training->rng);
    for (int first = 0; first < count; first += BATCH) {
        const double left = 1 - (n_chunks_done + (double)first / count) / n_chunks;
        const double warm_up = (double)++training->n_batches / WARM_UP_BATCHES;
        gomoku_optimiser_step(training->optimiser, (GomokuNetworkSample **)samples->pdata + first,
                              MIN(BATCH, count - first),
                              (float)(training->rate * left * MIN(warm_up, 1)));
    }
}

static void run_epochs(Training *training)
{
    const gint64 n_games = training->training_set->len;
    const int n_chunks = (int)((n_games + CHUNK_GAMES - 1) / CHUNK_GAMES);
    report(training, 0, 0);
    for (int epoch = 0; epoch < training->n_epochs; epoch++) {
        gint64 n_positions = 0;
        shuffle(training->training_set, training->rng);
        for (int i = 0; i < n_chunks; i++) {
            g_autoptr(GPtrArray) samples =
                load_chunk(training, training->training_set, (int)(n_games * i / n_chunks),
                           (int)(n_games * (i + 1) / n_chunks));
            learn(training, samples, epoch * n_chunks + i, training->n_epochs * n_chunks);
            n_positions += samples->len;
        }
        report(training, epoch + 1, n_positions);
    }
}

static bool write_network(const Training *training, const char *path, GError **error)
{
    g_autoptr(GPtrArray) games = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < training->held_out->len; i++) {
        GomokuLabelledGame *game = gomoku_game_line_parse(training->held_out->pdata[i]);
        if (game != NULL)
            g_ptr_array_add(games, game);
    }
    const GomokuModel *model = gomoku_optimiser_get_model(training->optimiser);
    g_autofree GomokuNetwork *network = g_new(GomokuNetwork, 1);
    gomoku_quantise(model, network);
    const GomokuQuantisationError rounding =
        gomoku_measure_quantisation_error(model, network, games);
    g_printerr("In integers, values differ by %.4f and move scores by %.4f\n", rounding.value,
               rounding.moves);
    if (rounding.value < MAX_QUANTISATION_ERROR && rounding.moves < MAX_QUANTISATION_ERROR)
        return gomoku_lab_write(path, network, sizeof *network, error);
    g_set_error_literal(error, GOMOKU_ERROR, GOMOKU_ERROR_INVALID,
                        "The network does not survive quantisation: try a lower --rate");
    return false;
}

/* One chunk is enough to judge by. It comes from the last files, which are the newest. */
static bool split_games(const Training *training, GArray *lines, GError **error)
{
    for (guint i = lines->len; i-- > 0;) {
        GomokuGameLine *line = &g_array_index(lines, GomokuGameLine, i);
        const bool holds_out = training->held_out->len < CHUNK_GAMES &&
                               gomoku_game_is_held_out(gomoku_game_line_get_number(line));
        g_ptr_array_add(holds_out ? training->held_out : training->training_set, line);
    }
    if (training->training_set->len > 0 && training->held_out->len > 0)
        return true;
    g_set_error_literal(error, GOMOKU_ERROR, GOMOKU_ERROR_INVALID,
                        "There are too few games to learn from and to judge by");
    return false;
}

bool gomoku_lab_train(GStrv *arguments, GError **error)
{
    g_autoptr(GPtrArray) training_set = g_ptr_array_new();
    g_autoptr(GPtrArray) held_out = g_ptr_array_new();
    Training training = {training_set, held_out, .n_epochs = 2, .rate = 0.007,
                         .n_threads = (int)g_get_num_processors()};
    gboolean is_fresh = FALSE;
    int seed = 1;
    const GOptionEntry options[] = {
        {"epochs", 0, 0, G_OPTION_ARG_INT, &training.n_epochs, "Passes over the games (2)", "N"},
        {"rate", 0, 0, G_OPTION_ARG_DOUBLE, &training.rate, "The highest learning rate (0.007)",
         "R"},
        {"seed", 0, 0, G_OPTION_ARG_INT, &seed, "For the first weights and the order (1)", "N"},
        {"fresh", 0, 0, G_OPTION_ARG_NONE, &is_fresh, "Start from random weights", NULL},
        {"threads", 0, 0, G_OPTION_ARG_INT, &training.n_threads, "How many (all cores)", "N"},
        G_OPTION_ENTRY_NULL,
    };
    if (!gomoku_lab_parse(arguments, "OUTPUT GAMES…", options, 2, error))
        return false;
    g_autoptr(GomokuGameFiles) files = gomoku_game_files_open(*arguments + 2, error);
    if (files == NULL || !split_games(&training, files->lines, error))
        return false;

    g_printerr("%u games, and %u held out\n", training_set->len, held_out->len);
    g_autoptr(GRand) rng = training.rng = g_rand_new_with_seed(seed);
    g_autoptr(GomokuOptimiser) optimiser = gomoku_optimiser_new(
        is_fresh ? NULL : gomoku_network_get(), MAX(training.n_threads, 1), rng);
    training.optimiser = optimiser;
    run_epochs(&training);
    return write_network(&training, (*arguments)[1], error);
}
