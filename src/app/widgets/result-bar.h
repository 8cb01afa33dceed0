/* Black's wins, the draws and White's wins as the parts of a bar, with their shares where they fit.
 */
#pragma once

#include <gtk/gtk.h>

/* With no results it stays blank. */
GtkWidget *gomoku_result_bar_new(guint n_black_wins, guint n_draws, guint n_white_wins);
