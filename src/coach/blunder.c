#include "coach/blunder.h"

#include "coach/grade.h"
#include "coach/win.h"

enum {
    QUICK_NODES = 20000,
    CHECK_NODES = 100000,
    SHORT_WIN_SCORE = GOMOKU_SCORE_WIN - (2 * GOMOKU_BLUNDER_MOVES - 1),
};

/* Returns the search's view. Most positions hold no win, and then that quick search is all they
 * cost. */
static GomokuEvaluation find_short_win(GomokuEngine *engine, const GomokuGame *game,
                                       const GomokuLimits *limits, GomokuLine *win)
{
    const GomokuLimits quick = gomoku_limits_with_nodes(limits, QUICK_NODES);
    const GomokuLimits check = gomoku_limits_with_nodes(limits, CHECK_NODES);
    const GomokuEvaluation best = {.score =
                                       gomoku_coach_search(engine, game, &quick, NULL, 0).score};
    *win = (GomokuLine){0};
    if (gomoku_evaluation_seems_won(best))
        gomoku_coach_find_win(engine, game, &check, win);
    if (gomoku_proof_count_moves(win) > GOMOKU_BLUNDER_MOVES)
        *win = (GomokuLine){0};
    return best;
}

void gomoku_coach_find_blunder(GomokuEngine *engine, const GomokuGame *game, GomokuPoint move,
                               const GomokuLimits *limits, GomokuBlunder *blunder)
{
    *blunder = (GomokuBlunder){.move = move};
    GomokuGame next = *game;
    gomoku_game_play(&next, move, NULL);
    if (next.result != GOMOKU_RESULT_NONE)
        return;

    gomoku_engine_forget(engine);
    const GomokuEvaluation best = find_short_win(engine, game, limits, &blunder->win);
    if (blunder->win.kind != GOMOKU_PROOF_NONE) {
        const GomokuLimits check = gomoku_limits_with_nodes(limits, CHECK_NODES);
        const GomokuEvaluation played = gomoku_coach_evaluate_move(engine, game, move, &check);
        if (gomoku_grade_move(game, move, gomoku_evaluation_of_proof(&blunder->win), played) ==
            GOMOKU_GRADE_MISSED_WIN)
            blunder->kind = GOMOKU_BLUNDER_MISSES_WIN;
        return;
    }

    find_short_win(engine, &next, limits, &blunder->win);
    if (blunder->win.kind == GOMOKU_PROOF_NONE)
        return;
    /* Where every move loses as soon, there is nothing to warn about. */
    const GomokuEvaluation played =
        gomoku_evaluation_reverse(gomoku_evaluation_of_proof(&blunder->win));
    if (best.score > -SHORT_WIN_SCORE + 1 ||
        gomoku_grade_is_fault(gomoku_grade_move(game, move, best, played)))
        blunder->kind = GOMOKU_BLUNDER_LOSES;
}
