/* The groups of learning.ini that hold the puzzle rating, the missed puzzles and the streak. */
#pragma once

#include "coach/puzzles/streak.h"
#include "coach/puzzles/training.h"

/* Any group may be missing. Removes what is damaged from `file`, and returns false if there was
 * some. */
bool gomoku_training_keys_read(GKeyFile *file, GomokuTraining *training, GomokuStreak *streak);
void gomoku_training_keys_write(GKeyFile *file, const GomokuTraining *training,
                                const GomokuStreak *streak);
