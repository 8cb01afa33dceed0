/* The clock that counts down one seat's time, and the arithmetic of a time control. */
#pragma once

#include "play/state.h"

enum { GOMOKU_MAX_MAIN_MINUTES = 180, GOMOKU_MAX_INCREMENT_SECONDS = 180 };

/* Microseconds that never go back. The default, g_get_monotonic_time(), stands still while the
 * machine sleeps. */
typedef gint64 (*GomokuTimeSource)(gpointer data);

typedef struct GomokuClock GomokuClock;

/* While it runs, the main loop calls `tick` whenever the time left reaches a whole second. */
GomokuClock *gomoku_clock_new(void (*tick)(gpointer owner), gpointer owner);
void gomoku_clock_free(GomokuClock *clock);
void gomoku_clock_set_source(GomokuClock *clock, GomokuTimeSource source, gpointer data);

/* Counts `left_ms` down from now on. NULL stops the clock. */
void gomoku_clock_run(GomokuClock *clock, int *left_ms);
/* Brings the running count up to date. False if it has reached zero. */
bool gomoku_clock_update(GomokuClock *clock);

bool gomoku_time_is_low(const GomokuTimeControl *control, int left_ms);
/* How long the computer lets itself take over one turn. */
int gomoku_time_get_share(const GomokuTimeControl *control, int left_ms);
/* The time left after a turn's increment. */
int gomoku_time_add_increment(const GomokuTimeControl *control, int left_ms);
