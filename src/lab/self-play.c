/* Writes a game a line: its number, its rules, then each move as PLAYED or PLAYED/BEST/SCORE,
 * and last a full stop, which a line cut short lacks. */
#include "engine/evaluate.h"
#include "engine/moves.h"
#include "lab/commands.h"
#include "lab/openings.h"
#include "record/file.h"

enum {
    TABLE_BYTES = 1 << 20,
    MAX_OPENING_SCORE = 2 * GOMOKU_SCORE_UNIT,
    LAST_PLIES = 7, /* a game stops this near its end, where the search needs no values */
    STRAY_CHOICES = 10,
};

typedef struct {
    int nodes;
    int n_games;
    int seed;
    int stray_percent;
    int max_moves;
    int next_game;
    GMutex lock;
    FILE *file;
} Plan;

/* A tenth of the games are on the large board. */
static GomokuRules choose_rules(GRand *dice)
{
    static const GomokuPreset presets[] = {GOMOKU_PRESET_FREESTYLE, GOMOKU_PRESET_EXACT,
                                           GOMOKU_PRESET_RENJU};
    const int throw = g_rand_int_range(dice, 0, 10);
    return gomoku_rules_from_preset(throw == 0 ? GOMOKU_PRESET_LARGE
                                               : presets[throw % G_N_ELEMENTS(presets)]);
}

/* The search judges positions after second-rate moves too, so the games must have some. */
static GomokuPoint stray(const GomokuGame *game, GomokuPoint best, GRand *dice)
{
    g_autofree GomokuPatterns *board = g_new(GomokuPatterns, 1);
    gomoku_patterns_load(board, game);
    if (gomoku_patterns_count_fives(board, gomoku_color_other(game->turn)) > 0)
        return best;

    GomokuMoves moves;
    gomoku_moves_generate(&moves, board, NULL);
    int policy = 0;
    for (int left = g_rand_int_range(dice, 1, STRAY_CHOICES); left > 0; left--) {
        const GomokuCell cell = gomoku_moves_pick(&moves, &policy);
        if (cell != GOMOKU_NO_CELL && !gomoku_patterns_is_forbidden(board, cell, game->turn))
            best = gomoku_cell_to_point(cell);
    }
    return best;
}

static char *play_game(const Plan *plan, GomokuEngine *engine, int number)
{
    const guint32 seeds[] = {plan->seed, number};
    g_autoptr(GRand) dice = g_rand_new_with_seed_array(seeds, G_N_ELEMENTS(seeds));
    const GomokuRequest request = {.limits.max_nodes = plan->nodes, .seed = g_rand_int(dice)};
    GomokuGame game;
    const GomokuRules rules = choose_rules(dice);
    gomoku_engine_reset(engine, TABLE_BYTES);
    GomokuAnswer answer =
        gomoku_open_at_random(engine, &game, &rules, &request, MAX_OPENING_SCORE, dice);

    g_autofree char *name = gomoku_rules_to_string(&rules);
    GString *line = g_string_new(NULL);
    g_string_printf(line, "%d %s", number, name);
    for (int i = 0; i < game.n_moves; i++)
        g_string_append_printf(line, " %s", gomoku_point_name(game.moves[i]).text);

    while (game.n_moves < plan->max_moves && ABS(answer.score) < GOMOKU_WIN - LAST_PLIES) {
        const bool strays = g_rand_int_range(dice, 0, 100) < plan->stray_percent;
        const GomokuPoint point = strays ? stray(&game, answer.move, dice) : answer.move;
        g_string_append_printf(line, " %s", gomoku_point_name(point).text);
        if (answer.depth > 0)
            g_string_append_printf(line, "/%s/%d", gomoku_point_name(answer.move).text,
                                   answer.score);
        if (!gomoku_game_play(&game, point, NULL) || game.result != GOMOKU_RESULT_NONE)
            break;
        answer = gomoku_engine_search(engine, &game, &request);
    }
    g_string_append(line, " .\n");
    return g_string_free(line, FALSE);
}

static gpointer play_games(gpointer data)
{
    Plan *plan = data;
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    for (int number = 0; (number = g_atomic_int_add(&plan->next_game, 1)) < plan->n_games;) {
        g_autofree char *line = play_game(plan, engine, number);
        g_mutex_lock(&plan->lock);
        fputs(line, plan->file);
        fflush(plan->file);
        g_mutex_unlock(&plan->lock);
    }
    return NULL;
}

bool gomoku_lab_self_play(GStrv *arguments, GError **error)
{
    Plan plan = {.nodes = 10000, .n_games = 1000, .seed = 1, .stray_percent = 10, .max_moves = 90};
    int n_threads = (int)g_get_num_processors();
    const GOptionEntry options[] = {
        {"nodes", 0, 0, G_OPTION_ARG_INT, &plan.nodes, "Nodes a move (10000)", "N"},
        {"games", 0, 0, G_OPTION_ARG_INT, &plan.n_games, "Games the file is to hold (1000)", "N"},
        {"seed", 0, 0, G_OPTION_ARG_INT, &plan.seed, "Chooses the openings (1)", "N"},
        {"stray", 0, 0, G_OPTION_ARG_INT, &plan.stray_percent, "Second-rate moves (10)", "PERCENT"},
        {"moves", 0, 0, G_OPTION_ARG_INT, &plan.max_moves, "A game stops at this length (90)", "N"},
        {"threads", 0, 0, G_OPTION_ARG_INT, &n_threads, "Games at a time (all cores)", "N"},
        G_OPTION_ENTRY_NULL,
    };
    if (!gomoku_lab_parse(arguments, "FILE", options, 1, error))
        return false;
    plan.nodes = MAX(plan.nodes, 1);

    /* A run that was stopped goes on after its last game. */
    g_auto(GStrv) lines = gomoku_lab_read_lines((*arguments)[1], NULL);
    for (int i = 0; lines != NULL && lines[i] != NULL; i++)
        plan.next_game = MAX(plan.next_game, (int)g_ascii_strtoll(lines[i], NULL, 10) + 1);

    plan.file = fopen((*arguments)[1], "ae");
    if (plan.file == NULL)
        return gomoku_file_fail(error);
    fputc('\n', plan.file);
    gomoku_lab_run_threads(n_threads, play_games, &plan);
    const bool failed = ferror(plan.file);
    return (fclose(plan.file) == 0 && !failed) || gomoku_file_fail(error);
}
