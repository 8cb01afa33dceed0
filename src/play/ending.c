#include "play/session-private.h"

typedef struct {
    GomokuGame game;
    GomokuColor computer;
    bool accepts;
    GomokuVerdict verdict;
} Judgement;

static void start_judging(GomokuSession *self, const Judgement *judgement, GomokuJobFunc job,
                          GAsyncReadyCallback callback)
{
    self->judging = g_cancellable_new();
    gomoku_engine_queue_run_async(self->queue, job, g_memdup2(judgement, sizeof *judgement), g_free,
                                  self->judging, callback, self);
}

int gomoku_session_get_resigning_seat(GomokuSession *self)
{
    return gomoku_setup_has_computer(&self->state.setup) ? 0 : gomoku_state_get_actor(&self->state);
}

bool gomoku_session_can_resign(GomokuSession *self)
{
    return !gomoku_state_is_over(&self->state) && self->state.game.n_moves > self->state.n_given;
}

void gomoku_session_resign(GomokuSession *self)
{
    if (gomoku_session_can_resign(self) && gomoku_session_keep_time(self))
        gomoku_session_declare(self, gomoku_session_get_resigning_seat(self),
                               GOMOKU_ENDING_RESIGNATION);
}

static void consider_draw(GomokuEngine *engine, const GomokuLimits *limits, gpointer data)
{
    Judgement *judgement = data;
    judgement->accepts =
        gomoku_assess_sees_no_chances(engine, &judgement->game, judgement->computer, limits);
}

static void on_draw_considered(G_GNUC_UNUSED GObject *queue, GAsyncResult *result,
                               gpointer user_data)
{
    const Judgement *judgement = gomoku_engine_queue_run_finish(result);
    GomokuSession *self = user_data;
    if (judgement == NULL || !gomoku_session_keep_time(self))
        return;
    if (judgement->accepts) {
        gomoku_session_declare(self, GOMOKU_NO_SEAT, GOMOKU_ENDING_AGREEMENT);
    } else {
        self->offer = GOMOKU_OFFER_DECLINED;
        gomoku_session_emit_changed(self);
    }
}

bool gomoku_session_can_offer_draw(GomokuSession *self)
{
    return gomoku_session_can_resign(self) && gomoku_session_is_persons_turn(self) &&
           gomoku_procedure_has_settled_colors(&self->state.procedure) &&
           self->offer == GOMOKU_OFFER_NONE;
}

void gomoku_session_offer_draw(GomokuSession *self)
{
    if (!gomoku_session_can_offer_draw(self) || !gomoku_session_keep_time(self))
        return;
    const GomokuState *state = &self->state;
    if (!gomoku_setup_has_computer(&state->setup)) {
        gomoku_session_declare(self, GOMOKU_NO_SEAT, GOMOKU_ENDING_AGREEMENT);
        return;
    }
    gomoku_session_resume(self);
    self->offer = GOMOKU_OFFER_PENDING;
    start_judging(
        self, &(Judgement){.game = state->game, .computer = gomoku_color_other(state->game.turn)},
        consider_draw, on_draw_considered);
    gomoku_session_emit_changed(self);
}

GomokuOffer gomoku_session_get_offer(GomokuSession *self)
{
    return self->offer;
}

static void judge_opening(GomokuEngine *engine, const GomokuLimits *limits, gpointer data)
{
    Judgement *judgement = data;
    judgement->verdict = gomoku_assess_opening(engine, &judgement->game, limits);
}

static void on_opening_judged(G_GNUC_UNUSED GObject *queue, GAsyncResult *result,
                              gpointer user_data)
{
    const Judgement *judgement = gomoku_engine_queue_run_finish(result);
    if (judgement == NULL)
        return;
    GomokuSession *self = user_data;
    self->has_verdict = true;
    self->verdict = judgement->verdict;
    gomoku_session_emit_changed(self);
}

void gomoku_session_assess_opening(GomokuSession *self)
{
    const GomokuState *state = &self->state;
    const int n_stones = gomoku_procedure_count_stones(&state->procedure);
    if (!gomoku_state_is_over(state) || n_stones == 0 || state->game.n_moves < n_stones)
        return;
    Judgement judgement = {.game = state->game};
    gomoku_game_reopen(&judgement.game);
    gomoku_game_rewind(&judgement.game, n_stones);
    start_judging(self, &judgement, judge_opening, on_opening_judged);
}

const GomokuVerdict *gomoku_session_get_verdict(GomokuSession *self)
{
    return self->has_verdict ? &self->verdict : NULL;
}
