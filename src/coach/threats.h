/* The fours and open threes on a board, and how to stop them. Quick enough for the main thread. */
#pragma once

#include "rules/game.h"
#include "rules/point-list.h"
#include "rules/shapes.h"

/* One colour's fours and its open and split threes. */
GomokuShapes gomoku_threats_find(const GomokuBoard *board, GomokuColor color);
/* The empty points on which `color` would win at once. */
GomokuPoints gomoku_threats_find_fives(const GomokuBoard *board, GomokuColor color);
/* The legal moves that leave the opponent no four or, if it has none, no three. Against an open
 * four or a double-three there may be none. */
GomokuPoints gomoku_threats_find_stops(const GomokuGame *game);
/* The opponent's four or threes that `move` leaves standing, although some move stops them. None
 * if it makes a five, or puts threes off with a four. */
GomokuShapes gomoku_threats_find_ignored(const GomokuGame *game, GomokuPoint move);
/* The opponent's threats that are gone once the side to move has played `move`. */
GomokuShapes gomoku_threats_find_stopped(const GomokuGame *game, GomokuPoint move);
