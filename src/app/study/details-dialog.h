/* Game Details: the players, the event, the date and the result. */
#pragma once

#include "app/page.h"
#include "study/document.h"

void gomoku_details_dialog_present(GomokuPage *page, GomokuDocument *document);
