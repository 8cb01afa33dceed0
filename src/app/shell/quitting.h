/* Quitting, and the question that comes first when games could not be saved. */
#pragma once

#include "app/services.h"

#include <adwaita.h>

/* Quits the window's application, unless that would lose moves and the person cancels. */
void gomoku_quit(GtkWindow *window, const GomokuServices *services);
