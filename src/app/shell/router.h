/* Opens the page or dialog that a route asks for. */
#pragma once

#include "app/shell/window.h"

void gomoku_router_open(GomokuWindow *window, const GomokuRoute *route);
