/* A position to solve on the board, against the engine: for puzzles, lessons and Review. */
#pragma once

#include "app/page.h"

#define GOMOKU_TYPE_CHALLENGE_PAGE (gomoku_challenge_page_get_type())
G_DECLARE_FINAL_TYPE(GomokuChallengePage, gomoku_challenge_page, GOMOKU, CHALLENGE_PAGE, GomokuPage)

/* Copies the challenge. The page is titled “Try It”, and its Done button goes back. */
GomokuPage *gomoku_challenge_page_new(const GomokuServices *services,
                                      const GomokuChallenge *challenge, bool shows_answer);
/* Goes from one challenge to the next, and keeps the progress. */
GomokuPage *gomoku_challenge_page_new_for_course(const GomokuServices *services,
                                                 GomokuCourse course);
