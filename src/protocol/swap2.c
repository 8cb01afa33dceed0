#include "protocol/swap2.h"

#include "play/opening-plan.h"

/* A third of the time is kept for the move that follows taking White. */
static GomokuEffort make_effort(const GomokuRequest *request)
{
    const GomokuLimits *limits = &request->limits;
    const gint64 now = g_get_monotonic_time();
    const gint64 end = limits->soft_deadline > 0 ? limits->soft_deadline : limits->deadline;
    const gint64 time = end > 0 ? MAX(end - now, 0) / 3 * 2 : G_TIME_SPAN_MINUTE;
    GomokuEffort effort = gomoku_effort_for_level(
        GOMOKU_LEVEL_MASTER, (int)(MIN(time, G_TIME_SPAN_MINUTE) / G_TIME_SPAN_MILLISECOND));
    const guint64 nodes = effort.limits.max_nodes;
    effort.limits = *limits;
    effort.limits.max_nodes = limits->max_nodes > 0 ? MIN(limits->max_nodes, nodes) : nodes;
    effort.limits.deadline = end > 0 ? now + time : 0;
    return effort;
}

bool gomoku_swap2_answer(GomokuEngine *engine, GomokuGame *game, const GomokuPoint *stones,
                         int n_stones, const GomokuRequest *request)
{
    if (n_stones != 0 && n_stones != 3 && n_stones != 5)
        return false;
    GomokuProcedure procedure = {.opening = GOMOKU_OPENING_SWAP2};
    for (int i = 0; i < n_stones; i++) {
        if (gomoku_procedure_get_step(&procedure)->kind == GOMOKU_STEP_SWAP)
            gomoku_procedure_act(&procedure, game, GOMOKU_ADD_TWO, NULL);
        gomoku_procedure_act(&procedure, game, stones[i], NULL);
    }

    const GomokuEffort effort = make_effort(request);
    const GomokuPlan plan = gomoku_plan_opening(engine, &procedure, game, &effort);
    for (int i = 0; i < plan.n_acts; i++)
        gomoku_procedure_act(&procedure, game, plan.acts[i], NULL);
    if (plan.acts[0] == GOMOKU_TAKE_WHITE)
        gomoku_game_play(game, gomoku_engine_search(engine, game, request).move, NULL);
    return true;
}
