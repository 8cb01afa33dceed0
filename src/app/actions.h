/* The app.* actions, and every accelerator. */
#pragma once

#include "app/application.h"

void gomoku_actions_add(GomokuApplication *application);
