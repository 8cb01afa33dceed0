/* The Preferences window. Each row is bound to the settings key that is its ID. */
#pragma once

#include <adwaita.h>

GtkWindow *gomoku_preferences_new(GtkWindow *parent, GSettings *settings);
