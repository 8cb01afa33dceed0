/* The main window: the header bar, the menu and notices around the playing screen. */
#pragma once

#include "play/session.h"

#include <adwaita.h>

#define GOMOKU_TYPE_WINDOW (gomoku_window_get_type())
G_DECLARE_FINAL_TYPE(GomokuWindow, gomoku_window, GOMOKU, WINDOW, AdwApplicationWindow)

GomokuWindow *gomoku_window_new(GtkApplication *application, GomokuSession *session,
                                GSettings *settings);
/* Shows plain text until it is dismissed. */
void gomoku_window_notify(GomokuWindow *self, const char *text);
