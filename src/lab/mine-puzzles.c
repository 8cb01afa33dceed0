/* Turns self-play games into puzzles.inc. A game gives one puzzle at most, so no two are stages of
 * the same fight. */
#include "lab/commands.h"
#include "lab/labels.h"
#include "lab/prospect.h"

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
    GArray *finds[GOMOKU_N_PUZZLE_KINDS];
} Mine;

static bool read_game(const char *line, GomokuGame *game)
{
    g_autofree GomokuLabelledGame *labelled = gomoku_labelled_game_parse(line);
    if (labelled == NULL)
        return false;
    gomoku_game_init(game, &labelled->rules);
    for (int i = 0; i < labelled->n_moves; i++)
        gomoku_game_play(game, labelled->labels[i].played, NULL);
    return true;
}

static void mine_game(Mine *mine, const GomokuGame *game)
{
    g_autofree GomokuFind *finds = g_new0(GomokuFind, GOMOKU_N_PUZZLE_KINDS);
    gomoku_engine_forget(mine->engine);
    gomoku_prospect_wins(mine->engine, game, finds);
    for (int i = 0; i < GOMOKU_N_PUZZLE_KINDS; i++) {
        const GomokuPuzzleKind kind = preference[i];
        if (mine->finds[kind]->len == kinds[kind].quota)
            continue;
        if (kind == GOMOKU_PUZZLES_DEFENCES)
            gomoku_prospect_defence(mine->engine, game, &finds[kind]);
        if (finds[kind].length > 0 &&
            (kind == GOMOKU_PUZZLES_DEFENCES ||
             gomoku_prospect_is_sharp(mine->engine, &finds[kind])) &&
            g_hash_table_add(mine->keys, g_strdup(gomoku_puzzle_key(&finds[kind].game).text))) {
            g_array_append_val(mine->finds[kind], finds[kind]);
            return;
        }
    }
}

static bool is_full(const Mine *mine)
{
    for (int kind = 0; kind < GOMOKU_N_PUZZLE_KINDS; kind++) {
        if (mine->finds[kind]->len < kinds[kind].quota)
            return false;
    }
    return true;
}

/* A longer solution is harder, and so is a fuller board. */
static int compare_difficulty(gconstpointer first, gconstpointer second)
{
    const GomokuFind *a = first;
    const GomokuFind *b = second;
    return a->length != b->length ? a->length - b->length : a->game.n_moves - b->game.n_moves;
}

static void write_kind(GString *text, GomokuPuzzleKind kind, GArray *finds)
{
    g_array_sort(finds, compare_difficulty);
    for (guint i = 0; i < finds->len; i++) {
        const GomokuFind *find = &g_array_index(finds, GomokuFind, i);
        g_autofree char *rules = gomoku_rules_to_string(&find->game.board.rules);
        g_string_append_printf(text, "{GOMOKU_PUZZLES_%s, %d, \"%s\", \"%s\", \"%s\", \"",
                               kinds[kind].name, find->length, gomoku_puzzle_key(&find->game).text,
                               rules, gomoku_point_name(find->answer).text);
        for (int k = 0; k < find->game.n_moves; k++)
            g_string_append(text, gomoku_point_name(find->game.moves[k]).text);
        g_string_append(text, "\"},\n");
    }
    g_print("%-12s %3u of %u\n", kinds[kind].name, finds->len, kinds[kind].quota);
}

bool gomoku_lab_mine_puzzles(GStrv *arguments, GError **error)
{
    const GOptionEntry options[] = {G_OPTION_ENTRY_NULL};
    if (!gomoku_lab_parse(arguments, "GAMES OUTPUT", options, 2, error))
        return false;
    g_auto(GStrv) lines = gomoku_lab_read_lines((*arguments)[1], error);
    if (lines == NULL)
        return false;

    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    g_autoptr(GHashTable) keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Mine mine = {.engine = engine, .keys = keys};
    gomoku_engine_reset(engine, 1 << 20);
    for (int kind = 0; kind < GOMOKU_N_PUZZLE_KINDS; kind++)
        mine.finds[kind] = g_array_new(FALSE, FALSE, sizeof(GomokuFind));
    for (int i = 0; lines[i] != NULL && !is_full(&mine); i++) {
        GomokuGame game;
        if (read_game(lines[i], &game))
            mine_game(&mine, &game);
    }

    g_autoptr(GString) text = g_string_new("/* Written by gomoku-lab mine-puzzles. */\n");
    for (int kind = 0; kind < GOMOKU_N_PUZZLE_KINDS; kind++) {
        write_kind(text, kind, mine.finds[kind]);
        g_array_unref(mine.finds[kind]);
    }
    if (g_hash_table_size(keys) > 0)
        return g_file_set_contents((*arguments)[2], text->str, -1, error);
    g_set_error(error, GOMOKU_ERROR, GOMOKU_ERROR_INVALID, "%s has no game that gives a puzzle",
                (*arguments)[1]);
    return false;
}
