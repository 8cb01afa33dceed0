/* The moves of a document's line, and under them the variations of the current move. */
#pragma once

#include "study/document.h"

#include <gtk/gtk.h>

#define GOMOKU_TYPE_MOVE_LIST (gomoku_move_list_get_type())
G_DECLARE_FINAL_TYPE(GomokuMoveList, gomoku_move_list, GOMOKU, MOVE_LIST, GtkWidget)

void gomoku_move_list_set_document(GomokuMoveList *self, GomokuDocument *document);
