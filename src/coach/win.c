#include "coach/win.h"

enum {
    /* No search can improve on a proof of so few plies. */
    SHORTEST_PLIES = 5,
    /* The budget is divided by these for each later step. */
    SEARCH_SHARE = 5,
    ALTERNATIVE_PROOF_SHARE = 10,
    ALTERNATIVE_SEARCH_SHARE = 100,
    MAX_ALTERNATIVES = 4,
};

static GomokuLimits get_share(const GomokuLimits *limits, int share)
{
    return gomoku_limits_with_nodes(limits, limits->max_nodes / share);
}

/* Replaces `win` if `move` is proved to win at least as soon. */
static bool try_move(GomokuEngine *engine, const GomokuGame *game, GomokuPoint move,
                     GomokuLimits limits, GomokuLine *win)
{
    GomokuLine proof;
    gomoku_engine_solve_repeatably(engine, game, move, &limits, &proof);
    if (proof.kind == GOMOKU_PROOF_NONE ||
        (win->kind != GOMOKU_PROOF_NONE && proof.length > win->length))
        return false;
    *win = proof;
    return true;
}

/* The solver takes the first win it sees, and a search may know a shorter one, or a deeper. */
static void try_best_move(GomokuEngine *engine, const GomokuGame *game, const GomokuLimits *limits,
                          GomokuLine *win)
{
    const guint64 spent = gomoku_engine_count_nodes(engine);
    const GomokuLimits budget = get_share(limits, SEARCH_SHARE);
    const GomokuLine best = gomoku_coach_search(engine, game, &budget, NULL, 0);
    const bool is_better =
        win->kind == GOMOKU_PROOF_NONE ||
        (best.moves[0] != win->moves[0] && best.score > gomoku_evaluation_of_proof(win).score);
    if (best.score >= GOMOKU_SCORE_DECIDED && is_better && spent < limits->max_nodes)
        try_move(engine, game, best.moves[0],
                 gomoku_limits_with_nodes(limits, limits->max_nodes - spent), win);
}

static void prefer_hards_move(GomokuEngine *engine, const GomokuGame *game,
                              const GomokuLimits *limits, GomokuLine *win)
{
    const GomokuLimits quick = get_share(limits, ALTERNATIVE_SEARCH_SHARE);
    GomokuPoint moves[GOMOKU_MAX_STONES];
    const int count = gomoku_engine_rank_moves(engine, game, moves);
    for (int i = 0; i < MIN(count, MAX_ALTERNATIVES) && moves[i] != win->moves[0]; i++) {
        if (gomoku_coach_evaluate_move(engine, game, moves[i], &quick).score >=
                gomoku_evaluation_of_proof(win).score &&
            try_move(engine, game, moves[i], get_share(limits, ALTERNATIVE_PROOF_SHARE), win))
            return;
    }
}

void gomoku_coach_find_win(GomokuEngine *engine, const GomokuGame *game, const GomokuLimits *limits,
                           GomokuLine *win)
{
    gomoku_engine_solve_repeatably(engine, game, GOMOKU_NO_POINT, limits, win);
    if (win->kind == GOMOKU_PROOF_NONE || win->length > SHORTEST_PLIES)
        try_best_move(engine, game, limits, win);
    if (win->kind != GOMOKU_PROOF_NONE)
        prefer_hards_move(engine, game, limits, win);
}
