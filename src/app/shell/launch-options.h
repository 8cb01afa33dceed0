/* The command-line flags that start a game at once. */
#pragma once

#include "app/settings.h"

void gomoku_launch_options_add(GApplication *application);
bool gomoku_launch_options_ask_for_game(GVariantDict *options);
/* Changes the choices that the flags speak of, and leaves the rest. */
bool gomoku_launch_options_apply(GVariantDict *options, GomokuChoices *choices, GError **error);
