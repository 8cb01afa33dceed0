/* Puts what the coach has to say on a scene. Rows of the side to move are blue, and its opponent's
 * are red and dashed. */
#pragma once

#include "coach/reason.h"
#include "draw/scene.h"

/* The blue ring, and the rows that the reason speaks of. */
void gomoku_scene_mark_reason(GomokuScene *scene, const GomokuReason *reason);
/* Both sides' fours and threes as `viewer` sees them and, on its turn, the points that stop the
 * opponent's. */
void gomoku_scene_mark_threats(GomokuScene *scene, const GomokuGame *game, GomokuColor viewer);
/* The rows that make `point` forbidden, if it is. It may be GOMOKU_NO_POINT. */
void gomoku_scene_mark_ban(GomokuScene *scene, const GomokuGame *game, GomokuPoint point);
