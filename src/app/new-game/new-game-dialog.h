/* The settings of a new game, ordinary or Tournament Practice. Starting it remembers them. */
#pragma once

#include "app/services.h"

#include <adwaita.h>

#define GOMOKU_TYPE_NEW_GAME_DIALOG (gomoku_new_game_dialog_get_type())
G_DECLARE_FINAL_TYPE(GomokuNewGameDialog, gomoku_new_game_dialog, GOMOKU, NEW_GAME_DIALOG,
                     AdwWindow)

/* It opens in the mode of the game in progress. */
GtkWindow *gomoku_new_game_dialog_new(GtkWindow *parent, const GomokuServices *services);
void gomoku_new_game_dialog_set_tournament(GomokuNewGameDialog *self, bool is_tournament);
