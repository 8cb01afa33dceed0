/* The Study page: a game on a board, to replay, review, annotate, analyse and explore. */
#pragma once

#include "app/page.h"
#include "study/document.h"

#define GOMOKU_TYPE_STUDY_PAGE (gomoku_study_page_get_type())
G_DECLARE_FINAL_TYPE(GomokuStudyPage, gomoku_study_page, GOMOKU, STUDY_PAGE, GomokuPage)

/* `draft_path` is the draft that the document was recovered from, or NULL. */
GomokuPage *gomoku_study_page_new(const GomokuServices *services, GomokuDocument *document,
                                  const char *draft_path);
GomokuDocument *gomoku_study_page_get_document(GomokuStudyPage *self);
