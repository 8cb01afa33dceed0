/* What the application lends to every page. It outlives the window. */
#pragma once

#include "play/store.h"
#include "play/thinker.h"

typedef struct {
    GomokuSession *session;
    GomokuStore *store;
    GomokuThinker *thinker;
    GSettings *settings;
    char *folder; /* of current.sgf, games/ and the rest of what is kept */
} GomokuServices;
