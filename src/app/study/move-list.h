/* The moves of a document's line, and under them the variations of the current move. */
#pragma once

#include "study/document.h"

#include <gtk/gtk.h>

#define GOMOKU_TYPE_LINE_LIST (gomoku_line_list_get_type())
G_DECLARE_FINAL_TYPE(GomokuLineList, gomoku_line_list, GOMOKU, LINE_LIST, GtkWidget)

void gomoku_line_list_set_document(GomokuLineList *self, GomokuDocument *document);
