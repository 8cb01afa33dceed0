#include "coach/hint.h"

#include "coach/grade.h"
#include "coach/win.h"

enum {
    WIN_NODES = 400000,
    SEARCH_NODES = 60000,
    MASTER_NODES = 1000000,
    LOSS_NODES = 200000,
    /* Each of Hard's moves gets a quick search and, if it passes, a longer one. */
    QUICK_NODES = 2000,
    CHECK_NODES = 50000,
    MAX_CANDIDATES = 30,
    MAX_CHECKS = 4,
    /* Review sees further, so a hint must escape its grading by this much score. */
    MARGIN = 100,
    /* From behind, a larger fall in the score tends to hide a loss that is too deep to see yet. */
    MOST_FALL_WHEN_BEHIND = 150,
};

typedef struct {
    GomokuEngine *engine;
    const GomokuGame *game;
    const GomokuLimits *limits;
    GomokuPoint move;
    GomokuEvaluation evaluation; /* after that move */
} Choice;

static GomokuEvaluation evaluate(const Choice *choice, GomokuPoint move, guint64 nodes)
{
    const GomokuLimits limits = gomoku_limits_with_nodes(choice->limits, nodes);
    return gomoku_coach_evaluate_move(choice->engine, choice->game, move, &limits);
}

/* A second look at the best move can find a loss, and then the next best gets its turn. */
static void choose_best(Choice *choice, guint64 nodes)
{
    GomokuPoint tried[MAX_CHECKS] = {0};
    for (int i = 0; i < MAX_CHECKS; i++) {
        const GomokuLimits limits =
            gomoku_limits_with_nodes(choice->limits, i == 0 ? nodes : CHECK_NODES);
        const GomokuLine best =
            gomoku_coach_search(choice->engine, choice->game, &limits, tried, i);
        if (best.length == 0 || (i > 0 && best.score <= choice->evaluation.score))
            return;
        tried[i] = best.moves[0];
        GomokuEvaluation checked = evaluate(choice, tried[i], CHECK_NODES);
        if (ABS(best.score) >= GOMOKU_SCORE_DECIDED && !gomoku_evaluation_seems_lost(checked))
            checked.score = best.score;
        if (i == 0 || checked.score > choice->evaluation.score) {
            choice->move = tried[i];
            choice->evaluation = checked;
        }
        if (!gomoku_evaluation_seems_lost(checked))
            return;
    }
}

static bool is_inferior(const Choice *best, GomokuPoint move, GomokuEvaluation played)
{
    /* Once the game is decided, only the soonest win or the longest resistance will do. */
    const int fall = best->evaluation.score - played.score;
    const bool is_decided = ABS(best->evaluation.score) >= GOMOKU_SCORE_DECIDED;
    if (is_decided ? fall > 0 : played.score < 0 && fall > MOST_FALL_WHEN_BEHIND)
        return true;
    if (ABS(played.score) < GOMOKU_SCORE_DECIDED)
        played.score -= MARGIN;
    return gomoku_grade_is_fault(gomoku_grade_move(best->game, move, best->evaluation, played));
}

static void prefer_hards_move(Choice *choice)
{
    GomokuPoint moves[GOMOKU_MAX_STONES];
    const int count = gomoku_engine_rank_moves(choice->engine, choice->game, moves);
    int n_checks = 0;
    for (int i = 0; i < MIN(count, MAX_CANDIDATES) && moves[i] != choice->move; i++) {
        if (is_inferior(choice, moves[i], evaluate(choice, moves[i], QUICK_NODES)))
            continue;
        const GomokuEvaluation checked = evaluate(choice, moves[i], CHECK_NODES);
        if (!is_inferior(choice, moves[i], checked)) {
            choice->move = moves[i];
            choice->evaluation = checked;
            return;
        }
        if (++n_checks == MAX_CHECKS)
            return;
    }
}

static bool proves_loss(const Choice *choice)
{
    const GomokuLimits limits = gomoku_limits_with_nodes(choice->limits, LOSS_NODES);
    GomokuLine loss;
    gomoku_engine_solve_loss(choice->engine, choice->game, &limits, &loss);
    return loss.kind != GOMOKU_PROOF_NONE;
}

void gomoku_coach_hint(GomokuEngine *engine, const GomokuGame *game, bool by_master,
                       const GomokuLimits *limits, GomokuHint *hint)
{
    /* Neither the order of the moves nor an earlier search may sway the answer. */
    GomokuGame position;
    gomoku_game_init_from_board(&position, &game->board, game->turn);
    gomoku_engine_forget(engine);

    const GomokuLimits budget = gomoku_limits_with_nodes(limits, WIN_NODES);
    GomokuLine win;
    gomoku_coach_find_win(engine, &position, &budget, &win);
    if (win.kind != GOMOKU_PROOF_NONE) {
        gomoku_reason_init(&hint->reason, game, win.moves[0], &win);
        hint->evaluation = gomoku_evaluation_of_proof(&win);
        return;
    }

    Choice choice = {.engine = engine, .game = &position, .limits = limits, .move = GOMOKU_PASS};
    choose_best(&choice, by_master ? MASTER_NODES : SEARCH_NODES);
    if (!by_master)
        prefer_hards_move(&choice);
    gomoku_reason_init(&hint->reason, game, choice.move, NULL);
    hint->evaluation = (GomokuEvaluation){
        choice.evaluation.score,
        gomoku_evaluation_seems_lost(choice.evaluation) && proves_loss(&choice),
    };
}
