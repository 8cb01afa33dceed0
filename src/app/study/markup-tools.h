/* The teacher's tools: whether choosing a point plays it, or marks or labels it.
 *
 * Signal:
 *   changed  another tool is chosen */
#pragma once

#include "study/document.h"

#include <gtk/gtk.h>

#define GOMOKU_TYPE_MARKUP_TOOLS (gomoku_markup_tools_get_type())
G_DECLARE_FINAL_TYPE(GomokuMarkupTools, gomoku_markup_tools, GOMOKU, MARKUP_TOOLS, GtkBox)

/* False while they are hidden, or set to play moves. */
bool gomoku_markup_tools_are_marking(GomokuMarkupTools *self);
/* Puts the tool's symbol or label on the point, or takes away the one that is there. */
void gomoku_markup_tools_apply(GomokuMarkupTools *self, GomokuDocument *document,
                               GomokuPoint point);
