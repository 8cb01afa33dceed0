/* The computer's strength in New Game: My Level, one of the five levels, or any rung by number.
 *
 * Signal:
 *   changed */
#pragma once

#include "app/settings.h"

#include <adwaita.h>

#define GOMOKU_TYPE_LEVEL_LIST (gomoku_level_list_get_type())
G_DECLARE_FINAL_TYPE(GomokuLevelList, gomoku_level_list, GOMOKU, LEVEL_LIST, AdwBin)

/* The rung that My Level stands for now. */
void gomoku_level_list_set_my_rung(GomokuLevelList *self, GomokuRung rung);
/* One line to a row, so that on a phone the rules are still in view below. */
void gomoku_level_list_set_compact(GomokuLevelList *self, bool is_compact);
void gomoku_level_list_show(GomokuLevelList *self, const GomokuChoices *choices);
/* Sets `is_my_level`, and the rung that would play. */
void gomoku_level_list_read(GomokuLevelList *self, GomokuChoices *choices);
