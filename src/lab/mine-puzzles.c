/* Turns self-play games into puzzles.inc. A game gives one puzzle at most, so that no two are
 * alike. */
#include "lab/commands.h"
#include "lab/find-puzzles.h"
#include "lab/labels.h"

static const struct {
    const char *name;
    guint quota;
} kinds[GOMOKU_N_PUZZLE_KINDS] = {
    [GOMOKU_PUZZLES_WIN_IN_TWO] = {"WIN_IN_TWO", 40},
    [GOMOKU_PUZZLES_WIN_IN_THREE] = {"WIN_IN_THREE", 100},
    [GOMOKU_PUZZLES_SHORT_CHAINS] = {"SHORT_CHAINS", 100},
    [GOMOKU_PUZZLES_DEFENCES] = {"DEFENCES", 60},
    [GOMOKU_PUZZLES_THREES] = {"THREES", 100},
    [GOMOKU_PUZZLES_TRAPS] = {"TRAPS", 40},
    [GOMOKU_PUZZLES_LONG_CHAINS] = {"LONG_CHAINS", 100},
};

/* The rarest first. */
static const GomokuPuzzleKind preference[GOMOKU_N_PUZZLE_KINDS] = {
    GOMOKU_PUZZLES_TRAPS,    GOMOKU_PUZZLES_LONG_CHAINS,  GOMOKU_PUZZLES_SHORT_CHAINS,
    GOMOKU_PUZZLES_THREES,   GOMOKU_PUZZLES_WIN_IN_THREE, GOMOKU_PUZZLES_WIN_IN_TWO,
    GOMOKU_PUZZLES_DEFENCES,
};

typedef struct {
    GomokuEngine *engine;
    GHashTable *keys;
    GArray *candidates[GOMOKU_N_PUZZLE_KINDS];
} Miner;

static void mine_game(Miner *miner, const GomokuLabelledGame *labelled)
{
    GomokuGame game;
    gomoku_game_init(&game, &labelled->rules);
    for (int i = 0; i < labelled->n_moves; i++)
        gomoku_game_play(&game, labelled->labels[i].played, NULL);
    g_autofree GomokuPuzzleCandidate *candidates =
        g_new0(GomokuPuzzleCandidate, GOMOKU_N_PUZZLE_KINDS);
    gomoku_engine_forget(miner->engine);
    gomoku_find_win_puzzles(miner->engine, &game, candidates);
    for (int i = 0; i < GOMOKU_N_PUZZLE_KINDS; i++) {
        const GomokuPuzzleKind kind = preference[i];
        if (miner->candidates[kind]->len == kinds[kind].quota)
            continue;
        if (kind == GOMOKU_PUZZLES_DEFENCES)
            gomoku_find_defence_puzzle(miner->engine, &game, &candidates[kind]);
        if (candidates[kind].length > 0 &&
            (kind == GOMOKU_PUZZLES_DEFENCES ||
             gomoku_puzzle_candidate_is_sharp(miner->engine, &candidates[kind])) &&
            g_hash_table_add(miner->keys,
                             g_strdup(gomoku_puzzle_key(&candidates[kind].game).text))) {
            g_array_append_val(miner->candidates[kind], candidates[kind]);
            return;
        }
    }
}

static bool is_full(const Miner *miner)
{
    for (int kind = 0; kind < GOMOKU_N_PUZZLE_KINDS; kind++) {
        if (miner->candidates[kind]->len < kinds[kind].quota)
            return false;
    }
    return true;
}

/* A longer solution is harder, and so is a fuller board. */
static int compare_difficulty(gconstpointer first, gconstpointer second)
{
    const GomokuPuzzleCandidate *a = first;
    const GomokuPuzzleCandidate *b = second;
    return a->length != b->length ? a->length - b->length : a->game.n_moves - b->game.n_moves;
}

static void write_kind(GString *text, GomokuPuzzleKind kind, GArray *candidates)
{
    g_array_sort(candidates, compare_difficulty);
    for (guint i = 0; i < candidates->len; i++) {
        const GomokuPuzzleCandidate *candidate =
            &g_array_index(candidates, GomokuPuzzleCandidate, i);
        g_autofree char *rules = gomoku_rules_to_string(&candidate->game.board.rules);
        g_string_append_printf(text, "{GOMOKU_PUZZLES_%s, %d, \"%s\", \"%s\", \"%s\", \"",
                               kinds[kind].name, candidate->length,
                               gomoku_puzzle_key(&candidate->game).text, rules,
                               gomoku_point_name(candidate->answer).text);
        for (int k = 0; k < candidate->game.n_moves; k++)
            g_string_append(text, gomoku_point_name(candidate->game.moves[k]).text);
        g_string_append(text, "\"},\n");
    }
    g_print("%-12s %3u of %u\n", kinds[kind].name, candidates->len, kinds[kind].quota);
}

bool gomoku_lab_mine_puzzles(GStrv *arguments, GError **error)
{
    const GOptionEntry options[] = {G_OPTION_ENTRY_NULL};
    if (!gomoku_lab_parse(arguments, "GAMES OUTPUT", options, 2, error))
        return false;
    g_autoptr(GPtrArray) games =
        gomoku_labelled_games_read((char *[]){(*arguments)[1], NULL}, error);
    if (games == NULL)
        return false;

    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    g_autoptr(GHashTable) keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Miner miner = {.engine = engine, .keys = keys};
    gomoku_engine_reset(engine, 1 << 20);
    for (int kind = 0; kind < GOMOKU_N_PUZZLE_KINDS; kind++)
        miner.candidates[kind] = g_array_new(FALSE, FALSE, sizeof(GomokuPuzzleCandidate));
    for (guint i = 0; i < games->len && !is_full(&miner); i++)
        mine_game(&miner, games->pdata[i]);

    g_autoptr(GString) text = g_string_new("/* Written by gomoku-lab mine-puzzles. */\n");
    for (int kind = 0; kind < GOMOKU_N_PUZZLE_KINDS; kind++) {
        write_kind(text, kind, miner.candidates[kind]);
        g_array_unref(miner.candidates[kind]);
    }
    if (g_hash_table_size(keys) > 0)
        return gomoku_lab_write((*arguments)[2], text->str, -1, error);
    g_set_error(error, GOMOKU_ERROR, GOMOKU_ERROR_INVALID, "%s has no game that gives a puzzle",
                (*arguments)[1]);
    return false;
}
