/* The New Game dialog's folded row for the opening procedure, the clock and the match.
 *
 * Signal:
 *   changed  one of them has */
#pragma once

#include "app/settings.h"

#include <adwaita.h>

#define GOMOKU_TYPE_CONTEST_ROWS (gomoku_contest_rows_get_type())
G_DECLARE_FINAL_TYPE(GomokuContestRows, gomoku_contest_rows, GOMOKU, CONTEST_ROWS, AdwExpanderRow)

void gomoku_contest_rows_show(GomokuContestRows *self, const GomokuChoices *choices);
/* Sets the opening, the time and the number of games, and leaves the rest. */
void gomoku_contest_rows_read(GomokuContestRows *self, GomokuChoices *choices);
