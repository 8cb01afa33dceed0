/* A page to read: the rule sets, Black's advantage, the levels and where the game comes from. */
#pragma once

#include "app/page.h"

#define GOMOKU_TYPE_GUIDE_PAGE (gomoku_guide_page_get_type())
G_DECLARE_FINAL_TYPE(GomokuGuidePage, gomoku_guide_page, GOMOKU, GUIDE_PAGE, GomokuPage)
