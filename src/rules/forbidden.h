/* Black's forbidden points, by the definitions in docs/rules.md. */
#pragma once

#include "rules/board.h"

/* Why Black may not play the empty `point`, or GOMOKU_BAN_NONE. */
GomokuBan gomoku_board_find_ban(const GomokuBoard *board, GomokuPoint point);
