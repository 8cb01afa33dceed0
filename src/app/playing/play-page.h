/* The playing screen: the board between its two bars, showing the game in progress. */
#pragma once

#include "app/page.h"

#define GOMOKU_TYPE_PLAY_PAGE (gomoku_play_page_get_type())
G_DECLARE_FINAL_TYPE(GomokuPlayPage, gomoku_play_page, GOMOKU, PLAY_PAGE, GomokuPage)

GomokuPage *gomoku_play_page_new(const GomokuServices *services);
