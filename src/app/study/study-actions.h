/* What the replay page's buttons, menu items and keys do to its document. */
#pragma once

#include "app/study/study-page.h"

void gomoku_study_actions_add(GomokuStudyPage *page);
bool gomoku_study_actions_handle_key(GomokuPage *page, guint keyval, GdkModifierType modifiers,
                                     bool board_has_focus);
