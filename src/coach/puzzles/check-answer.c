#include "coach/puzzles/check-answer.h"

#include "coach/evaluation.h"
#include "engine/chances.h"

enum {
    QUICK_NODES = 40000,
    SEARCH_NODES = 120000,
    DEEP_NODES = 2000000,
    /* From this score on, a forced win is likely enough to look hard for. */
    PROMISING_SCORE = 2 * GOMOKU_SCORE_PER_LOG_ODD,
    MAX_PREDICTION = 4,
};

/* How much less likely to win a move may be than the known one, and still count as good. */
static const double tolerated_loss = 0.06;

typedef struct {
    GomokuEngine *engine;
    const GomokuLimits *limits;
    const GomokuGame *game;
    GomokuLine *line;
} Check;

static void keep_line(const Check *check, const GomokuPoint *moves, int n_moves)
{
    check->line->length = 0;
    gomoku_line_append(check->line, moves, n_moves);
}

typedef void Solve(GomokuEngine *engine, const GomokuGame *game, const GomokuLimits *limits,
                   GomokuLine *proof);

static bool prove(const Check *check, Solve *solve, guint64 nodes)
{
    const GomokuLimits limits = gomoku_limits_with_nodes(check->limits, nodes);
    GomokuLine proof;
    solve(check->engine, check->game, &limits, &proof);
    if (proof.kind != GOMOKU_PROOF_NONE)
        keep_line(check, proof.moves, proof.length);
    return proof.kind != GOMOKU_PROOF_NONE;
}

/* Returns the score of the side that has just moved, and keeps the line. */
static int rate(const Check *check)
{
    const GomokuLimits limits = gomoku_limits_with_nodes(check->limits, SEARCH_NODES);
    if (check->game->result != GOMOKU_RESULT_NONE)
        return 0;
    const GomokuLine best =
        gomoku_engine_find_variation(check->engine, check->game, &limits, NULL, 0);
    keep_line(check, best.moves, MIN(best.length, MAX_PREDICTION));
    if (best.length == 0)
        keep_line(check, &(GomokuPoint){GOMOKU_PASS}, 1);
    return -best.score;
}

/* A puzzle's answer was proved from the position before it, and that proof may be easier. */
static bool prove_from_before(const Check *check)
{
    const GomokuLimits limits = gomoku_limits_with_nodes(check->limits, DEEP_NODES);
    GomokuGame before = *check->game;
    const GomokuPoint move = gomoku_game_undo(&before);
    GomokuLine proof;
    gomoku_engine_forget(check->engine);
    gomoku_engine_solve(check->engine, &before, &limits, &proof);
    if (proof.kind == GOMOKU_PROOF_NONE || proof.moves[0] != move)
        return false;
    keep_line(check, proof.moves + 1, proof.length - 1);
    return true;
}

/* A failed proof uses up all its nodes, so a long one is tried only where the search expects it. */
static GomokuRuling judge_attack(const Check *check, bool is_known)
{
    if (prove(check, gomoku_engine_solve_loss, is_known ? DEEP_NODES : QUICK_NODES) ||
        (is_known && prove_from_before(check)))
        return GOMOKU_RULING_WINS;
    if (!is_known && prove(check, gomoku_engine_solve, QUICK_NODES))
        return GOMOKU_RULING_LOSES;

    const int score = rate(check);
    if (is_known)
        return GOMOKU_RULING_LIKELY_WINS;
    if (score >= PROMISING_SCORE &&
        prove(check, gomoku_engine_solve_loss,
              score >= GOMOKU_SCORE_DECIDED ? DEEP_NODES : DEEP_NODES / 4))
        return GOMOKU_RULING_WINS;
    if (score >= GOMOKU_SCORE_DECIDED)
        return GOMOKU_RULING_LIKELY_WINS;
    if (score <= -GOMOKU_SCORE_DECIDED && prove(check, gomoku_engine_solve, GOMOKU_DEFENCE_NODES))
        return GOMOKU_RULING_LOSES;
    check->line->length = MIN(check->line->length, 1);
    return GOMOKU_RULING_NO_WIN;
}

/* A move that the search believes to lose is refused, even without a proof. */
static GomokuRuling judge_defence(const Check *check)
{
    if (prove(check, gomoku_engine_solve, GOMOKU_DEFENCE_NODES))
        return GOMOKU_RULING_LOSES;
    if (rate(check) > -GOMOKU_SCORE_DECIDED)
        return GOMOKU_RULING_SOLVES;
    return prove(check, gomoku_engine_solve, DEEP_NODES) ? GOMOKU_RULING_LOSES
                                                         : GOMOKU_RULING_WEAKER;
}

static double rate_chance(const Check *check)
{
    return gomoku_score_get_chance(gomoku_score_calibrate(rate(check), &check->game->board));
}

static GomokuRuling judge_improvement(const Check *check, GomokuPoint known)
{
    GomokuGame better = *check->game;
    gomoku_game_undo(&better);
    gomoku_game_play(&better, known, NULL);
    const Check other = {check->engine, check->limits, &better, check->line};
    const double wanted = gomoku_game_get_winner(&better) != GOMOKU_EMPTY ? 1 : rate_chance(&other);
    return rate_chance(check) >= wanted - tolerated_loss ? GOMOKU_RULING_SOLVES
                                                         : GOMOKU_RULING_WEAKER;
}

static GomokuRuling judge(const Check *check, GomokuGoal goal, GomokuPoint known)
{
    const GomokuGame *game = check->game;
    const bool is_known = gomoku_game_get_last_move(game) == known;
    if (game->result == GOMOKU_RESULT_DRAW)
        return goal == GOMOKU_GOAL_WIN ? GOMOKU_RULING_MISSES : GOMOKU_RULING_SOLVES;
    if (game->result != GOMOKU_RESULT_NONE)
        return GOMOKU_RULING_SOLVES;
    if (goal == GOMOKU_GOAL_WIN)
        return judge_attack(check, is_known);
    if (is_known)
        return GOMOKU_RULING_SOLVES;

    if (goal == GOMOKU_GOAL_DEFEND)
        return judge_defence(check);
    if (prove(check, gomoku_engine_solve, QUICK_NODES))
        return GOMOKU_RULING_LOSES;
    return goal == GOMOKU_GOAL_IMPROVE ? judge_improvement(check, known) : GOMOKU_RULING_MISSES;
}

void gomoku_check_answer(GomokuEngine *engine, const GomokuLimits *limits, const GomokuGame *game,
                         GomokuGoal goal, GomokuPoint known, GomokuJudgement *judgement)
{
    judgement->line.length = 0;
    judgement->ruling = judge(&(Check){engine, limits, game, &judgement->line}, goal, known);
    if (judgement->ruling == GOMOKU_RULING_SOLVES)
        judgement->line.length = 0;
}

void gomoku_predict_line(GomokuEngine *engine, const GomokuLimits *limits, const GomokuGame *game,
                         GomokuLine *line)
{
    line->length = 0;
    rate(&(Check){engine, limits, game, line});
}

void gomoku_find_pending_threat(GomokuEngine *engine, const GomokuLimits *limits,
                                const GomokuGame *game, GomokuLine *line)
{
    GomokuGame passed;
    gomoku_game_init_from_board(&passed, &game->board, gomoku_color_other(game->turn));
    line->length = 0;
    prove(&(Check){engine, limits, &passed, line}, gomoku_engine_solve, GOMOKU_DEFENCE_NODES);
}
