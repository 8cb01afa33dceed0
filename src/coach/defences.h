/* Sorts the moves of the side to move into those that are proved to lose and those that hold, which
 * means that no win was found against them. It works in rounds, each with more nodes for the points
 * that still hold, so a point may hold at first and lose later. */
#pragma once

#include "engine/engine.h"

/* A few seconds' work. */
enum { GOMOKU_DEFENCES_NODES = 12000000 };

typedef enum {
    GOMOKU_DEFENCE_NONE,    /* the point is taken or forbidden */
    GOMOKU_DEFENCE_WAITING, /* not looked at yet */
    GOMOKU_DEFENCE_HOLDS,
    GOMOKU_DEFENCE_LOSES,
} GomokuDefence;

typedef struct GomokuDefences GomokuDefences;
typedef struct GomokuDefenceJob GomokuDefenceJob;

/* It starts no further round once it has spent about `max_nodes` on searches that proved nothing.
 */
GomokuDefences *gomoku_defences_new(const GomokuGame *game, guint64 max_nodes);
void gomoku_defences_free(GomokuDefences *defences);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GomokuDefences, gomoku_defences_free)

/* Until it is done: take a job, run it on any thread, hand it back, and free it. */
GomokuDefenceJob *gomoku_defences_take_job(const GomokuDefences *defences);
void gomoku_defence_job_run(GomokuEngine *engine, const GomokuLimits *limits,
                            GomokuDefenceJob *job);
/* Returns the move that was tried, which may be GOMOKU_PASS. */
GomokuPoint gomoku_defences_finish_job(GomokuDefences *defences, const GomokuDefenceJob *job);
void gomoku_defence_job_free(GomokuDefenceJob *job);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GomokuDefenceJob, gomoku_defence_job_free)
/* All of that, until it is done or the deadline passes. 0 is no deadline. */
void gomoku_defences_run(GomokuDefences *defences, GomokuEngine *engine, gint64 deadline);
/* Once it is done, takes a move and its refutation that were proved elsewhere. False unless that
 * point held until now. */
bool gomoku_defences_add_loss(GomokuDefences *defences, const GomokuLine *loss);

bool gomoku_defences_is_done(const GomokuDefences *defences);
/* From 0 to 1. */
double gomoku_defences_get_progress(const GomokuDefences *defences);

GomokuDefence gomoku_defences_get(const GomokuDefences *defences, GomokuPoint point);
int gomoku_defences_count(const GomokuDefences *defences, GomokuDefence defence);
/* The opponent's win after a losing point: from the reply to the five. NULL for other points. With
 * GOMOKU_PASS it is the threat, if one has been found. */
const GomokuLine *gomoku_defences_get_refutation(const GomokuDefences *defences, GomokuPoint point);
