/* The application: owns the session, its storage and the settings, and opens the one window. */
#pragma once

#include "app/shell/window.h"

#define GOMOKU_TYPE_APPLICATION (gomoku_application_get_type())
G_DECLARE_FINAL_TYPE(GomokuApplication, gomoku_application, GOMOKU, APPLICATION, AdwApplication)

GomokuApplication *gomoku_application_new(void);
/* Makes the window if there is none yet. */
GomokuWindow *gomoku_application_get_window(GomokuApplication *self);
