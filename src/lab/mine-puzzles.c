/* Writes puzzles.inc: the puzzles that are built in, and as many new ones as the quotas ask for.
 * None is ever dropped, since people's progress refers to them. The new ones come from games
 * between the levels, which miss wins and threats as people do. A game gives one puzzle at most, so
 * that no two are alike. */
#include "lab/commands.h"
#include "lab/grade-puzzle.h"

enum {
    N_RULES = GOMOKU_PRESET_RENJU + 1,
    OPENING_REACH = 2,
    MAX_MOVES = 70,
    MAX_DAILY_LENGTH = 4,
    MAX_DAILY_STONES = 50
};

static const struct {
    const char *name;
    int quotas[N_RULES]; /* Freestyle, Exactly Five, Renju */
} kinds[GOMOKU_N_PUZZLE_KINDS] = {
    [GOMOKU_PUZZLES_WIN_IN_ONE] = {"WIN_IN_ONE", {40, 10, 10}},
    [GOMOKU_PUZZLES_BLOCKS] = {"BLOCKS", {80, 30, 30}},
    [GOMOKU_PUZZLES_WIN_IN_TWO] = {"WIN_IN_TWO", {100, 50, 50}},
    [GOMOKU_PUZZLES_WIN_IN_THREE] = {"WIN_IN_THREE", {140, 90, 70}},
    [GOMOKU_PUZZLES_SHORT_CHAINS] = {"SHORT_CHAINS", {130, 100, 70}},
    [GOMOKU_PUZZLES_DEFENCES] = {"DEFENCES", {50, 40, 30}},
    [GOMOKU_PUZZLES_OVERLINES] = {"OVERLINES", {0, 160, 0}},
    [GOMOKU_PUZZLES_FORBIDDEN] = {"FORBIDDEN", {0, 0, 120}},
    [GOMOKU_PUZZLES_THREES] = {"THREES", {120, 80, 60}},
    [GOMOKU_PUZZLES_TRAPS] = {"TRAPS", {0, 0, 140}},
    [GOMOKU_PUZZLES_LONG_CHAINS] = {"LONG_CHAINS", {80, 70, 50}},
};

/* The rarest first. */
static const GomokuPuzzleKind preference[GOMOKU_N_PUZZLE_KINDS] = {
    GOMOKU_PUZZLES_OVERLINES,    GOMOKU_PUZZLES_TRAPS,      GOMOKU_PUZZLES_FORBIDDEN,
    GOMOKU_PUZZLES_LONG_CHAINS,  GOMOKU_PUZZLES_WIN_IN_ONE, GOMOKU_PUZZLES_SHORT_CHAINS,
    GOMOKU_PUZZLES_WIN_IN_THREE, GOMOKU_PUZZLES_WIN_IN_TWO, GOMOKU_PUZZLES_THREES,
    GOMOKU_PUZZLES_BLOCKS,       GOMOKU_PUZZLES_DEFENCES,
};

typedef struct {
    GomokuEngine *engine;
    GRand *rng;
    GHashTable *keys;
    GArray *puzzles; /* of GomokuPuzzleCandidate */
    int counts[GOMOKU_N_PUZZLE_KINDS][N_RULES];
} Miner;

static void keep(Miner *miner, const GomokuPuzzleCandidate *puzzle)
{
    if (!g_hash_table_add(miner->keys, g_strdup(gomoku_puzzle_key(&puzzle->game).text)))
        return;
    g_array_append_val(miner->puzzles, *puzzle);
    miner->counts[puzzle->kind][gomoku_rules_get_preset(&puzzle->game.board.rules)]++;
}

static void keep_built_in(Miner *miner)
{
    int count = 0;
    const GomokuPuzzle *puzzles = gomoku_puzzles_get_all(&count);
    for (const GomokuPuzzle *puzzle = puzzles; puzzle < puzzles + count; puzzle++) {
        GomokuChallenge challenge;
        gomoku_puzzle_set_up(puzzle, &challenge);
        keep(miner, &(GomokuPuzzleCandidate){puzzle->kind, puzzle->length, puzzle->rung,
                                             puzzle->day, challenge.answers[0], challenge.game});
    }
}

static GomokuGame play_game(const Miner *miner, GomokuPreset preset)
{
    const GomokuRules rules = gomoku_rules_from_preset(preset);
    GomokuGame game;
    gomoku_game_init(&game, &rules);
    const int first = rules.size / 2 - OPENING_REACH;
    const int end = rules.size / 2 + OPENING_REACH + 1;
    for (const int n_random = g_rand_int_range(miner->rng, 3, 6); game.n_moves < n_random;) {
        const int column = g_rand_int_range(miner->rng, first, end);
        gomoku_game_play(&game, gomoku_point_at(column, g_rand_int_range(miner->rng, first, end)),
                         NULL);
    }
    const GomokuLevel level =
        g_rand_int_range(miner->rng, GOMOKU_LEVEL_NORMAL, GOMOKU_LEVEL_EXPERT + 1);
    const guint32 seed = g_rand_int(miner->rng);
    while (game.result == GOMOKU_RESULT_NONE && game.n_moves < MAX_MOVES)
        gomoku_game_play(&game, gomoku_engine_choose_move(miner->engine, &game, level, seed), NULL);
    return game;
}

/* False if these rules have all their puzzles. */
static bool mine_game(Miner *miner, GomokuPreset preset)
{
    GomokuPuzzleKind wanted[GOMOKU_N_PUZZLE_KINDS];
    int n_wanted = 0;
    for (int i = 0; i < GOMOKU_N_PUZZLE_KINDS; i++) {
        if (miner->counts[preference[i]][preset] < kinds[preference[i]].quotas[preset])
            wanted[n_wanted++] = preference[i];
    }
    if (n_wanted == 0)
        return false;
    const GomokuGame game = play_game(miner, preset);
    GomokuPuzzleCandidate puzzle;
    if (gomoku_find_puzzle(miner->engine, &game, wanted, n_wanted, &puzzle))
        keep(miner, &puzzle);
    return true;
}

