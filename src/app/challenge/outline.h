/* Beside a challenge: all the lessons, or all the puzzles of its set, and which are done. It is a
 * short cut for the pointer; the keyboard has the same lists in Learn.
 *
 * Signal:
 *   chosen (int index)  of a lesson or a puzzle */
#pragma once

#include "app/course/course.h"

#include <adwaita.h>

#define GOMOKU_TYPE_OUTLINE (gomoku_outline_get_type())
G_DECLARE_FINAL_TYPE(GomokuOutline, gomoku_outline, GOMOKU, OUTLINE, AdwBin)

/* Each call after the first must be for the same lessons, or the same set. */
void gomoku_outline_show(GomokuOutline *self, const GomokuCourse *course);
