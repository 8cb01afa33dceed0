/* Game Details: the players, the event, the date and the result. */
#pragma once

#include "study/document.h"

#include <gtk/gtk.h>

void gomoku_details_dialog_present(GtkWindow *window, GomokuDocument *document);
