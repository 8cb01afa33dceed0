/* Trains the network on self-play, and writes it in the engine's integers. */
#include "lab/commands.h"
#include "lab/network/optimiser.h"
#include "lab/network/quantise.h"

#include <math.h>

enum { BATCH = 512, WARM_UP_BATCHES = 100 };

/* As log-odds. Rounding alone stays well below it. */
#define MAX_QUANTISATION_ERROR 0.1

typedef struct {
    GPtrArray *training_set; /* both of GomokuNetworkSample */
    GPtrArray *held_out;
    int n_epochs;
    double rate;
} Training;

static void add_sample(GomokuPosition *board, const GomokuLabel *label, gpointer samples)
{
    g_ptr_array_add(samples, gomoku_network_sample_new(board, label));
}

static void add_games(const Training *training, const GPtrArray *games)
{
    g_autofree GomokuPosition *board = g_new(GomokuPosition, 1);
    for (guint i = 0; i < games->len; i++) {
        const GomokuLabelledGame *game = games->pdata[i];
        gomoku_visit_positions(game, board, add_sample,
                               game->held_out ? training->held_out : training->training_set);
    }
}

static void report(const Training *training, GomokuOptimiser *optimiser, int epoch)
{
    const GomokuModel *model = gomoku_optimiser_get_model(optimiser);
    double squares = 0;
    double entropy = 0;
    for (guint i = 0; i < training->held_out->len; i++) {
        const GomokuNetworkSample *sample = training->held_out->pdata[i];
        GomokuPrediction prediction;
        gomoku_model_predict(model, sample, &prediction, NULL);
        squares += pow(1 / (1 + exp(-(double)prediction.value)) - sample->target, 2);
        entropy += prediction.entropy;
    }
    const guint count = MAX(training->held_out->len, 1);
    g_printerr("Epoch %d: squared error %.5f and move entropy %.4f\n", epoch, squares / count,
               entropy / count);
}

static void shuffle(GPtrArray *samples, GRand *rng)
{
    for (guint i = samples->len; i > 1; i--) {
        gpointer *other = &samples->pdata[g_rand_int_range(rng, 0, (gint32)i)];
        gpointer last = samples->pdata[i - 1];
        samples->pdata[i - 1] = *other;
        *other = last;
    }
}

/* The learning rate warms up, and then decays linearly to zero. */
static void run_epochs(const Training *training, GomokuOptimiser *optimiser, GRand *rng)
{
    const int n_samples = (int)training->training_set->len;
    int n_batches = 0;
    report(training, optimiser, 0);
    for (int epoch = 0; epoch < training->n_epochs; epoch++) {
        shuffle(training->training_set, rng);
        for (int first = 0; first < n_samples; first += BATCH) {
            const double left = 1 - (epoch + (double)first / n_samples) / training->n_epochs;
            const double warm_up = (double)++n_batches / WARM_UP_BATCHES;
            gomoku_optimiser_step(
                optimiser, (GomokuNetworkSample **)training->training_set->pdata + first,
                MIN(BATCH, n_samples - first), (float)(training->rate * left * MIN(warm_up, 1)));
        }
        report(training, optimiser, epoch + 1);
    }
}

static bool write_network(const GomokuModel *model, const GPtrArray *games, const char *path,
                          GError **error)
{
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

static GomokuNetwork *read_network(const char *path, GError **error)
{
    g_autofree char *data = NULL;
    gsize size = 0;
    if (!g_file_get_contents(path, &data, &size, error))
        return NULL;
    if (gomoku_network_check(data, size, error) != NULL)
        return (GomokuNetwork *)g_steal_pointer(&data);
    g_prefix_error(error, "%s: ", path);
    return NULL;
}

bool gomoku_lab_train(GStrv *arguments, GError **error)
{
    g_autoptr(GPtrArray) training_set = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) held_out = g_ptr_array_new_with_free_func(g_free);
    Training training = {training_set, held_out, .n_epochs = 4, .rate = 0.012};
    g_autofree char *from = NULL;
    int seed = 1;
    const GOptionEntry options[] = {
        {"epochs", 0, 0, G_OPTION_ARG_INT, &training.n_epochs, "Passes over the positions (4)",
         "N"},
        {"rate", 0, 0, G_OPTION_ARG_DOUBLE, &training.rate, "The highest learning rate (0.012)",
         "R"},
        {"seed", 0, 0, G_OPTION_ARG_INT, &seed, "For the first weights and the order (1)", "N"},
        {"from", 0, 0, G_OPTION_ARG_FILENAME, &from, "Go on from these weights", "NETWORK"},
        G_OPTION_ENTRY_NULL,
    };
    if (!gomoku_lab_parse(arguments, "NETWORK GAMES…", options, 2, error))
        return false;
    g_autofree GomokuNetwork *start = from != NULL ? read_network(from, error) : NULL;
    if (from != NULL && start == NULL)
        return false;
    g_autoptr(GPtrArray) games = gomoku_labelled_games_read(*arguments + 2, error);
    if (games == NULL)
        return false;

    add_games(&training, games);
    if (training_set->len == 0 || held_out->len == 0) {
        g_set_error_literal(error, GOMOKU_ERROR, GOMOKU_ERROR_INVALID,
                            "There are too few labelled games to learn from and to judge by");
        return false;
    }
    g_printerr("%u games: %u positions, and %u held out\n", games->len, training_set->len,
               held_out->len);
    g_autoptr(GRand) rng = g_rand_new_with_seed(seed);
    g_autoptr(GomokuOptimiser) optimiser = gomoku_optimiser_new(start, rng);
    run_epochs(&training, optimiser, rng);
    return write_network(gomoku_optimiser_get_model(optimiser), games, (*arguments)[1], error);
}
