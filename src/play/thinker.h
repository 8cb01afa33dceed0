/* Runs the engine on worker threads. It owns the one engine, and jobs queue for it. */
#pragma once

#include "engine/engine.h"

#include <gio/gio.h>

#define GOMOKU_TYPE_THINKER (gomoku_thinker_get_type())
G_DECLARE_FINAL_TYPE(GomokuThinker, gomoku_thinker, GOMOKU, THINKER, GObject)

typedef struct {
    GomokuGame game;
    bool is_hint;
    GomokuLevel level; /* unless it is a hint */
    int thinking_ms;   /* for Master */
    int pause_ms;      /* the least time to take, so that a quick reply looks natural */
} GomokuQuestion;

GomokuThinker *gomoku_thinker_new(void);
/* Copies the question. */
void gomoku_thinker_ask_async(GomokuThinker *self, const GomokuQuestion *question,
                              GCancellable *cancellable, GAsyncReadyCallback callback,
                              gpointer user_data);
/* GOMOKU_NO_POINT if the job was cancelled at any moment before this call. */
GomokuPoint gomoku_thinker_ask_finish(GomokuThinker *self, GAsyncResult *result);
