/* The person's rating, the ladder, and what to do next. */
#pragma once

#include "app/page.h"

#define GOMOKU_TYPE_PROGRESS_PAGE (gomoku_progress_page_get_type())
G_DECLARE_FINAL_TYPE(GomokuProgressPage, gomoku_progress_page, GOMOKU, PROGRESS_PAGE, GomokuPage)

GomokuPage *gomoku_progress_page_new(const GomokuServices *services);
