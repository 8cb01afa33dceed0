#include "coach/lookahead.h"

#include <stdatomic.h>

struct GomokuLookahead {
    GomokuGame game;
    int first;
    atomic_int next; /* the moves from `first` up to this one have their alternatives */
    atomic_int end;  /* the review has taken this move and all after it */
    GomokuLine *alternatives;
    GThread *thread;
};

static bool has_met_review(gpointer data)
{
    GomokuLookahead *lookahead = data;
    return atomic_load(&lookahead->next) >= atomic_load(&lookahead->end);
}

static gpointer run(gpointer data)
{
    GomokuLookahead *lookahead = data;
    const GomokuLimits limits = {.is_cancelled = has_met_review, .data = lookahead};
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    for (int i = lookahead->first; !has_met_review(lookahead); i++) {
        GomokuGame position = lookahead->game;
        gomoku_game_rewind(&position, i);
        lookahead->alternatives[i] =
            gomoku_coach_find_alternative(engine, &limits, &position, lookahead->game.moves[i]);
        if (!has_met_review(lookahead)) /* or else the search was cut short */
            atomic_store(&lookahead->next, i + 1);
    }
    return NULL;
}

GomokuLookahead *gomoku_lookahead_new(const GomokuGame *game, int first)
{
    GomokuLookahead *lookahead = g_new0(GomokuLookahead, 1);
    lookahead->game = *game;
    lookahead->first = first;
    atomic_init(&lookahead->next, first);
    atomic_init(&lookahead->end, game->n_moves);
    lookahead->alternatives = g_new(GomokuLine, game->n_moves);
    lookahead->thread = g_thread_new("lookahead", run, lookahead);
    return lookahead;
}

void gomoku_lookahead_free(GomokuLookahead *lookahead)
{
    atomic_store(&lookahead->end, 0);
    g_thread_join(lookahead->thread);
    g_free(lookahead->alternatives);
    g_free(lookahead);
}

void gomoku_lookahead_supply(GomokuLookahead *lookahead, GomokuReviewJob *job)
{
    const int index = job->game.n_moves;
    atomic_store(&lookahead->end, index);
    job->has_alternative = index >= lookahead->first && index < atomic_load(&lookahead->next);
    if (job->has_alternative)
        job->alternative = lookahead->alternatives[index];
}
