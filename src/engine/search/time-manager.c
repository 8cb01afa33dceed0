#include "engine/search/time-manager.h"

/* The per cent of the planned time to use, by the iterations for which the best move has stood. */
static const int stability_percents[] = {160, 130, 110, 95, 85, 75, 65};

enum { SCORE_PER_PERCENT = 2, MAX_FALL_PERCENT = 50 };

void gomoku_time_manager_update(GomokuTimeManager *manager, const GomokuAnswer *answer,
                                bool failed_low)
{
    const bool is_first = manager->last.depth == 0;
    const bool keeps_move = !is_first && answer->move == manager->last.move;
    manager->n_stable = keeps_move ? manager->n_stable + 1 : 0;
    manager->fall = is_first ? 0 : MAX(manager->last.score - answer->score, 0);
    manager->is_in_doubt = failed_low && keeps_move;
    manager->last = *answer;
}

bool gomoku_time_manager_is_done(const GomokuTimeManager *manager, gint64 used, gint64 planned)
{
    const int percent =
        stability_percents[MIN(manager->n_stable, (int)G_N_ELEMENTS(stability_percents) - 1)] +
        MIN(manager->fall / SCORE_PER_PERCENT, MAX_FALL_PERCENT);
    return !manager->is_in_doubt && 100 * used >= percent * planned;
}
