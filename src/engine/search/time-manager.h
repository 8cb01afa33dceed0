/* Decides, between iterations, whether a move on a match clock deserves more of it. */
#pragma once

#include "engine/request.h"

/* It starts as zeroes. */
typedef struct {
    GomokuAnswer last;
    int n_stable; /* iterations since the best move changed */
    int fall;     /* of the score, in the last iteration */
    bool is_in_doubt;
} GomokuTimeManager;

/* After each iteration. `failed_low`: the score came out below the aspiration window. */
void gomoku_time_manager_update(GomokuTimeManager *manager, const GomokuAnswer *answer,
                                bool failed_low);
/* Whether to play now, `used` into a move for which `planned` was set aside. */
bool gomoku_time_manager_is_done(const GomokuTimeManager *manager, gint64 used, gint64 planned);
