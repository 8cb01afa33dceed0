/* Leads a challenge page through the steps of the lessons, or through a set of puzzles, and keeps
 * the progress. `progress` must outlive the page. */
#pragma once

#include "app/course/puzzle-sets.h"
#include "app/page.h"

GomokuPage *gomoku_course_open_lesson(const GomokuServices *services, GomokuProgress *progress,
                                      int lesson);
GomokuPage *gomoku_course_open_puzzle(const GomokuServices *services, GomokuPuzzleSet set,
                                      int index);
