/* The game's sounds, computed. */
#pragma once

#include <glib.h>

enum { GOMOKU_SAMPLE_RATE = 44100 };

typedef enum {
    GOMOKU_SOUND_STONE,
    GOMOKU_SOUND_WIN, /* the results start with the stone that ends the game */
    GOMOKU_SOUND_LOSS,
    GOMOKU_SOUND_DRAW,
    GOMOKU_SOUND_LOW_TIME,
    GOMOKU_N_SOUNDS,
} GomokuSound;

/* Mono gint16 samples. */
GArray *gomoku_synthesise(GomokuSound sound);
