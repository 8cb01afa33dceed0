/* The frame of every page with a board: a bar, the largest square board that fits under it, and a
 * column, which is beside them when there is room and under them when there is not.
 *
 *   <object class="GomokuBoardFrame">
 *     <property name="bar">…</property>
 *     <property name="board">…</property>
 *     <property name="column">…</property>
 *   </object>
 *
 * Where the board lies depends on the size of the frame alone, so it stays put when the page or a
 * message changes. For that:
 *   - The bar has room for two lines of text, and that room is kept on a page without a bar. Use it
 *     to say what is on the board: the players, or a lesson's name and progress.
 *   - The column may ask for a width of 336 px at most. It gets all the height that is left, which
 *     under the board of a phone is about 170 px, and scrolls if it needs more.
 *
 * The read-only property "stacked" and the style class of that name say that the column is under
 * the board. widgets/style.css has the classes for the cards and buttons in the bar and column. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

#define GOMOKU_TYPE_BOARD_FRAME (gomoku_board_frame_get_type())
G_DECLARE_FINAL_TYPE(GomokuBoardFrame, gomoku_board_frame, GOMOKU, BOARD_FRAME, GtkWidget)

bool gomoku_board_frame_is_stacked(GomokuBoardFrame *self);

/* Below this width the window is laid out for a phone. */
enum { GOMOKU_NARROW_WIDTH = 580 };
