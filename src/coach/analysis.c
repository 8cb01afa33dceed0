#include "coach/analysis.h"

/* The proof's line replaces the search's, from the move at `start` on. */
static void take_proof(GomokuCandidate *candidate, const GomokuProof *proof, int start)
{
    if (proof->kind == GOMOKU_PROOF_NONE)
        return;
    const int score = GOMOKU_SCORE_WIN - start - proof->length;
    candidate->evaluation = (GomokuEvaluation){start == 0 ? score : -score, true};
    candidate->length = start + proof->length;
    memcpy(candidate->line + start, proof->line, (candidate->length - start) * sizeof *proof->line);
}

static GomokuCandidate examine(GomokuEngine *engine, const GomokuGame *game,
                               const GomokuVariation *variation, const GomokuLimits *limits)
{
    GomokuCandidate candidate = {.evaluation.score = variation->score, .length = variation->length};
    memcpy(candidate.line, variation->line, sizeof variation->line);

    GomokuProof proof;
    if (variation->score >= GOMOKU_SCORE_DECIDED) {
        gomoku_coach_prove_move(engine, game, variation->line[0], limits, &proof);
        take_proof(&candidate, &proof, 0);
    } else if (variation->score <= -GOMOKU_SCORE_DECIDED) {
        GomokuGame next = *game;
        gomoku_game_play(&next, variation->line[0], NULL);
        gomoku_engine_solve(engine, &next, limits, &proof);
        take_proof(&candidate, &proof, 1);
    }
    return candidate;
}

static bool is_better(GomokuEvaluation evaluation, GomokuEvaluation than)
{
    const int lead = gomoku_evaluation_get_chance(evaluation) - gomoku_evaluation_get_chance(than);
    return lead != 0 ? lead > 0 : evaluation.score > than.score;
}

/* A later search may find more than an earlier one did. */
static void insert(GomokuAnalysis *analysis, const GomokuCandidate *candidate)
{
    int rank = analysis->count++;
    for (; rank > 0 && is_better(candidate->evaluation, analysis->candidates[rank - 1].evaluation);
         rank--)
        analysis->candidates[rank] = analysis->candidates[rank - 1];
    analysis->candidates[rank] = *candidate;
}

GomokuAnalysis gomoku_coach_analyse(GomokuEngine *engine, const GomokuGame *game,
                                    const GomokuLimits *limits)
{
    GomokuAnalysis analysis = {0};
    GomokuPoint found[GOMOKU_MAX_CANDIDATES] = {0};
    while (game->result == GOMOKU_RESULT_NONE && analysis.count < GOMOKU_MAX_CANDIDATES) {
        const GomokuVariation best =
            gomoku_coach_search(engine, game, limits, found, analysis.count);
        if (best.length == 0)
            break;
        found[analysis.count] = best.line[0];
        const GomokuCandidate candidate = examine(engine, game, &best, limits);
        insert(&analysis, &candidate);
    }
    return analysis;
}
