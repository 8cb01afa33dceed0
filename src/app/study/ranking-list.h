/* Ranked moves with their chances, as two columns of buttons.
 *
 * Signal:
 *   chosen (GomokuPoint move) */
#pragma once

#include "coach/opening-moves.h"

#include <gtk/gtk.h>

#define GOMOKU_TYPE_RANKING_LIST (gomoku_ranking_list_get_type())
G_DECLARE_FINAL_TYPE(GomokuRankingList, gomoku_ranking_list, GOMOKU, RANKING_LIST, GtkGrid)

/* With NULL, the list hides. */
void gomoku_ranking_list_show(GomokuRankingList *self, const GomokuRanking *ranking,
                              GomokuColor mover);
