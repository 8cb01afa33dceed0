/* The Preferences window. Each row is bound to a settings key. */
#pragma once

#include <adwaita.h>

#define GOMOKU_TYPE_PREFERENCES (gomoku_preferences_get_type())
G_DECLARE_FINAL_TYPE(GomokuPreferences, gomoku_preferences, GOMOKU, PREFERENCES,
                     AdwPreferencesWindow)

GtkWindow *gomoku_preferences_new(GtkWindow *parent, GSettings *settings);
