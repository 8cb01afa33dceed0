/* Writes a game a line: its number, its rules, then each move as PLAYED or PLAYED/BEST/SCORE,
 * and last a full stop, which a line cut short lacks. */
#include "engine/eval/evaluate.h"
#include "engine/search/move-picker.h"
#include "lab/commands.h"
#include "lab/game-files.h"
#include "lab/openings.h"
#include "lab/referee.h"

#include <gio/gio.h>

enum {
    TABLE_BYTES_PER_NODE = 128,
    MAX_OPENING_SCORE = 2 * GOMOKU_SCORE_PER_LOG_ODD,
    LAST_PLIES = 7, /* a game stops this near a forced win, where evaluation no longer matters */
    STRAY_CHOICES = 10,
    CENTRAL_PERCENT = 8,
    CENTRAL_REACH = 2,
    MAX_CENTRAL_STONES = 4,
};

typedef struct {
    int nodes;
    int n_games;
    int seed;
    int stray_percent;
    int max_moves;
    int next_game;
    GMutex lock; /* for all below */
    GOutputStream *file;
    GError *error;
} SelfPlay;

/* Renju has the most games, since each colour has its own to learn. */
static GomokuRules choose_rules(GRand *rng)
{
    const int percent = g_rand_int_range(rng, 0, 100);
    if (percent < 40)
        return gomoku_rules_from_preset(GOMOKU_PRESET_RENJU);
    if (percent < 90)
        return gomoku_rules_from_preset(percent < 65 ? GOMOKU_PRESET_FREESTYLE
                                                     : GOMOKU_PRESET_EXACT);
    return gomoku_rules_from_preset(GOMOKU_PRESET_LARGE);
}

/* People start in the centre, however much that favours Black. The other openings are fairly level.
 */
static GomokuAnswer open_game(GomokuEngine *engine, GomokuGame *game, const GomokuRequest *request,
                              GRand *rng)
{
    const GomokuRules rules = choose_rules(rng);
    if (g_rand_int_range(rng, 0, 100) >= CENTRAL_PERCENT)
        return gomoku_random_opening(engine, game, &rules, request, MAX_OPENING_SCORE, rng);

    const int centre = rules.size / 2;
    gomoku_game_init(game, &rules);
    for (const int n_stones = g_rand_int_range(rng, 1, MAX_CENTRAL_STONES + 1);
         game->n_moves < n_stones;) {
        const int reach = MIN(game->n_moves, CENTRAL_REACH);
        const int column = centre + g_rand_int_range(rng, -reach, reach + 1);
        gomoku_game_play(
            game, gomoku_point_at(column, centre + g_rand_int_range(rng, -reach, reach + 1)), NULL);
    }
    return gomoku_engine_search(engine, game, request);
}

/* A stray move is one of the likelier moves, picked at random. The search evaluates positions after
 * weak moves too, so the training data must have some. */
static GomokuPoint choose_stray_move(const GomokuGame *game, GomokuPoint best, GRand *rng)
{
    g_autofree GomokuPosition *board = g_new(GomokuPosition, 1);
    gomoku_position_load(board, game);
    if (gomoku_position_count_fives(board, gomoku_color_other(game->turn)) > 0)
        return best;

    GomokuMovePicker moves;
    gomoku_move_picker_generate(&moves, board, NULL);
    int policy = 0;
    for (int left = g_rand_int_range(rng, 1, STRAY_CHOICES); left > 0; left--) {
        const GomokuCell cell = gomoku_move_picker_next(&moves, &policy);
        if (cell != GOMOKU_NO_CELL && !gomoku_position_is_forbidden(board, cell, game->turn))
            best = gomoku_cell_to_point(cell);
    }
    return best;
}

