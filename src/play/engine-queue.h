/* Owns the one engine, and runs jobs for it on a worker thread, one at a time and in order. */
#pragma once

#include "engine/engine.h"

#include <gio/gio.h>

#define GOMOKU_TYPE_ENGINE_QUEUE (gomoku_engine_queue_get_type())
G_DECLARE_FINAL_TYPE(GomokuEngineQueue, gomoku_engine_queue, GOMOKU, ENGINE_QUEUE, GObject)

/* Has the engine to itself, and writes its result into `data`. `limits`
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
