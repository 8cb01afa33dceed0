/* The rating after each game, among lines for the levels that it is near. */
#pragma once

#include <gtk/gtk.h>

#define GOMOKU_TYPE_RATING_GRAPH (gomoku_rating_graph_get_type())
G_DECLARE_FINAL_TYPE(GomokuRatingGraph, gomoku_rating_graph, GOMOKU, RATING_GRAPH, GtkWidget)

/* At least two GomokuRatingPoints. */
void gomoku_rating_graph_show(GomokuRatingGraph *self, const GArray *points);
