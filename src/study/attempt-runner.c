#include "study/attempt-runner.h"

struct _GomokuAttemptRunner {
    GObject parent_instance;

    GomokuEngineQueue *queue;
    GCancellable *cancellable;
    GomokuAttempt attempt;
};

G_DEFINE_FINAL_TYPE(GomokuAttemptRunner, gomoku_attempt_runner, G_TYPE_OBJECT)

static guint changed_signal;

GomokuAttempt *gomoku_attempt_runner_get_attempt(GomokuAttemptRunner *self)
{
    return &self->attempt;
}

static void think(GomokuEngine *engine, const GomokuLimits *limits, gpointer attempt)
{
    gomoku_attempt_think(attempt, engine, limits);
}

static void on_thought(G_GNUC_UNUSED GObject *queue, GAsyncResult *result, gpointer user_data)
{
    const GomokuAttempt *attempt = gomoku_engine_queue_run_finish(result);
    if (attempt == NULL)
        return; /* cancelled, and the runner may be gone */
    GomokuAttemptRunner *self = user_data;
    self->attempt = *attempt;
    gomoku_attempt_runner_update(self);
}

void gomoku_attempt_runner_update(GomokuAttemptRunner *self)
{
    g_cancellable_cancel(self->cancellable);
    g_clear_object(&self->cancellable);
    if (self->attempt.phase == GOMOKU_PHASE_THINKING) {
        self->cancellable = g_cancellable_new();
        gomoku_engine_queue_run_async(self->queue, think,
                                      g_memdup2(&self->attempt, sizeof self->attempt), g_free,
                                      self->cancellable, on_thought, self);
    }
    g_signal_emit(self, changed_signal, 0);
}

static void gomoku_attempt_runner_finalize(GObject *object)
{
    GomokuAttemptRunner *self = GOMOKU_ATTEMPT_RUNNER(object);
    g_cancellable_cancel(self->cancellable);
    g_clear_object(&self->cancellable);
    g_object_unref(self->queue);
    G_OBJECT_CLASS(gomoku_attempt_runner_parent_class)->finalize(object);
}

static void gomoku_attempt_runner_class_init(GomokuAttemptRunnerClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = gomoku_attempt_runner_finalize;
    changed_signal = g_signal_new("changed", GOMOKU_TYPE_ATTEMPT_RUNNER, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void gomoku_attempt_runner_init(G_GNUC_UNUSED GomokuAttemptRunner *self)
{
}

GomokuAttemptRunner *gomoku_attempt_runner_new(GomokuEngineQueue *queue)
{
    GomokuAttemptRunner *self = g_object_new(GOMOKU_TYPE_ATTEMPT_RUNNER, NULL);
    self->queue = g_object_ref(queue);
    return self;
}
