/* Live analysis: the best three moves of a position, refined for a few seconds. Its height never
 * changes.
 *
 * Signals:
 *   changed                          gomoku_analysis_panel_mark() would mark something else
 *   move-chosen (GomokuPoint point) */
#pragma once

#include "draw/scene.h"
#include "play/engine-queue.h"

#include <gtk/gtk.h>

#define GOMOKU_TYPE_ANALYSIS_PANEL (gomoku_analysis_panel_get_type())
G_DECLARE_FINAL_TYPE(GomokuAnalysisPanel, gomoku_analysis_panel, GOMOKU, ANALYSIS_PANEL, GtkBox)

/* Copies the game. The position it has already changes nothing, and NULL stops the work. */
void gomoku_analysis_panel_set_game(GomokuAnalysisPanel *self, GomokuEngineQueue *queue,
                                    const GomokuGame *game);
/* The moves by rank or, while one is pointed at or has the focus, its line. */
void gomoku_analysis_panel_mark(GomokuAnalysisPanel *self, GomokuScene *scene);
