/* What the application lends to every page. It outlives the window. */
#pragma once

#include "play/engine-queue.h"
#include "storage/rater.h"

typedef struct {
    GomokuSession *session;
    GomokuStore *store;
    GomokuRater *rater;
    GomokuEngineQueue *queue;
    GSettings *settings;
    char *folder; /* of current.sgf, games/ and the rest of what is kept */
} GomokuServices;
