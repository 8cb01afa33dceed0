/* The main window: the header bar, the menu and notices around the pages.
 *
 * Signal:
 *   open (const GomokuRoute *route)  passed on from any of its pages */
#pragma once

#include "app/shell/navigator.h"

#define GOMOKU_TYPE_WINDOW (gomoku_window_get_type())
G_DECLARE_FINAL_TYPE(GomokuWindow, gomoku_window, GOMOKU, WINDOW, AdwApplicationWindow)

GomokuWindow *gomoku_window_new(GtkApplication *application, const GomokuServices *services);
const GomokuServices *gomoku_window_get_services(GomokuWindow *self);
GomokuNavigator *gomoku_window_get_navigator(GomokuWindow *self);
/* Shows the page over the others, and follows its signals. */
void gomoku_window_push(GomokuWindow *self, GomokuPage *page);
/* As gomoku_page_notify() and gomoku_page_toast(). */
void gomoku_window_notify(GomokuWindow *self, const char *text);
void gomoku_window_toast(GomokuWindow *self, const char *text, gboolean has_undo);
