/* A list to work through, under a card that offers the next thing to do.
 *
 * Signals:
 *   chosen (int index)  a row was activated
 *   continued           the card's button was pressed */
#pragma once

#include <adwaita.h>
#include <stdbool.h>

#define GOMOKU_TYPE_PATH (gomoku_path_get_type())
G_DECLARE_FINAL_TYPE(GomokuPath, gomoku_path, GOMOKU, PATH, AdwBin)

/* Plain text. The row is borrowed. */
AdwActionRow *gomoku_path_add_row(GomokuPath *self, const char *title, const char *summary);
/* `place` says where `title` lies on the path; NULL at its end, which hides the button. */
void gomoku_path_show_next(GomokuPath *self, const char *place, const char *title, bool has_begun);
void gomoku_path_show_tally(GomokuPath *self, const char *tally);
