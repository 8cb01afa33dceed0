#include "play/thinker.h"

struct _GomokuThinker {
    GObject parent_instance;

    GMutex engine_lock; /* a cancelled job still runs for a moment */
    GomokuEngine *engine;
};

G_DEFINE_FINAL_TYPE(GomokuThinker, gomoku_thinker, G_TYPE_OBJECT)

static void wait_until(gint64 deadline, GCancellable *cancellable)
{
    GPollFD cancelled = {0};
    const bool can_poll = g_cancellable_make_pollfd(cancellable, &cancelled);
    gint64 remaining = 0;
    while ((remaining = deadline - g_get_monotonic_time()) > 0 &&
           !g_cancellable_is_cancelled(cancellable))
        g_poll(&cancelled, can_poll ? 1 : 0, (int)(remaining / G_TIME_SPAN_MILLISECOND) + 1);
    if (can_poll)
        g_cancellable_release_fd(cancellable);
}

static bool is_cancelled(gpointer cancellable)
{
    return g_cancellable_is_cancelled(cancellable);
}

static void think(GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
    GomokuThinker *self = source;
    const GomokuQuestion *question = task_data;
    const gint64 start = g_get_monotonic_time();
    const GomokuLimits limits = {
        .deadline = start + question->thinking_ms * G_TIME_SPAN_MILLISECOND,
        .is_cancelled = is_cancelled,
        .data = cancellable,
    };

    g_mutex_lock(&self->engine_lock);
    if (self->engine == NULL)
        self->engine = gomoku_engine_new();
    const GomokuPoint point =
        question->is_hint ? gomoku_engine_hint(self->engine, &question->game)
                          : gomoku_engine_play_level(self->engine, &question->game, question->level,
                                                     g_random_int(), &limits);
    g_mutex_unlock(&self->engine_lock);

    wait_until(start + question->pause_ms * G_TIME_SPAN_MILLISECOND, cancellable);
    g_task_return_int(task, point);
}

void gomoku_thinker_ask_async(GomokuThinker *self, const GomokuQuestion *question,
                              GCancellable *cancellable, GAsyncReadyCallback callback,
                              gpointer user_data)
{
    g_autoptr(GTask) task = g_task_new(self, cancellable, callback, user_data);
    g_task_set_source_tag(task, gomoku_thinker_ask_async);
    g_task_set_task_data(task, g_memdup2(question, sizeof *question), g_free);
    g_task_run_in_thread(task, think);
}

GomokuPoint gomoku_thinker_ask_finish(GomokuThinker *self, GAsyncResult *result)
{
    g_return_val_if_fail(g_task_is_valid(result, self), GOMOKU_NO_POINT);

    g_autoptr(GError) error = NULL;
    const gssize point = g_task_propagate_int(G_TASK(result), &error);
    return error == NULL ? (GomokuPoint)point : GOMOKU_NO_POINT;
}

static void gomoku_thinker_finalize(GObject *object)
{
    GomokuThinker *self = GOMOKU_THINKER(object);
    g_clear_pointer(&self->engine, gomoku_engine_free);
    g_mutex_clear(&self->engine_lock);
    G_OBJECT_CLASS(gomoku_thinker_parent_class)->finalize(object);
}

static void gomoku_thinker_class_init(GomokuThinkerClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = gomoku_thinker_finalize;
}

static void gomoku_thinker_init(GomokuThinker *self)
{
    g_mutex_init(&self->engine_lock);
}

GomokuThinker *gomoku_thinker_new(void)
{
    return g_object_new(GOMOKU_TYPE_THINKER, NULL);
}
