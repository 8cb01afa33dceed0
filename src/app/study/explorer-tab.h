/* The Explorer tab: the moves played from the position, how they scored, and the games.
 *
 * Signals:
 *   changed                            gomoku_explorer_tab_mark() would mark something else
 *   game-chosen (GomokuDocument *game) */
#pragma once

#include "draw/scene.h"
#include "study/study.h"

#include <gtk/gtk.h>

#define GOMOKU_TYPE_EXPLORER_TAB (gomoku_explorer_tab_get_type())
G_DECLARE_FINAL_TYPE(GomokuExplorerTab, gomoku_explorer_tab, GOMOKU, EXPLORER_TAB, GtkBox)

void gomoku_explorer_tab_set_study(GomokuExplorerTab *self, const GomokuStudy *study);
/* A dot on each move, and a ring on the one whose row is pointed at. */
void gomoku_explorer_tab_mark(GomokuExplorerTab *self, GomokuScene *scene);
