/* The Games page: your record against each level, and every game you have played. */
#pragma once

#include "app/page.h"

#define GOMOKU_TYPE_GAMES_PAGE (gomoku_games_page_get_type())
G_DECLARE_FINAL_TYPE(GomokuGamesPage, gomoku_games_page, GOMOKU, GAMES_PAGE, GomokuPage)

GomokuPage *gomoku_games_page_new(const GomokuServices *services);
