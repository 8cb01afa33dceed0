/* Copy Moves. */
#pragma once

#include "app/page.h"

/* As move text, or as SGF if the game began with set-up stones, which move text cannot hold. */
void gomoku_copy_record(GomokuPage *page, const GomokuRecord *record);
