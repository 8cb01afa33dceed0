/* The Engine tab: the analysis with its lines, and the searches of study/finder.h.
 *
 * Signal:
 *   changed  gomoku_engine_tab_mark() would mark something else */
#pragma once

#include "draw/scene.h"
#include "study/study.h"

#include <gtk/gtk.h>

#define GOMOKU_TYPE_ENGINE_TAB (gomoku_engine_tab_get_type())
G_DECLARE_FINAL_TYPE(GomokuEngineTab, gomoku_engine_tab, GOMOKU, ENGINE_TAB, GtkBox)

void gomoku_engine_tab_set_study(GomokuEngineTab *self, const GomokuStudy *study,
                                 GSettings *settings);
/* What a search has found, or else the candidates with their figures. A row that is pointed at
 * shows its line. */
void gomoku_engine_tab_mark(GomokuEngineTab *self, GomokuScene *scene);
