/* The main window: the header bar, the menu and notices around the pages. */
#pragma once

#include "app/shell/navigator.h"

#define GOMOKU_TYPE_WINDOW (gomoku_window_get_type())
G_DECLARE_FINAL_TYPE(GomokuWindow, gomoku_window, GOMOKU, WINDOW, AdwApplicationWindow)

GomokuWindow *gomoku_window_new(GtkApplication *application, const GomokuServices *services);
const GomokuServices *gomoku_window_get_services(GomokuWindow *self);
GomokuNavigator *gomoku_window_get_navigator(GomokuWindow *self);
/* As gomoku_page_notify() and gomoku_page_toast(). */
void gomoku_window_notify(GomokuWindow *self, const char *text);
AdwToast *gomoku_window_toast(GomokuWindow *self, const char *text);
/* Hides the notice if this is all it says. */
void gomoku_window_withdraw_notice(GomokuWindow *self, const char *text);
