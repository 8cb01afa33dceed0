/* The list of the games in a file that has several. */
#pragma once

#include "app/page.h"

#define GOMOKU_TYPE_CHOICE_PAGE (gomoku_choice_page_get_type())
G_DECLARE_FINAL_TYPE(GomokuChoicePage, gomoku_choice_page, GOMOKU, CHOICE_PAGE, GomokuPage)

/* `records` holds GomokuRecords. `file` is NULL for pasted text. */
GomokuPage *gomoku_choice_page_new(const GomokuServices *services, GPtrArray *records, GFile *file);
