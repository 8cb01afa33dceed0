/* The Study page's actions on its study: stepping, editing, turning, reviewing and saving. */
#pragma once

#include "app/page.h"
#include "study/study.h"

/* The study must outlast the page's use of them. */
void gomoku_study_actions_add(GomokuPage *page, GomokuStudy *study);
/* Enables those that apply now. */
void gomoku_study_actions_update(GomokuPage *page, const GomokuStudy *study);
