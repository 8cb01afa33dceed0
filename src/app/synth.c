#include "app/synth.h"

#include <math.h>

enum { MAX_NOTES = 4 };

#define CLICK_SECONDS 0.12
#define NOTE_SECONDS 0.7
#define NOTE_SPACING 0.12
#define FIRST_NOTE 0.16

/* One mode of vibration: a decaying sine wave. */
typedef struct {
    double hertz;
    double loudness;
    double seconds; /* to fade to 1/e */
} Mode;

/* The board's low knock under the stone's short, high tick. */
static const Mode click[] = {
    {205, 0.07, 0.020},  {470, 0.09, 0.014},   {1130, 0.10, 0.008},
    {1870, 0.08, 0.005}, {3050, 0.05, 0.0028}, {4700, 0.02, 0.0014},
};

/* In hertz: a rising major chord, a gentle fall, a note repeated, and three high pips. */
static const double tunes[GOMOKU_N_SOUNDS][MAX_NOTES] = {
    [GOMOKU_SOUND_WIN] = {523.25, 659.26, 783.99, 1046.5},
    [GOMOKU_SOUND_LOSS] = {440.0, 349.23},
    [GOMOKU_SOUND_DRAW] = {523.25, 523.25},
    [GOMOKU_SOUND_LOW_TIME] = {880.0, 880.0, 880.0},
};

static void strike(GArray *samples, Mode mode, double start, double seconds)
{
    const guint first = (guint)(start * GOMOKU_SAMPLE_RATE);
    const guint length = (guint)(seconds * GOMOKU_SAMPLE_RATE);
    g_array_set_size(samples, MAX(samples->len, first + length));
    for (guint i = 0; i < length; i++) {
        const double time = (double)i / GOMOKU_SAMPLE_RATE;
        /* It swells and ends smoothly, since an edge would crackle. */
        const double envelope =
            (1 - exp(-60 * time / mode.seconds)) * exp(-time / mode.seconds) * (1 - time / seconds);
        gint16 *sample = &g_array_index(samples, gint16, first + i);
        *sample = (gint16)(*sample + G_MAXINT16 * mode.loudness * envelope *
                                         sin(2 * G_PI * mode.hertz * time));
    }
}

GArray *gomoku_synthesise(GomokuSound sound)
{
    GArray *samples = g_array_new(FALSE, TRUE, sizeof(gint16));
    for (size_t i = 0; i < G_N_ELEMENTS(click); i++)
        strike(samples, click[i], 0, CLICK_SECONDS);

    /* A wooden bar's first overtone is two octaves up. */
    for (int i = 0; i < MAX_NOTES && tunes[sound][i] > 0; i++) {
        const double start = FIRST_NOTE + i * NOTE_SPACING;
        strike(samples, (Mode){tunes[sound][i], 0.13, 0.2}, start, NOTE_SECONDS);
        strike(samples, (Mode){4 * tunes[sound][i], 0.025, 0.04}, start, NOTE_SECONDS);
    }
    return samples;
}
