/* Something to read: the rule sets, Black's advantage, the levels and where the game comes from. */
#pragma once

#include <adwaita.h>

#define GOMOKU_TYPE_GUIDE (gomoku_guide_get_type())
G_DECLARE_FINAL_TYPE(GomokuGuide, gomoku_guide, GOMOKU, GUIDE, AdwBin)
