/* Shows an analyser's best three moves. Its height never changes.
 *
 * Signals:
 *   changed                          gomoku_analysis_panel_mark() would mark something else
 *   move-chosen (GomokuPoint point) */
#pragma once

#include "draw/scene.h"
#include "study/analyser.h"

#include <gtk/gtk.h>

#define GOMOKU_TYPE_ANALYSIS_PANEL (gomoku_analysis_panel_get_type())
G_DECLARE_FINAL_TYPE(GomokuAnalysisPanel, gomoku_analysis_panel, GOMOKU, ANALYSIS_PANEL, GtkBox)

void gomoku_analysis_panel_set_analyser(GomokuAnalysisPanel *self, GomokuAnalyser *analyser);
/* The moves by rank or, while one is pointed at or has the focus, its line. */
void gomoku_analysis_panel_mark(GomokuAnalysisPanel *self, GomokuScene *scene);
