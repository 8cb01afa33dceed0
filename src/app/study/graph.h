/* Black's chances through a game, as the dark part of a strip, with the faults marked.
 *
 * Signal:
 *   position-chosen (int index) */
#pragma once

#include "coach/review.h"

#include <gtk/gtk.h>

#define GOMOKU_TYPE_GRAPH (gomoku_graph_get_type())
G_DECLARE_FINAL_TYPE(GomokuGraph, gomoku_graph, GOMOKU, GRAPH, GtkWidget)

/* Borrows the review, which may be NULL. Call it again whenever that changes. `chances` is for
 * screen readers. */
void gomoku_graph_show(GomokuGraph *self, const GomokuReview *review, int current,
                       const char *chances);
