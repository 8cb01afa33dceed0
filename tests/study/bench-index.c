/* Indexes 200,000 renju games of 36 moves, and looks positions up. Fails past the limits. */
#include "record/formats.h"
#include "record/main-line.h"
#include "study/position-index.h"

#include <sys/resource.h>

enum { N_GAMES = 200000, N_MOVES = 36, N_LOOKUPS = 1000 };
enum { MOST_SECONDS = 15, MOST_MEGABYTES = 1000, MOST_LOOKUP_MS = 10 };

/* Each stone is near an earlier one, so that the games have real openings and real shapes. */
static GomokuRecord *make_record(GRand *rng)
{
    const GomokuRules rules = gomoku_rules_from_preset(GOMOKU_PRESET_RENJU);
    GomokuGame game;
    gomoku_game_init(&game, &rules);
    gomoku_game_play_text(&game, "h8", NULL);
    while (game.n_moves < N_MOVES) {
        const GomokuPoint earlier = game.moves[g_rand_int_range(rng, 0, game.n_moves)];
        const int step = gomoku_direction_step(g_rand_int_range(rng, 0, GOMOKU_N_DIRECTIONS));
        const GomokuPoint point = earlier + step * g_rand_int_range(rng, -2, 3);
        if (gomoku_board_holds(&game.board, point, GOMOKU_EMPTY) &&
            gomoku_game_play(&game, point, NULL) && game.result != GOMOKU_RESULT_NONE)
            gomoku_game_undo(&game);
    }
    gomoku_game_declare(&game, g_rand_boolean(rng) ? GOMOKU_RESULT_BLACK : GOMOKU_RESULT_WHITE,
                        GOMOKU_ENDING_RESIGNATION);
    return gomoku_record_new_from_game(&game);
}

/* By way of a file, whose records share their memory. */
static GPtrArray *make_records(GRand *rng)
{
    GString *file = g_string_new(NULL);
    for (int i = 0; i < N_GAMES; i++) {
        g_autoptr(GomokuRecord) record = make_record(rng);
        g_autofree char *text = gomoku_formats_write(record, GOMOKU_FORMAT_SGF);
        g_string_append(file, text);
    }
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(file);
    GPtrArray *records = gomoku_formats_read(bytes, NULL);
    g_assert_true(records != NULL && records->len == N_GAMES);
    return records;
}

static long get_peak_megabytes(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss * 1024 / 1000000;
}

static double get_ms_since(gint64 start)
{
    return (double)(g_get_monotonic_time() - start) / G_TIME_SPAN_MILLISECOND;
}

/* The moves and the games together, as the Explorer asks for them. */
static double time_lookup(const GomokuPositionIndex *index, const GomokuGame *game)
{
    const gint64 start = g_get_monotonic_time();
    g_autoptr(GArray) moves = gomoku_position_index_list_moves(index, NULL, game);
    g_autoptr(GArray) games = gomoku_position_index_list_games(index, NULL, game, GOMOKU_NO_POINT);
    g_assert_true(moves->len > 0 && games->len > 0);
    return get_ms_since(start);
}

int main(void)
{
    g_autoptr(GRand) rng = g_rand_new_with_seed(1);
    g_autoptr(GPtrArray) records = make_records(rng);
    const long before = get_peak_megabytes();

    const gint64 start = g_get_monotonic_time();
    g_autoptr(GomokuPositionIndex) index = gomoku_position_index_new(records, NULL, NULL, NULL);
    const double seconds = get_ms_since(start) / 1000;

    double total = 0;
    double longest = 0;
    for (int i = 0; i < N_LOOKUPS; i++) {
        const GomokuRecord *record = records->pdata[g_rand_int_range(rng, 0, N_GAMES)];
        GomokuGame game;
        gomoku_record_play_to_end(record, record->root, &game, NULL);
        gomoku_game_rewind(&game, i % N_MOVES);
        const double ms = time_lookup(index, &game);
        total += ms;
        longest = MAX(longest, ms);
    }

    const long peak = get_peak_megabytes();
    g_print("Indexing: %.1f s\nMemory: %ld MB, and %ld before indexing\n", seconds, peak, before);
    g_print("A look-up: %.2f ms on average, %.1f ms at most\n", total / N_LOOKUPS, longest);
    return seconds < MOST_SECONDS && peak < MOST_MEGABYTES && longest < MOST_LOOKUP_MS
               ? EXIT_SUCCESS
               : EXIT_FAILURE;
}
