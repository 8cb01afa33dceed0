/* Times each of the network's kernels, in every set that this processor has, over one game. */
#include "engine/search/worker.h"

enum { N_REPEATS = 20000 };
typedef enum { REFRESH, RESTORE, FORWARD, ADD_POLICY, N_KERNELS } Kernel;

static const char *const names[N_KERNELS] = {"refresh", "restore", "forward", "add_policy"};

/* For the board's last move. */
static gint64 time_kernel(GomokuWorker *worker, const GomokuKernels *kernels, Kernel kernel)
{
    const GomokuPosition *board = &worker->board;
    const GomokuFrame *frame = gomoku_position_frame(board);
    const int first = frame[-1].n_changes;
    const int count = frame->n_changes - first;
    GomokuFirstLayer *layer = &worker->accumulator.layer;
    guint16 cells[GOMOKU_MAX_CHANGES];
    GomokuVector previous[GOMOKU_MAX_CHANGES];
    GomokuActivations activations = {0};
    activations.n_forcing = gomoku_list_forcing_cells(board, activations.forcing);
    GomokuMovePicker moves;
    gomoku_worker_list_moves(worker, &moves, NULL);
    kernels->refresh(layer, board, &board->changes[first], count, cells, previous);
    kernels->forward(layer, board, &activations);

    const gint64 start = g_get_monotonic_time();
    for (int i = 0; i < N_REPEATS; i++) {
        if (kernel == REFRESH) {
            kernels->refresh(layer, board, &board->changes[first], count, cells, previous);
        } else if (kernel == RESTORE) {
            kernels->restore(layer, cells, previous, count);
        } else if (kernel == FORWARD) {
            kernels->forward(layer, board, &activations);
        } else {
            GomokuMovePicker copy = moves;
            kernels->add_policy(layer, board, &activations, &copy);
        }
    }
    return g_get_monotonic_time() - start;
}

int main(void)
{
    const GomokuKernels *sets[GOMOKU_MAX_KERNEL_SETS];
    const int n_sets = gomoku_kernels_list(sets);
    const GomokuRules rules = gomoku_rules_from_preset(GOMOKU_PRESET_FREESTYLE);
    GomokuGame game;
    gomoku_game_init(&game, &rules);
    g_autoptr(GomokuWorker) worker = gomoku_worker_new();
    gomoku_worker_start(worker, &game, NULL, gomoku_network_get(), &(GomokuLimits){0});
    gomoku_game_play_text(&game, "k10k9l4l8j10j8i8j9i9i10h11k7h8g7j11i11h10h12j7k6k5i12j6i7l12k11",
                          NULL);

    gint64 times[N_KERNELS][G_N_ELEMENTS(sets)] = {0};
    for (int move = 0; move < game.n_moves; move++) {
        gomoku_worker_play(worker, gomoku_cell_from_point(game.moves[move]));
        for (Kernel kernel = 0; kernel < N_KERNELS; kernel++) {
            for (int set = 0; set < n_sets; set++)
                times[kernel][set] += time_kernel(worker, sets[set], kernel);
        }
    }
    const double to_ns = 1000.0 / N_REPEATS / game.n_moves;
    for (Kernel kernel = 0; kernel < N_KERNELS; kernel++) {
        for (int set = 0; set < n_sets; set++)
            g_print("%s, %s: %.0f ns, %.1f times the portable speed\n", names[kernel],
                    sets[set]->name, (double)times[kernel][set] * to_ns,
                    (double)times[kernel][0] / (double)times[kernel][set]);
    }
    return EXIT_SUCCESS;
}
