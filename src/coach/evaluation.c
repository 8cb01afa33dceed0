#include "coach/evaluation.h"

#include "coach/threats.h"
#include "engine/chances.h"

#include <math.h>

enum { QUICK_SHARE = 4 };

int gomoku_evaluation_get_chance(GomokuEvaluation evaluation)
{
    if (evaluation.is_proved && evaluation.score != 0)
        return evaluation.score > 0 ? 100 : 0;
    const double chance = 100 * gomoku_score_get_chance(evaluation.score);
    return (int)lround(CLAMP(chance, 1, 99));
}

GomokuEvaluation gomoku_evaluation_of_result(const GomokuGame *game)
{
    const GomokuColor winner = gomoku_game_get_winner(game);
    const int score = winner == game->turn ? GOMOKU_SCORE_WIN : -GOMOKU_SCORE_WIN;
    return (GomokuEvaluation){winner == GOMOKU_EMPTY ? 0 : score, true};
}

GomokuLimits gomoku_limits_with_nodes(const GomokuLimits *limits, guint64 nodes)
{
    GomokuLimits budget = *limits;
    budget.max_nodes = nodes;
    return budget;
}

bool gomoku_limits_must_stop(const GomokuLimits *limits)
{
    return (limits->deadline > 0 && g_get_monotonic_time() >= limits->deadline) ||
           (limits->is_cancelled != NULL && limits->is_cancelled(limits->data));
}

/* The centre, or failing that a point beside it, scored by the search for the reply. */
static GomokuLine open_game(GomokuEngine *engine, const GomokuGame *game,
                            const GomokuLimits *limits, const GomokuPoint *left_out, int n_left_out)
{
    const int middle = game->board.rules.size / 2;
    const GomokuPoint centre = gomoku_point_at(middle, middle);
    GomokuPoint move = centre;
    for (int direction = 1;
         direction < GOMOKU_N_DIRECTIONS && gomoku_point_is_among(move, left_out, n_left_out);
         direction++)
        move = centre + gomoku_direction_step(direction);

    GomokuGame next = *game;
    gomoku_game_play(&next, move, NULL);
    const GomokuLine reply = gomoku_engine_find_variation(engine, &next, limits, NULL, 0);
    GomokuLine variation = {1, {move}, .score = -reply.score};
    gomoku_line_append(&variation, reply.moves, MIN(reply.length, GOMOKU_MAX_VARIATION - 1));
    return variation;
}

GomokuLine gomoku_coach_search(GomokuEngine *engine, const GomokuGame *game,
                               const GomokuLimits *limits, const GomokuPoint *left_out,
                               int n_left_out)
{
    GomokuLine best =
        gomoku_board_count_stones(&game->board) == 0
            ? open_game(engine, game, limits, left_out, n_left_out)
            : gomoku_engine_find_variation(engine, game, limits, left_out, n_left_out);
    best.score = gomoku_score_calibrate(best.score, &game->board);
    return best;
}

GomokuEvaluation gomoku_coach_evaluate_move(GomokuEngine *engine, const GomokuGame *game,
                                            GomokuPoint move, const GomokuLimits *limits)
{
    GomokuGame next = *game;
    gomoku_game_play(&next, move, NULL);
    GomokuEvaluation reply = gomoku_evaluation_of_result(&next);
    if (next.result == GOMOKU_RESULT_NONE) {
        /* The search can overlook a long chain of fours. */
        GomokuLine fours;
        gomoku_engine_solve_fours(engine, &next, limits, &fours);
        reply =
            (GomokuEvaluation){.score = gomoku_coach_search(engine, &next, limits, NULL, 0).score};
        if (fours.kind != GOMOKU_PROOF_NONE)
            reply = (GomokuEvaluation){MAX(reply.score, GOMOKU_SCORE_WIN - fours.length), true};
    }
    /* A win or a loss is one ply further from here. */
    reply.score += gomoku_evaluation_seems_lost(reply) - gomoku_evaluation_seems_won(reply);
    return gomoku_evaluation_reverse(reply);
}

static void prepend(GomokuLine *proof, GomokuPoint move)
{
    memmove(proof->moves + 1, proof->moves, proof->length++ * sizeof move);
    proof->moves[0] = move;
}

/* The defender is to move, and has one point on which to block a four. */
static void prove_vcf(GomokuEngine *engine, const GomokuGame *game, GomokuPoint block,
                      const GomokuLimits *limits, GomokuLine *proof)
{
    GomokuGame next = *game;
    if (gomoku_threats_find_fives(&game->board, game->turn).count > 0 ||
        !gomoku_game_play(&next, block, NULL))
        return;
    gomoku_engine_solve_fours(engine, &next, limits, proof);
    if (proof->kind != GOMOKU_PROOF_NONE)
        prepend(proof, block);
}

/* Most moves do not win, and a short search says so sooner than the solver gives up. */
static bool seems_lost(GomokuEngine *engine, const GomokuGame *game, const GomokuLimits *limits)
{
    const GomokuLimits quick = gomoku_limits_with_nodes(limits, limits->max_nodes / QUICK_SHARE);
    return gomoku_engine_find_variation(engine, game, &quick, NULL, 0).score <=
           -GOMOKU_SCORE_DECIDED;
}

void gomoku_coach_prove_move(GomokuEngine *engine, const GomokuGame *game, GomokuPoint move,
                             const GomokuLimits *limits, GomokuLine *proof)
{
    GomokuGame next = *game;
    *proof = (GomokuLine){0};
    gomoku_game_play(&next, move, NULL);
    if (next.result != GOMOKU_RESULT_NONE) {
        if (gomoku_game_get_winner(&next) == game->turn)
            *proof = (GomokuLine){1, {move}, .kind = GOMOKU_PROOF_FOURS};
        return;
    }

    const GomokuPoints fives = gomoku_threats_find_fives(&next.board, game->turn);
    if (fives.count == 1)
        prove_vcf(engine, &next, fives.items[0], limits, proof);
    if (proof->kind == GOMOKU_PROOF_NONE && seems_lost(engine, &next, limits))
        gomoku_engine_solve_loss(engine, &next, limits, proof);
    if (proof->kind == GOMOKU_PROOF_NONE)
        return;
    prepend(proof, move);
    if (fives.count == 0)
        proof->kind = GOMOKU_PROOF_THREATS;
}
