#include "engine/engine.h"

#include "engine/levels.h"
#include "engine/search/variation.h"
#include "engine/solver/solver.h"
#include "engine/threads/pool.h"
#include "rules/named-openings.h"
#include "rules/opening.h"

enum {
    DEFAULT_TABLE_BYTES = 32 << 20,
    MAX_MASTER_THREADS = 16,
};

struct GomokuEngine {
    GomokuWorker *worker;
    GomokuThreadPool *pool;
    GomokuTranspositionTable *table; /* made on first use: only Master and the solver need it */
    gsize table_bytes;
};

GomokuEngine *gomoku_engine_new(void)
{
    GomokuEngine *engine = g_new0(GomokuEngine, 1);
    engine->worker = gomoku_worker_new();
    engine->pool = gomoku_thread_pool_new();
    engine->table_bytes = DEFAULT_TABLE_BYTES;
    return engine;
}

void gomoku_engine_free(GomokuEngine *engine)
{
    if (engine == NULL)
        return;
    gomoku_engine_reset(engine, 0);
    gomoku_thread_pool_free(engine->pool);
    g_aligned_free(engine->worker);
    g_free(engine);
}

void gomoku_engine_reset(GomokuEngine *engine, gsize table_bytes)
{
    g_clear_pointer(&engine->table, gomoku_tt_free);
    engine->table_bytes = table_bytes;
}

/* Cleared in place: faulting in new pages would take longer than a short search. */
void gomoku_engine_forget(GomokuEngine *engine)
{
    if (engine->table != NULL)
        gomoku_tt_clear(engine->table);
}

void gomoku_engine_prepare(const GomokuRules *rules)
{
    gomoku_line_table_get(rules);
    gomoku_eval_tables_get(rules->bans);
    gomoku_network_get();
}

static GomokuTranspositionTable *get_table(GomokuEngine *engine)
{
    if (engine->table == NULL)
        engine->table = gomoku_tt_new(engine->table_bytes);
    return engine->table;
}

GomokuAnswer gomoku_engine_search(GomokuEngine *engine, const GomokuGame *game,
                                  const GomokuRequest *request)
{
    g_assert(game->result == GOMOKU_RESULT_NONE);
    return gomoku_thread_pool_search(engine->pool, engine->worker, game, get_table(engine),
                                     gomoku_network_get(), request);
}

/* False if the game is over, so that there is nothing to prove. */
static bool start_proof(GomokuEngine *engine, const GomokuGame *game, const GomokuLimits *limits,
                        GomokuLine *proof)
{
    *proof = (GomokuLine){0};
    if (game->result != GOMOKU_RESULT_NONE)
        return false;
    gomoku_worker_start(engine->worker, game, get_table(engine), NULL, limits);
    return true;
}

void gomoku_engine_solve(GomokuEngine *engine, const GomokuGame *game, const GomokuLimits *limits,
                         GomokuLine *proof)
{
    GomokuProofTree *tree = gomoku_engine_solve_tree(engine, game, limits, proof);
    g_clear_pointer(&tree, gomoku_proof_tree_unref);
}

GomokuProofTree *gomoku_engine_solve_tree(GomokuEngine *engine, const GomokuGame *game,
                                          const GomokuLimits *limits, GomokuLine *proof)
{
    return start_proof(engine, game, limits, proof) ? gomoku_solver_prove(engine->worker, proof)
                                                    : NULL;
}

void gomoku_engine_solve_like(GomokuEngine *engine, const GomokuGame *game,
                              const GomokuProofTree *model, const GomokuLimits *limits,
                              GomokuLine *proof)
{
    if (start_proof(engine, game, limits, proof))
        gomoku_solver_prove_like(engine->worker, model, proof);
}

void gomoku_engine_solve_fours(GomokuEngine *engine, const GomokuGame *game,
                               const GomokuLimits *limits, GomokuLine *proof)
{
    if (start_proof(engine, game, limits, proof))
        gomoku_solver_prove_fours(engine->worker, proof);
}

void gomoku_engine_solve_repeatably(GomokuEngine *engine, const GomokuGame *game, GomokuPoint first,
                                    const GomokuLimits *limits, GomokuLine *proof)
{
    *proof = (GomokuLine){0};
    if (game->result != GOMOKU_RESULT_NONE)
        return;
    gomoku_worker_start(engine->worker, game, NULL, NULL, limits);
    gomoku_solver_prove_repeatably(
        engine->worker, first == GOMOKU_NO_POINT ? GOMOKU_NO_CELL : gomoku_cell_from_point(first),
        proof);
}

void gomoku_engine_solve_loss(GomokuEngine *engine, const GomokuGame *game,
                              const GomokuLimits *limits, GomokuLine *proof)
{
    const bool can_draw_by_passing =
        gomoku_game_get_last_move(game) == GOMOKU_PASS &&
        (gomoku_rules_allow_passing(&game->board.rules) || gomoku_game_must_pass(game));
    if (start_proof(engine, game, limits, proof) && !can_draw_by_passing)
        gomoku_solver_prove_loss(engine->worker, proof);
}

