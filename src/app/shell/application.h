/* The application: owns the session, its storage and the settings, and opens the one window. */
#pragma once

#include <adwaita.h>

#define GOMOKU_TYPE_APPLICATION (gomoku_application_get_type())
G_DECLARE_FINAL_TYPE(GomokuApplication, gomoku_application, GOMOKU, APPLICATION, AdwApplication)

GomokuApplication *gomoku_application_new(void);
