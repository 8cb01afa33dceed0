/* Runs the solver over a table of positions, and has the referee check each line.
 * A row is "rule, moves, answer", or for renju "name, size, black, white, to move, answer". */
#include "coach/puzzles/challenge.h"
#include "lab/commands.h"
#include "lab/referee.h"

enum { TABLE_BYTES = 32 << 20 };

typedef struct {
    int counts[3]; /* by GomokuProofKind */
    int n_refused;
    gint64 slowest;
} Results;

static bool set_up(GomokuGame *game, char **row, GError **error)
{
    GomokuRules rules = gomoku_rules_from_preset(GOMOKU_PRESET_RENJU);
    if (g_strv_length(row) == 3) {
        if (!gomoku_rules_parse(g_str_equal(row[0], "standard") ? "exact" : row[0], &rules, error))
            return false;
        gomoku_game_init(game, &rules);
        return gomoku_game_play_text(game, row[1], error);
    }
    GomokuBoard board;
    gomoku_board_init(&board, &rules);
    if (g_strv_length(row) != 6 || !g_str_equal(row[1], "15") ||
        !gomoku_board_put_stones(&board, row[2], GOMOKU_BLACK) ||
        !gomoku_board_put_stones(&board, row[3], GOMOKU_WHITE)) {
        g_set_error_literal(
            error, GOMOKU_ERROR, GOMOKU_ERROR_INVALID,
            "Expected three columns, or six with size 15 and each stone on a free point");
        return false;
    }
    gomoku_game_init_from_board(game, &board,
                                g_str_equal(row[4], "white") ? GOMOKU_WHITE : GOMOKU_BLACK);
    return true;
}

static GomokuProofKind solve(GomokuEngine *engine, const GomokuGame *game, int time_ms,
                             Results *results)
{
    gomoku_engine_reset(engine, TABLE_BYTES);
    const gint64 start = g_get_monotonic_time();
    const GomokuLimits limits = {.deadline = start + time_ms * G_TIME_SPAN_MILLISECOND};
    GomokuLine proof;
    gomoku_engine_solve(engine, game, &limits, &proof);
    if (proof.kind != GOMOKU_PROOF_NONE) {
        results->slowest = MAX(results->slowest, g_get_monotonic_time() - start);
        results->n_refused += !gomoku_referee_accepts(game, &proof);
    }
    results->counts[proof.kind]++;
    return proof.kind;
}

static void print_results(gpointer answer, gpointer data, G_GNUC_UNUSED gpointer user_data)
{
    const Results *results = data;
    g_print("%s rows: %d vcf, %d vct, %d unknown; %d lines refused; slowest proof %.0f ms\n",
            (const char *)answer, results->counts[GOMOKU_PROOF_FOURS],
            results->counts[GOMOKU_PROOF_THREATS], results->counts[GOMOKU_PROOF_NONE],
            results->n_refused, (double)results->slowest / 1000);
}

bool gomoku_lab_solve_table(GStrv *arguments, GError **error)
{
    int time_ms = 1000;
    const GOptionEntry options[] = {
        {"time", 0, 0, G_OPTION_ARG_INT, &time_ms, "For each position (1000)", "MS"},
        G_OPTION_ENTRY_NULL,
    };
    if (!gomoku_lab_parse(arguments, "TABLE", options, 1, error))
        return false;
    g_auto(GStrv) lines = gomoku_lab_read_lines((*arguments)[1], error);
    if (lines == NULL)
        return false;

    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    g_autoptr(GHashTable) by_answer =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    for (guint i = 1; i < g_strv_length(lines); i++) {
        g_auto(GStrv) row = g_strsplit(lines[i], "\t", -1);
        GomokuGame game;
        if (!set_up(&game, row, error)) {
            g_prefix_error(error, "Row %u: ", i);
            return false;
        }
        const char *answer = g_strdelimit(row[g_strv_length(row) - 1], " ", '\0');
        if (!g_hash_table_contains(by_answer, answer))
            g_hash_table_insert(by_answer, g_strdup(answer), g_new0(Results, 1));
        const GomokuProofKind kind =
            solve(engine, &game, time_ms, g_hash_table_lookup(by_answer, answer));
        if ((kind == GOMOKU_PROOF_NONE) != g_str_equal(answer, "even") ||
            (kind == GOMOKU_PROOF_THREATS && g_str_equal(answer, "vcf")))
            g_printerr("Row %u differs from “%s”\n", i, answer);
    }
    g_hash_table_foreach(by_answer, print_results, NULL);
    return true;
}
