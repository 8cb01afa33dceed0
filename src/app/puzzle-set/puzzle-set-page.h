/* One set of puzzles, as a grid to choose from. */
#pragma once

#include "app/course/puzzle-sets.h"
#include "app/page.h"

#define GOMOKU_TYPE_PUZZLE_SET_PAGE (gomoku_puzzle_set_page_get_type())
G_DECLARE_FINAL_TYPE(GomokuPuzzleSetPage, gomoku_puzzle_set_page, GOMOKU, PUZZLE_SET_PAGE,
                     GomokuPage)

GomokuPage *gomoku_puzzle_set_page_new(const GomokuServices *services, GomokuPuzzleSet set);
