#include "coach/analysis.h"

/* Where the search sees the game decided, the solver's line replaces its own. */
static void prove(GomokuEngine *engine, const GomokuGame *game, const GomokuLimits *limits,
                  GomokuLine *line)
{
    const bool loses = line->score < 0;
    GomokuLine proof;
    if (loses) {
        GomokuGame next = *game;
        gomoku_game_play(&next, line->moves[0], NULL);
        gomoku_engine_solve(engine, &next, limits, &proof);
    } else {
        gomoku_coach_prove_move(engine, game, line->moves[0], limits, &proof);
    }
    if (proof.kind == GOMOKU_PROOF_NONE)
        return;
    line->kind = proof.kind;
    line->length = loses ? 1 : 0;
    gomoku_line_append(line, proof.moves, proof.length);
    line->score = (loses ? -1 : 1) * (GOMOKU_SCORE_WIN - line->length);
}

static bool is_better(const GomokuLine *line, const GomokuLine *than)
{
    const int lead = gomoku_evaluation_get_chance(gomoku_evaluation_of_line(line)) -
                     gomoku_evaluation_get_chance(gomoku_evaluation_of_line(than));
    return lead != 0 ? lead > 0 : line->score > than->score;
}

/* A later search may find more than an earlier one did. */
static void insert(GomokuAnalysis *analysis, const GomokuLine *candidate)
{
    int rank = analysis->count++;
    for (; rank > 0 && is_better(candidate, &analysis->candidates[rank - 1]); rank--)
        analysis->candidates[rank] = analysis->candidates[rank - 1];
    analysis->candidates[rank] = *candidate;
}

GomokuAnalysis gomoku_coach_analyse(GomokuEngine *engine, const GomokuGame *game,
                                    const GomokuLimits *limits)
{
    GomokuAnalysis analysis = {0};
    GomokuPoint found[GOMOKU_MAX_CANDIDATES] = {0};
    while (game->result == GOMOKU_RESULT_NONE && analysis.count < GOMOKU_MAX_CANDIDATES) {
        GomokuLine best = gomoku_coach_search(engine, game, limits, found, analysis.count);
        if (best.length == 0)
            break;
        found[analysis.count] = best.moves[0];
        if (ABS(best.score) >= GOMOKU_SCORE_DECIDED)
            prove(engine, game, limits, &best);
        insert(&analysis, &best);
    }
    return analysis;
}