static char *play_game(const SelfPlay *run, GomokuEngine *engine, int number)
{
    const guint32 seeds[] = {run->seed, number};
    g_autoptr(GRand) rng = g_rand_new_with_seed_array(seeds, G_N_ELEMENTS(seeds));
    const GomokuRequest request = {.limits.max_nodes = run->nodes, .seed = g_rand_int(rng)};
    GomokuGame game;
    gomoku_engine_forget(engine);
    GomokuAnswer answer = open_game(engine, &game, &request, rng);

    g_autofree char *name = gomoku_rules_to_string(&game.board.rules);
    GString *line = g_string_new(NULL);
    g_string_printf(line, "%d %s", number, name);
    for (int i = 0; i < game.n_moves; i++)
        g_string_append_printf(line, " %s", gomoku_point_name(game.moves[i]).text);

    while (game.n_moves < run->max_moves) {
        const bool is_last = ABS(answer.score) >= GOMOKU_SCORE_WIN - LAST_PLIES;
        const bool strays = !is_last && g_rand_int_range(rng, 0, 100) < run->stray_percent;
        const GomokuPoint point = strays ? choose_stray_move(&game, answer.move, rng) : answer.move;
        g_string_append_printf(line, " %s", gomoku_point_name(point).text);
        if (answer.depth > 0 || is_last)
            g_string_append_printf(line, "/%s/%d", gomoku_point_name(answer.move).text,
                                   answer.score);
        if (is_last || !gomoku_game_play(&game, point, NULL) || !gomoku_referee_plays_on(&game))
            break;
        answer = gomoku_engine_search(engine, &game, &request);
    }
    g_string_append(line, " .\n");
    return g_string_free(line, FALSE);
}

static gpointer play_games(gpointer data)
{
    SelfPlay *run = data;
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    gomoku_engine_reset(engine, (gsize)run->nodes * TABLE_BYTES_PER_NODE);
    for (int number = 0; (number = g_atomic_int_add(&run->next_game, 1)) < run->n_games;) {
        g_autofree char *line = play_game(run, engine, number);
        g_mutex_lock(&run->lock);
        if (run->error == NULL &&
            !g_output_stream_write_all(run->file, line, strlen(line), NULL, NULL, &run->error))
            g_atomic_int_set(&run->next_game, run->n_games);
        g_mutex_unlock(&run->lock);
    }
    return NULL;
}

/* A run that was stopped goes on after its last game, and on a new line. */
static bool resume(SelfPlay *run, char *path, GError **error)
{
    g_autoptr(GomokuGameFiles) files = gomoku_game_files_open((char *[]){path, NULL}, error);
    if (files == NULL)
        return false;
    for (guint i = 0; i < files->lines->len; i++) {
        const GomokuGameLine *line = &g_array_index(files->lines, GomokuGameLine, i);
        run->next_game = MAX(run->next_game, gomoku_game_line_get_number(line) + 1);
    }
    const gsize size = g_mapped_file_get_length(files->maps->pdata[0]);
    const bool is_cut_short =
        size > 0 && g_mapped_file_get_contents(files->maps->pdata[0])[size - 1] != '\n';
    return !is_cut_short || g_output_stream_write_all(run->file, "\n", 1, NULL, NULL, error);
}

bool gomoku_lab_self_play(GStrv *arguments, GError **error)
{
    SelfPlay run = {.nodes = 10000,
                    .n_games = 1000,
                    .seed = 1,
                    .stray_percent = 10,
                    .max_moves = GOMOKU_MAX_MOVES};
    int n_threads = (int)g_get_num_processors();
    const GOptionEntry options[] = {
        {"nodes", 0, 0, G_OPTION_ARG_INT, &run.nodes, "Nodes a move (10000)", "N"},
        {"games", 0, 0, G_OPTION_ARG_INT, &run.n_games, "Games the file is to hold (1000)", "N"},
        {"seed", 0, 0, G_OPTION_ARG_INT, &run.seed, "Chooses the openings (1)", "N"},
        {"stray", 0, 0, G_OPTION_ARG_INT, &run.stray_percent, "Second-rate moves (10)", "PERCENT"},
        {"moves", 0, 0, G_OPTION_ARG_INT, &run.max_moves, "A game stops at this length", "N"},
        {"threads", 0, 0, G_OPTION_ARG_INT, &n_threads, "Games at a time (all cores)", "N"},
        G_OPTION_ENTRY_NULL,
    };
    if (!gomoku_lab_parse(arguments, "FILE", options, 1, error))
        return false;
    run.nodes = MAX(run.nodes, 1);

    char *path = (*arguments)[1];
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFileOutputStream) stream = g_file_append_to(file, G_FILE_CREATE_NONE, NULL, error);
    run.file = G_OUTPUT_STREAM(stream);
    if (stream == NULL || !resume(&run, path, error))
        return false;

    gomoku_lab_run_threads(n_threads, play_games, &run);
    if (run.error == NULL)
        return true;
    g_propagate_prefixed_error(error, run.error, "%s: ", path);
    return false;
}
