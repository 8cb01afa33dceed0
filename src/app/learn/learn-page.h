/* The Learn page: the lessons and the puzzles. */
#pragma once

#include "app/page.h"

#define GOMOKU_TYPE_LEARN_PAGE (gomoku_learn_page_get_type())
G_DECLARE_FINAL_TYPE(GomokuLearnPage, gomoku_learn_page, GOMOKU, LEARN_PAGE, GomokuPage)

GomokuPage *gomoku_learn_page_new(const GomokuServices *services);