GomokuLine gomoku_engine_find_variation(GomokuEngine *engine, const GomokuGame *game,
                                        const GomokuLimits *limits, const GomokuPoint *left_out,
                                        int n_left_out)
{
    g_assert(game->result == GOMOKU_RESULT_NONE);
    get_table(engine)->age++;
    gomoku_worker_start(engine->worker, game, engine->table, gomoku_network_get(), limits);
    return gomoku_variation_find(engine->worker, left_out, n_left_out);
}

GomokuLine gomoku_engine_analyse(GomokuEngine *engine, const GomokuGame *game,
                                 const GomokuRequest *request, guint64 *nodes)
{
    GomokuRequest scoring = *request;
    scoring.wants_score = true;
    const GomokuAnswer answer = gomoku_engine_search(engine, game, &scoring);
    *nodes += answer.nodes;
    return gomoku_variation_read(engine->worker, answer);
}

int gomoku_engine_count_threads(void)
{
    return CLAMP((int)g_get_num_processors() - 1, 1, MAX_MASTER_THREADS);
}

guint64 gomoku_engine_count_nodes(const GomokuEngine *engine)
{
    return engine->worker->nodes;
}

/* While a Renju game may still become one of the 26 openings, lists the points that would end that.
 * They are those that RIF's procedure closes to the next stone. */
static int list_unorthodox_points(const GomokuGame *game, GomokuPoint points[GOMOKU_MAX_STONES])
{
    const GomokuRules *rules = &game->board.rules;
    GomokuProcedure procedure = {.opening = GOMOKU_OPENING_RIF};
    if (game->n_moves >= GOMOKU_NAMED_OPENING_STONES ||
        !gomoku_opening_fits(procedure.opening, rules))
        return 0;
    GomokuGame replay;
    gomoku_game_init(&replay, rules);
    for (int i = 0; i < game->n_moves; i++)
        gomoku_procedure_act(&procedure, &replay, game->moves[i], NULL);
    if (replay.n_moves != game->n_moves || !gomoku_game_has_same_position(&replay, game))
        return 0;

    int count = 0;
    for (int i = 0; i < rules->size * rules->size; i++) {
        if (gomoku_procedure_closes(&procedure, game, gomoku_point_nth(i, rules->size)))
            points[count++] = gomoku_point_nth(i, rules->size);
    }
    return count;
}

GomokuPoint gomoku_engine_play_rung(GomokuEngine *engine, const GomokuGame *game, GomokuRung rung,
                                    guint32 seed, const GomokuLimits *limits)
{
    if (game->result != GOMOKU_RESULT_NONE)
        return GOMOKU_NO_POINT;

    GomokuPoint left_out[GOMOKU_MAX_STONES];
    GomokuRequest request = {.limits = *limits,
                             .n_threads = 1,
                             .seed = seed,
                             .left_out = left_out,
                             .n_left_out = list_unorthodox_points(game, left_out)};
    /* Only the centre is left, and the search does not run on an empty board. */
    if (request.n_left_out > 0 && game->n_moves == 0)
        return gomoku_point_at(GOMOKU_STANDARD_SIZE / 2, GOMOKU_STANDARD_SIZE / 2);
    if (rung < GOMOKU_RUNG_MASTER)
        return gomoku_levels_choose(engine->pool, engine->worker, game, rung, &request);
    request.n_threads = gomoku_engine_count_threads();
    return gomoku_engine_search(engine, game, &request).move;
}

GomokuPoint gomoku_engine_choose_move(GomokuEngine *engine, const GomokuGame *game,
                                      GomokuLevel level, guint32 seed)
{
    g_return_val_if_fail(engine != NULL && game != NULL, GOMOKU_NO_POINT);
    g_return_val_if_fail((unsigned)level < GOMOKU_N_LEVELS, GOMOKU_NO_POINT);

    GomokuLimits limits = {0};
    if (level == GOMOKU_LEVEL_MASTER)
        limits.deadline =
            g_get_monotonic_time() + GOMOKU_DEFAULT_THINKING_MS * G_TIME_SPAN_MILLISECOND;
    return gomoku_engine_play_rung(engine, game, gomoku_level_get_rung(level), seed, &limits);
}

int gomoku_engine_rank_moves(GomokuEngine *engine, const GomokuGame *game,
                             GomokuPoint moves[GOMOKU_MAX_STONES])
{
    if (game->result != GOMOKU_RESULT_NONE)
        return 0;
    gomoku_position_load(&engine->worker->board, game);
    const int count = gomoku_levels_rank(&engine->worker->board, moves);
    for (int i = 0; i < count; i++)
        moves[i] = gomoku_cell_to_point(moves[i]);
    return count;
}
