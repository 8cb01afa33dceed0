/* Runs the engine on worker threads. It owns the one engine, and jobs queue for it. */
#pragma once

#include "engine/engine.h"

#include <gio/gio.h>

#define GOMOKU_TYPE_ENGINE_QUEUE (gomoku_engine_queue_get_type())
G_DECLARE_FINAL_TYPE(GomokuEngineQueue, gomoku_engine_queue, GOMOKU, ENGINE_QUEUE, GObject)

typedef struct {
    GomokuGame game;
    GomokuLevel level;
    int thinking_ms; /* for Master */
    int pause_ms;    /* the least time to take, so that a quick reply looks natural */
} GomokuQuestion;

/* Runs on a worker thread with the engine to itself, and writes its result into `data`. `limits`
 * holds only the cancellation. Other jobs wait meanwhile, so long work goes in short jobs. */
typedef void (*GomokuJobFunc)(GomokuEngine *engine, const GomokuLimits *limits, gpointer data);

GomokuEngineQueue *gomoku_engine_queue_new(void);

/* Takes `data`. */
void gomoku_engine_queue_run_async(GomokuEngineQueue *self, GomokuJobFunc job, gpointer data,
                                   GDestroyNotify free_data, GCancellable *cancellable,
                                   GAsyncReadyCallback callback, gpointer user_data);
/* Lends the job's data until the callback returns. NULL if the job was cancelled at any moment
 * before this call. */
gpointer gomoku_engine_queue_run_finish(GAsyncResult *result);

/* Copies the question. */
void gomoku_engine_queue_ask_async(GomokuEngineQueue *self, const GomokuQuestion *question,
                                   GCancellable *cancellable, GAsyncReadyCallback callback,
                                   gpointer user_data);
/* GOMOKU_NO_POINT if the job was cancelled at any moment before this call. */
GomokuPoint gomoku_engine_queue_ask_finish(GomokuEngineQueue *self, GAsyncResult *result);
