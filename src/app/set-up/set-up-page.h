/* Set Up Position: places and removes stones freely. Each change goes straight to the document. */
#pragma once

#include "app/page.h"
#include "study/document.h"

#define GOMOKU_TYPE_SET_UP_PAGE (gomoku_set_up_page_get_type())
G_DECLARE_FINAL_TYPE(GomokuSetUpPage, gomoku_set_up_page, GOMOKU, SET_UP_PAGE, GomokuPage)

GomokuPage *gomoku_set_up_page_new(const GomokuServices *services, GomokuDocument *document);
