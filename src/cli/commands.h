/* The commands of gomoku-cli. Each one's arguments start with its own name. */
#pragma once

#include "gomoku.h"

typedef bool GomokuCommand(GStrv *arguments, const char *summary, GError **error);

GomokuCommand gomoku_command_show;
GomokuCommand gomoku_command_move;
GomokuCommand gomoku_command_solve;
GomokuCommand gomoku_command_defend;
GomokuCommand gomoku_command_hint;
GomokuCommand gomoku_command_review;
GomokuCommand gomoku_command_explore;
GomokuCommand gomoku_command_convert;
GomokuCommand gomoku_command_bench;
