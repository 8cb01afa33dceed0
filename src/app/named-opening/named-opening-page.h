/* One of the 26 openings on the board, with the engine's figures, to play or to study. */
#pragma once

#include "app/page.h"
#include "rules/named-openings.h"

#define GOMOKU_TYPE_NAMED_OPENING_PAGE (gomoku_named_opening_page_get_type())
G_DECLARE_FINAL_TYPE(GomokuNamedOpeningPage, gomoku_named_opening_page, GOMOKU, NAMED_OPENING_PAGE,
                     GomokuPage)

GomokuPage *gomoku_named_opening_page_new(const GomokuServices *services,
                                          const GomokuNamedOpening *opening);
