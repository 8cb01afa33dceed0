/* What a screen reader says about a board. */
#pragma once

#include "draw/scene.h"

/* "H8, black, last move". */
char *gomoku_describe_point(const GomokuScene *scene, GomokuPoint point);
/* The points whose stones came or went, and then the marked points. NULL if no stone changed, or
 * too many to follow by ear. */
char *gomoku_describe_changes(const GomokuScene *old, const GomokuScene *next);
/* Each colour's stones by column, the forbidden and the marked points, and the last move. */
char *gomoku_describe_stones(const GomokuScene *scene);
