#include "protocol/swap2.h"

#include "play/opening-plan.h"

/* A third of the time is kept for the move that follows taking White. */
static GomokuEffort make_effort(const GomokuRequest *request)
{
    const GomokuLimits *limits = &request->limits;
    const gint64 now = g_get_monotonic_time();
    const gint64 end = limits->soft_deadline > 0 ? limits->soft_deadline : limits->deadline;
    const gint64 time = end > 0 ? MAX(end - now, 0) / 3 * 2 : G_TIME_SPAN_MINUTE;
    GomokuEffort effort = gomoku_effort_for_rung(
        GOMOKU_RUNG_MASTER, (int)(MIN(time, G_TIME_SPAN_MINUTE) / G_TIME_SPAN_MILLISECOND));
    const guint64 nodes = effort.limits.max_nodes;
    effort.limits = *limits;
    effort.limits.max_nodes = limits->max_nodes > 0 ? MIN(limits->max_nodes, nodes) : nodes;
    effort.limits.deadline = end > 0 ? now + time : 0;
    return effort;
}

GomokuAct gomoku_swap2_choose(GomokuBrain *brain, const GomokuStones *given,
                              const GomokuRequest *request, GomokuGame *game)
{
    const GomokuRules rules = gomoku_conditions_get_rules(&brain->conditions, brain->size);
    gomoku_game_init(game, &rules);
    GomokuProcedure procedure = {.opening = GOMOKU_OPENING_SWAP2};
    for (int i = 0; i < given->n_stones; i++) {
        if (gomoku_procedure_get_step(&procedure)->kind == GOMOKU_STEP_SWAP)
            gomoku_procedure_act(&procedure, game, GOMOKU_ADD_TWO, NULL);
        gomoku_procedure_act(&procedure, game, given->order[i], NULL);
    }

    const GomokuEffort effort = make_effort(request);
    const GomokuPlan plan = gomoku_plan_opening(brain->engine, &procedure, game, &effort);
    for (int i = 0; i < plan.n_acts; i++)
        gomoku_procedure_act(&procedure, game, plan.acts[i], NULL);
    return plan.acts[0];
}

void gomoku_swap2_finish_turn(GomokuBrain *brain, const GomokuGame *game, GomokuAct choice)
{
    GomokuStones stones = {0};
    for (int i = 0; i < game->n_moves; i++)
        gomoku_stones_add(&stones, game->moves[i],
                          (i % 2 == 1) == (choice == GOMOKU_TAKE_WHITE) ? GOMOKU_OURS
                                                                        : GOMOKU_THEIRS);
    gomoku_brain_finish_turn(brain, &stones);
}
