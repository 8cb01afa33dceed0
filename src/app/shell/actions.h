/* The app.* actions, and every accelerator. */
#pragma once

#include "app/shell/application.h"

void gomoku_actions_add(GomokuApplication *application);
