/* The New Game dialog's folded row for the opening procedure and the clock.
 *
 * Signal:
 *   changed  one of them has */
#pragma once

#include "app/settings.h"

#include <adwaita.h>

#define GOMOKU_TYPE_TOURNAMENT_ROWS (gomoku_tournament_rows_get_type())
G_DECLARE_FINAL_TYPE(GomokuTournamentRows, gomoku_tournament_rows, GOMOKU, TOURNAMENT_ROWS,
                     AdwExpanderRow)

void gomoku_tournament_rows_show(GomokuTournamentRows *self, const GomokuChoices *choices);
/* Lists the procedures that fit these rules. One that no longer does gives way to none. */
void gomoku_tournament_rows_set_rules(GomokuTournamentRows *self, const GomokuRules *rules);
/* Sets the opening and the time, and leaves the rest. */
void gomoku_tournament_rows_read(GomokuTournamentRows *self, GomokuChoices *choices);
