#include "coach/puzzles/check-answer.h"

#include "engine/chances.h"

enum {
    GLANCE_NODES = 40000,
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
} Hearing;

static GomokuLimits allow(const Hearing *hearing, guint64 nodes)
{
    GomokuLimits limits = *hearing->limits;
    limits.max_nodes = nodes;
    return limits;
}

static void keep_line(const Hearing *hearing, const GomokuPoint *moves, int n_moves)
{
    hearing->line->length = 0;
    gomoku_line_append(hearing->line, moves, n_moves);
}

typedef void Solve(GomokuEngine *engine, const GomokuGame *game, const GomokuLimits *limits,
                   GomokuLine *proof);

static bool prove(const Hearing *hearing, Solve *solve, guint64 nodes)
{
    const GomokuLimits limits = allow(hearing, nodes);
    GomokuLine proof;
    solve(hearing->engine, hearing->game, &limits, &proof);
    if (proof.kind != GOMOKU_PROOF_NONE)
        keep_line(hearing, proof.moves, proof.length);
    return proof.kind != GOMOKU_PROOF_NONE;
}

/* Returns the score of the side that has just moved, and keeps the line. */
static int rate(const Hearing *hearing)
{
    const GomokuLimits limits = allow(hearing, SEARCH_NODES);
    if (hearing->game->result != GOMOKU_RESULT_NONE)
        return 0;
    const GomokuLine best =
        gomoku_engine_find_variation(hearing->engine, hearing->game, &limits, NULL, 0);
    keep_line(hearing, best.moves, MIN(best.length, MAX_PREDICTION));
    if (best.length == 0)
        keep_line(hearing, &(GomokuPoint){GOMOKU_PASS}, 1);
    return -best.score;
}

/* The known move was proved from the position before it, which may succeed where this side fails.
 */
static bool prove_from_before(const Hearing *hearing)
{
    const GomokuLimits limits = allow(hearing, DEEP_NODES);
    GomokuGame before = *hearing->game;
    const GomokuPoint move = gomoku_game_undo(&before);
    GomokuLine proof;
    gomoku_engine_forget(hearing->engine);
    gomoku_engine_solve(hearing->engine, &before, &limits, &proof);
    if (proof.kind == GOMOKU_PROOF_NONE || proof.moves[0] != move)
        return false;
    keep_line(hearing, proof.moves + 1, proof.length - 1);
    return true;
}

/* A proof that fails uses up all its nodes, so the search says which one is worth many. */
static GomokuRuling judge_attack(const Hearing *hearing, bool is_known)
{
    if (prove(hearing, gomoku_engine_solve_loss, is_known ? DEEP_NODES : GLANCE_NODES) ||
        (is_known && prove_from_before(hearing)))
        return GOMOKU_RULING_WINS;
    if (!is_known && prove(hearing, gomoku_engine_solve, GLANCE_NODES))
        return GOMOKU_RULING_LOSES;

    const int score = rate(hearing);
    if (is_known)
        return GOMOKU_RULING_PROMISES;
    if (score >= PROMISING_SCORE &&
        prove(hearing, gomoku_engine_solve_loss,
              score >= GOMOKU_SCORE_DECIDED ? DEEP_NODES : DEEP_NODES / 4))
        return GOMOKU_RULING_WINS;
    if (score >= GOMOKU_SCORE_DECIDED)
        return GOMOKU_RULING_PROMISES;
    if (score <= -GOMOKU_SCORE_DECIDED && prove(hearing, gomoku_engine_solve, GOMOKU_DEFENCE_NODES))
        return GOMOKU_RULING_LOSES;
    hearing->line->length = MIN(hearing->line->length, 1);
    return GOMOKU_RULING_FIZZLES;
}

/* A move that the search believes to lose earns no praise, even if that cannot be proved. */
static GomokuRuling judge_defence(const Hearing *hearing)
{
    if (prove(hearing, gomoku_engine_solve, GOMOKU_DEFENCE_NODES))
        return GOMOKU_RULING_LOSES;
    if (rate(hearing) > -GOMOKU_SCORE_DECIDED)
        return GOMOKU_RULING_SOLVES;
    return prove(hearing, gomoku_engine_solve, DEEP_NODES) ? GOMOKU_RULING_LOSES
                                                           : GOMOKU_RULING_WEAKER;
}

static double rate_chance(const Hearing *hearing)
{
    return gomoku_score_get_chance(gomoku_score_calibrate(rate(hearing), &hearing->game->board));
}

static GomokuRuling judge_improvement(const Hearing *hearing, GomokuPoint known)
{
    GomokuGame better = *hearing->game;
    gomoku_game_undo(&better);
    gomoku_game_play(&better, known, NULL);
    const Hearing other = {hearing->engine, hearing->limits, &better, hearing->line};
    const double wanted = gomoku_game_get_winner(&better) != GOMOKU_EMPTY ? 1 : rate_chance(&other);
    return rate_chance(hearing) >= wanted - tolerated_loss ? GOMOKU_RULING_SOLVES
                                                           : GOMOKU_RULING_WEAKER;
}

static GomokuRuling judge(const Hearing *hearing, GomokuGoal goal, GomokuPoint known)
{
    const GomokuGame *game = hearing->game;
    const bool is_known = gomoku_game_get_last_move(game) == known;
    if (game->result == GOMOKU_RESULT_DRAW)
        return goal == GOMOKU_GOAL_WIN ? GOMOKU_RULING_MISSES : GOMOKU_RULING_SOLVES;
    if (game->result != GOMOKU_RESULT_NONE)
        return GOMOKU_RULING_SOLVES;
    if (goal == GOMOKU_GOAL_WIN)
        return judge_attack(hearing, is_known);
    if (is_known)
        return GOMOKU_RULING_SOLVES;

    if (goal == GOMOKU_GOAL_DEFEND)
        return judge_defence(hearing);
    if (prove(hearing, gomoku_engine_solve, GLANCE_NODES))
        return GOMOKU_RULING_LOSES;
    return goal == GOMOKU_GOAL_IMPROVE ? judge_improvement(hearing, known) : GOMOKU_RULING_MISSES;
}

void gomoku_check_answer(GomokuEngine *engine, const GomokuLimits *limits, const GomokuGame *game,
                         GomokuGoal goal, GomokuPoint known, GomokuJudgement *judgement)
{
    judgement->line.length = 0;
    judgement->ruling = judge(&(Hearing){engine, limits, game, &judgement->line}, goal, known);
    if (judgement->ruling == GOMOKU_RULING_SOLVES)
        judgement->line.length = 0;
}

void gomoku_predict_line(GomokuEngine *engine, const GomokuLimits *limits, const GomokuGame *game,
                         GomokuLine *line)
{
    line->length = 0;
    rate(&(Hearing){engine, limits, game, line});
}

void gomoku_find_pending_threat(GomokuEngine *engine, const GomokuLimits *limits,
                                const GomokuGame *game, GomokuLine *line)
{
    GomokuGame passed;
    gomoku_game_init_from_board(&passed, &game->board, gomoku_color_other(game->turn));
    line->length = 0;
    prove(&(Hearing){engine, limits, &passed, line}, gomoku_engine_solve, GOMOKU_DEFENCE_NODES);
}
