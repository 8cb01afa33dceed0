/* The board widget: shows a scene, and reports the points people choose.
 *
 * Signals:
 *   point-chosen (GomokuPoint point, GomokuDevice device)
 *   active-point-changed  the pointer or the keyboard's cursor is on another point, or on none */
#pragma once

#include "app/settings.h"
#include "draw/painter.h"
#include "draw/scene.h"

#include <gtk/gtk.h>

#define GOMOKU_TYPE_BOARD_VIEW (gomoku_board_view_get_type())
G_DECLARE_FINAL_TYPE(GomokuBoardView, gomoku_board_view, GOMOKU, BOARD_VIEW, GtkWidget)

/* Copies the scene, and animates what is new in it. */
void gomoku_board_view_set_scene(GomokuBoardView *self, const GomokuScene *scene);
/* Shows the keyboard's cursor on a point of the board, and takes the focus. */
void gomoku_board_view_move_cursor(GomokuBoardView *self, GomokuPoint point);
/* Takes the focus without showing the cursor, so that Enter plays the hint. */
void gomoku_board_view_hide_cursor(GomokuBoardView *self);
/* The point under the keyboard's cursor or else the pointer, or GOMOKU_NO_POINT. */
GomokuPoint gomoku_board_view_get_active_point(GomokuBoardView *self);
