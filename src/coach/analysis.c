#include "coach/analysis.h"

#include "engine/chances.h"

enum { PROOF_NODES_PER_PLY = 20000 };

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

/* An empty board cannot be searched, so this takes the distinct points nearest the centre. */
static GomokuLine search_first_move(GomokuEngine *engine, const GomokuGame *game,
                                    GomokuRequest request, guint64 *nodes)
{
    static const int offsets[GOMOKU_MAX_CANDIDATES][2] = {{0, 0}, {1, 0}, {1, 1}, {2, 0},
                                                          {2, 1}, {2, 2}, {3, 0}, {3, 1}};
    const int middle = game->board.rules.size / 2;
    const int *offset = offsets[request.n_left_out];
    GomokuLine line = {1, {gomoku_point_at(middle + offset[0], middle + offset[1])}, .score = 0};
    GomokuGame next = *game;
    if (!gomoku_game_play(&next, line.moves[0], NULL))
        return (GomokuLine){0};
    request.n_left_out = 0;
    const GomokuLine reply = gomoku_engine_analyse(engine, &next, &request, nodes);
    gomoku_line_append(&line, reply.moves, reply.length);
    line.score = -reply.score;
    return line;
}

static const GomokuLine *find_proof(const GomokuAnalysis *analysis, GomokuPoint move)
{
    for (int i = 0; i < analysis->count; i++) {
        const GomokuLine *line = &analysis->candidates[i];
        if (line->moves[0] == move && line->kind != GOMOKU_PROOF_NONE)
            return line;
    }
    return NULL;
}

void gomoku_analysis_deepen(GomokuAnalysis *analysis, GomokuEngine *engine, const GomokuGame *game,
                            int n_lines, const GomokuRequest *request)
{
    GomokuAnalysis deeper = {.depth = analysis->depth + 1, .nodes = analysis->nodes};
    GomokuPoint found[GOMOKU_MAX_CANDIDATES] = {0};
    GomokuRequest search = *request;
    search.limits.max_depth = deeper.depth;
    search.left_out = found;
    const GomokuLimits proving =
        gomoku_limits_with_nodes(&request->limits, (guint64)deeper.depth * PROOF_NODES_PER_PLY);

    while (game->result == GOMOKU_RESULT_NONE && deeper.count < n_lines) {
        search.n_left_out = deeper.count;
        GomokuLine best = gomoku_board_count_stones(&game->board) == 0
                              ? search_first_move(engine, game, search, &deeper.nodes)
                              : gomoku_engine_analyse(engine, game, &search, &deeper.nodes);
        if (best.length == 0)
            break;
        found[deeper.count] = best.moves[0];
        best.score = gomoku_score_calibrate(best.score, &game->board);
        const GomokuLine *proof = find_proof(analysis, best.moves[0]);
        if (proof != NULL && ABS(best.score) <= ABS(proof->score)) {
            best = *proof;
        } else if (ABS(best.score) >= GOMOKU_SCORE_DECIDED) {
            prove(engine, game, &proving, &best);
            deeper.nodes += gomoku_engine_count_nodes(engine);
            if (proof != NULL && (best.kind == GOMOKU_PROOF_NONE || best.length > proof->length))
                best = *proof;
        }
        insert(&deeper, &best);
    }
    *analysis = deeper;
}

bool gomoku_analysis_is_final(const GomokuAnalysis *analysis)
{
    return analysis->depth >= GOMOKU_MAX_ANALYSIS_DEPTH ||
           (analysis->depth > 0 && analysis->count == 0);
}
