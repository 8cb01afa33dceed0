/* The Moves tab: a document's line with its grades and variations, and the comment. */
#pragma once

#include "study/study.h"

#include <gtk/gtk.h>

#define GOMOKU_TYPE_MOVES_TAB (gomoku_moves_tab_get_type())
G_DECLARE_FINAL_TYPE(GomokuMovesTab, gomoku_moves_tab, GOMOKU, MOVES_TAB, GtkBox)

void gomoku_moves_tab_set_study(GomokuMovesTab *self, const GomokuStudy *study);
/* Without this, there is a place for the comment only where there is one. */
void gomoku_moves_tab_offer_comment(GomokuMovesTab *self, bool is_offered);
