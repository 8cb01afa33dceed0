/* The replay page: a document on a board, with its moves, variations and comments. */
#pragma once

#include "app/page.h"
#include "study/document.h"

#define GOMOKU_TYPE_STUDY_PAGE (gomoku_study_page_get_type())
G_DECLARE_FINAL_TYPE(GomokuStudyPage, gomoku_study_page, GOMOKU, STUDY_PAGE, GomokuPage)

/* `draft_path` is the draft that the document was recovered from, or NULL. */
GomokuPage *gomoku_study_page_new(const GomokuServices *services, GomokuDocument *document,
                                  const char *draft_path);
/* On a copy of one of your games. */
GomokuPage *gomoku_study_page_new_for_state(const GomokuServices *services,
                                            const GomokuState *state);

GomokuDocument *gomoku_study_page_get_document(GomokuStudyPage *self);

/* Set Up Position: from the position that `top` shows if it is a replay, or else an empty board. */
void gomoku_study_page_set_up(GomokuPage *top);
