/* Trains the network on self-play, and writes it in the engine's integers. */
#include "lab/commands.h"
#include "lab/network/learner.h"
#include "lab/network/quantise.h"

#include <math.h>

enum { BATCH = 512, WARM_UP_BATCHES = 100 };

/* As log-odds. Rounding alone stays well below it. */
#define MAX_DRIFT 0.1

typedef struct {
    GPtrArray *lessons; /* both of GomokuExample */
    GPtrArray *held_out;
    int n_epochs;
    double rate;
} Course;

static void add_example(GomokuPatterns *board, const GomokuLabel *label, gpointer examples)
{
    g_ptr_array_add(examples, gomoku_example_new(board, label));
}

static void add_games(const Course *course, const GPtrArray *games)
{
    g_autofree GomokuPatterns *board = g_new(GomokuPatterns, 1);
    for (guint i = 0; i < games->len; i++) {
        const GomokuLabelledGame *game = games->pdata[i];
        gomoku_visit_positions(game, board, add_example,
                               game->held_out ? course->held_out : course->lessons);
    }
}

static void report(const Course *course, GomokuLearner *learner, int epoch)
{
    const GomokuModel *model = gomoku_learner_get_model(learner);
    double squares = 0;
    double entropy = 0;
    for (guint i = 0; i < course->held_out->len; i++) {
        const GomokuExample *example = course->held_out->pdata[i];
        GomokuOpinion opinion;
        gomoku_model_judge(model, example, &opinion, NULL);
        squares += pow(1 / (1 + exp(-(double)opinion.value)) - example->target, 2);
        entropy += opinion.entropy;
    }
    const guint count = MAX(course->held_out->len, 1);
    g_printerr("Epoch %d: squared error %.5f and move entropy %.4f\n", epoch, squares / count,
               entropy / count);
}

static void shuffle(GPtrArray *examples, GRand *dice)
{
    for (guint i = examples->len; i > 1; i--) {
        gpointer *other = &examples->pdata[g_rand_int_range(dice, 0, (gint32)i)];
        gpointer last = examples->pdata[i - 1];
        examples->pdata[i - 1] = *other;
        *other = last;
    }
}

/* The rate rises briefly, and then falls evenly to nothing. */
static void teach(const Course *course, GomokuLearner *learner, GRand *dice)
{
    const int n_lessons = (int)course->lessons->len;
    int n_batches = 0;
    report(course, learner, 0);
    for (int epoch = 0; epoch < course->n_epochs; epoch++) {
        shuffle(course->lessons, dice);
        for (int first = 0; first < n_lessons; first += BATCH) {
            const double left = 1 - (epoch + (double)first / n_lessons) / course->n_epochs;
            const double warmth = (double)++n_batches / WARM_UP_BATCHES;
            gomoku_learner_step(learner, (GomokuExample **)course->lessons->pdata + first,
                                MIN(BATCH, n_lessons - first),
                                (float)(course->rate * left * MIN(warmth, 1)));
        }
        report(course, learner, epoch + 1);
    }
}

static bool write_network(const GomokuModel *model, const GPtrArray *games, const char *path,
                          GError **error)
{
    g_autofree GomokuNetwork *network = g_new(GomokuNetwork, 1);
    gomoku_quantise(model, network);
    const GomokuDrift drift = gomoku_measure_drift(model, network, games);
    g_printerr("In integers, values differ by %.4f and move scores by %.4f\n", drift.value,
               drift.moves);
    if (drift.value < MAX_DRIFT && drift.moves < MAX_DRIFT)
        return g_file_set_contents(path, (const char *)network, sizeof *network, error);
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
    g_autoptr(GPtrArray) lessons = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) held_out = g_ptr_array_new_with_free_func(g_free);
    Course course = {lessons, held_out, .n_epochs = 4, .rate = 0.012};
    g_autofree char *from = NULL;
    int seed = 1;
    const GOptionEntry options[] = {
        {"epochs", 0, 0, G_OPTION_ARG_INT, &course.n_epochs, "Passes over the positions (4)", "N"},
        {"rate", 0, 0, G_OPTION_ARG_DOUBLE, &course.rate, "The highest learning rate (0.012)", "R"},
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

    add_games(&course, games);
    if (lessons->len == 0 || held_out->len == 0) {
        g_set_error_literal(error, GOMOKU_ERROR, GOMOKU_ERROR_INVALID,
                            "There are too few labelled games to learn from and to judge by");
        return false;
    }
    g_printerr("%u games: %u positions, and %u held out\n", games->len, lessons->len,
               held_out->len);
    g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
    g_autoptr(GomokuLearner) learner = gomoku_learner_new(start, dice);
    teach(&course, learner, dice);
    return write_network(gomoku_learner_get_model(learner), games, (*arguments)[1], error);
}
