#include "lab/labels.h"

#include "engine/board/tactics.h"
#include "engine/chances.h"

enum { HOLD_OUT_EVERY = 20 };

/* TD(λ): the share of a target that comes from the next position's, and so from the result. It
 * grows as the board fills, since only the result tells that a lead will come to nothing. */
#define FIRST_LAMBDA 0.8F
#define LAST_LAMBDA 0.97F
#define LAMBDA_PER_FULL_BOARD 0.3F

bool gomoku_game_is_held_out(gint64 number)
{
    return number % HOLD_OUT_EVERY == 0;
}

/* Black's half-points, by the last score. */
static int find_result(const GomokuLabelledGame *game)
{
    int last = game->n_moves - 1;
    while (last >= 0 && game->labels[last].best == GOMOKU_NO_POINT)
        last--;
    if (last < 0 || ABS(game->labels[last].score) < GOMOKU_SCORE_DECIDED)
        return 1;
    return 2 * ((game->labels[last].score > 0) == (last % 2 == 0));
}

/* Works back from the end. A later target counts only where the best move led to it. */
static void set_targets(GomokuLabelledGame *game)
{
    const float n_points = (float)(game->rules.size * game->rules.size);
    const int result = find_result(game);
    float later = (float)result / 2; /* for Black */
    for (int i = game->n_moves - 1; i >= 0; i--) {
        GomokuLabel *label = &game->labels[i];
        if (label->best == GOMOKU_NO_POINT)
            continue;
        const bool is_black = i % 2 == 0;
        const float lambda =
            MIN(FIRST_LAMBDA + LAMBDA_PER_FULL_BOARD * (float)i / n_points, LAST_LAMBDA);
        label->result = is_black ? result : 2 - result;
        label->target = (float)gomoku_score_get_chance(label->score);
        if (label->played == label->best && ABS(label->score) < GOMOKU_SCORE_DECIDED)
            label->target += lambda * ((is_black ? later : 1 - later) - label->target);
        later = is_black ? label->target : 1 - label->target;
    }
}

static bool play_word(GomokuGame *game, const char *word, GomokuLabel *label)
{
    g_auto(GStrv) parts = g_strsplit(word, "/", 3);
    *label = (GomokuLabel){.played = gomoku_point_parse(parts[0] != NULL ? parts[0] : ""),
                           .best = GOMOKU_NO_POINT};
    if (g_strv_length(parts) == 3) {
        label->best = gomoku_point_parse(parts[1]);
        label->score = (int)g_ascii_strtoll(parts[2], NULL, 10);
        if (!gomoku_board_holds(&game->board, label->best, GOMOKU_EMPTY))
            return false;
    }
    return gomoku_game_play(game, label->played, NULL);
}

GomokuLabelledGame *gomoku_labelled_game_parse(const char *line)
{
    g_auto(GStrv) words = g_strsplit(line, " ", -1);
    const int n_moves = (int)g_strv_length(words) - 3;
    GomokuRules rules;
    if (n_moves < 0 || !g_str_has_suffix(line, " .") || !gomoku_rules_parse(words[1], &rules, NULL))
        return NULL;

    g_autofree GomokuLabelledGame *labelled =
        g_malloc(sizeof *labelled + n_moves * sizeof(GomokuLabel));
    labelled->rules = rules;
    labelled->held_out = gomoku_game_is_held_out(g_ascii_strtoll(words[0], NULL, 10));
    labelled->n_moves = n_moves;
    GomokuGame game;
    gomoku_game_init(&game, &rules);
    for (int i = 0; i < n_moves; i++) {
        if (!play_word(&game, words[2 + i], &labelled->labels[i]))
            return NULL;
    }
    set_targets(labelled);
    return g_steal_pointer(&labelled);
}

void gomoku_visit_positions(const GomokuLabelledGame *game, GomokuPosition *board,
                            GomokuPositionVisitor *visit, gpointer data)
{
    GomokuGame start;
    gomoku_game_init(&start, &game->rules);
    gomoku_position_load(board, &start);
    for (int i = 0; i < game->n_moves; i++) {
        const GomokuLabel *label = &game->labels[i];
        if (label->best != GOMOKU_NO_POINT && gomoku_tactics_plies_to_end(board) == 0)
            visit(board, label, data);
        gomoku_position_play(board, gomoku_cell_from_point(label->played));
    }
}
