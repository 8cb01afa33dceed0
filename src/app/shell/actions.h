/* The app.* actions, and every accelerator. */
#pragma once

#include <gtk/gtk.h>

void gomoku_actions_add(GtkApplication *application);