/* Today's Puzzle is for ordinary players: short, no giveaway, and with no need to know Renju. */
static bool suits_a_day(const GomokuPuzzleCandidate *puzzle)
{
    return puzzle->kind >= GOMOKU_PUZZLES_WIN_IN_THREE &&
           puzzle->kind != GOMOKU_PUZZLES_FORBIDDEN && puzzle->kind != GOMOKU_PUZZLES_TRAPS &&
           puzzle->length <= MAX_DAILY_LENGTH && puzzle->game.n_moves <= MAX_DAILY_STONES &&
           puzzle->rung > GOMOKU_RUNG_EASY && puzzle->rung <= GOMOKU_RUNG_EXPERT;
}

/* A day that has its puzzle keeps it, so that every release agrees on it. */
static bool fill_days(const Miner *miner, GError **error)
{
    bool is_taken[GOMOKU_N_DAILY_PUZZLES + 1] = {false};
    g_autoptr(GPtrArray) spare = g_ptr_array_new();
    for (guint i = 0; i < miner->puzzles->len; i++) {
        GomokuPuzzleCandidate *puzzle = &g_array_index(miner->puzzles, GomokuPuzzleCandidate, i);
        is_taken[puzzle->day] = true;
        if (puzzle->day == 0 && suits_a_day(puzzle))
            g_ptr_array_add(spare, puzzle);
    }
    for (int day = 1; day <= GOMOKU_N_DAILY_PUZZLES; day++) {
        if (is_taken[day])
            continue;
        if (spare->len == 0) {
            g_set_error(error, GOMOKU_ERROR, GOMOKU_ERROR_INVALID, "No puzzle suits day %d", day);
            return false;
        }
        GomokuPuzzleCandidate *puzzle =
            g_ptr_array_steal_index_fast(spare, g_rand_int_range(miner->rng, 0, (int)spare->len));
        puzzle->day = day;
    }
    return true;
}

/* Within a kind and a rung, a longer solution is harder, and so is a fuller board. */
static int compare_difficulty(gconstpointer first, gconstpointer second)
{
    const GomokuPuzzleCandidate *a = first;
    const GomokuPuzzleCandidate *b = second;
    if (a->kind != b->kind)
        return (int)a->kind - (int)b->kind;
    if (a->rung != b->rung)
        return (int)a->rung - (int)b->rung;
    return a->length != b->length ? a->length - b->length : a->game.n_moves - b->game.n_moves;
}

static bool write_puzzles(GArray *puzzles, const char *path, GError **error)
{
    g_autoptr(GString) text = g_string_new("/* Written by gomoku-lab mine-puzzles. */\n");
    for (guint i = 0; i < puzzles->len; i++) {
        const GomokuPuzzleCandidate *puzzle = &g_array_index(puzzles, GomokuPuzzleCandidate, i);
        g_autofree char *rules = gomoku_rules_to_string(&puzzle->game.board.rules);
        g_string_append_printf(text, "{GOMOKU_PUZZLES_%s, %d, %d, %d, \"%s\", \"%s\", \"%s\", \"",
                               kinds[puzzle->kind].name, puzzle->length, puzzle->rung, puzzle->day,
                               gomoku_puzzle_key(&puzzle->game).text, rules,
                               gomoku_point_name(puzzle->answer).text);
        for (int k = 0; k < puzzle->game.n_moves; k++)
            g_string_append(text, gomoku_point_name(puzzle->game.moves[k]).text);
        g_string_append(text, "\"},\n");
    }
    return gomoku_lab_write(path, text->str, -1, error);
}

bool gomoku_lab_mine_puzzles(GStrv *arguments, GError **error)
{
    int max_games = 20000;
    int seed = 1;
    gboolean regrades = FALSE;
    const GOptionEntry options[] = {
        {"games", 0, 0, G_OPTION_ARG_INT, &max_games, "The most for each rule set (20000)", "N"},
        {"seed", 0, 0, G_OPTION_ARG_INT, &seed, "Chooses the games (1)", "N"},
        {"regrade", 0, 0, G_OPTION_ARG_NONE, &regrades, "Grade the old puzzles too", NULL},
        G_OPTION_ENTRY_NULL,
    };
    if (!gomoku_lab_parse(arguments, "OUTPUT", options, 1, error))
        return false;

    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    g_autoptr(GRand) rng = g_rand_new_with_seed(seed);
    g_autoptr(GHashTable) keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GArray) puzzles = g_array_new(FALSE, FALSE, sizeof(GomokuPuzzleCandidate));
    Miner miner = {.engine = engine, .rng = rng, .keys = keys, .puzzles = puzzles};
    gomoku_engine_reset(engine, 1 << 20);
    keep_built_in(&miner);
    for (int preset = 0; preset < N_RULES; preset++) {
        int n_games = 0;
        while (n_games < max_games && mine_game(&miner, preset))
            n_games++;
        g_print("%u puzzles after %d games\n", puzzles->len, n_games);
    }
    for (guint i = 0; i < puzzles->len; i++) {
        GomokuPuzzleCandidate *puzzle = &g_array_index(puzzles, GomokuPuzzleCandidate, i);
        if (regrades || puzzle->rung == GOMOKU_NO_RUNG)
            puzzle->rung = gomoku_grade_puzzle(engine, puzzle);
    }
    g_array_sort(puzzles, compare_difficulty);
    return fill_days(&miner, error) && write_puzzles(puzzles, (*arguments)[1], error);
}
