/* A position to solve on the board, against the engine: for puzzles, lessons and Review.
 *
 * Signals:
 *   solved                 the person has reached the goal
 *   move-on (int offset)   in a course, the person asks for the next (1) or the last one (-1) */
#pragma once

#include "app/course/instructions.h"
#include "app/page.h"

#define GOMOKU_TYPE_CHALLENGE_PAGE (gomoku_challenge_page_get_type())
G_DECLARE_FINAL_TYPE(GomokuChallengePage, gomoku_challenge_page, GOMOKU, CHALLENGE_PAGE, GomokuPage)

/* Copies the challenge. The page is titled “Try It”, and its Done button goes back. */
GomokuChallengePage *gomoku_challenge_page_new(const GomokuServices *services,
                                               const GomokuChallenge *challenge);
/* As the Show Me button. It may be called before the page is pushed. */
void gomoku_challenge_page_show_me(GomokuChallengePage *self);

/* For a course, which loads one challenge after another, the first before it pushes the page. */
GomokuChallengePage *gomoku_challenge_page_new_empty(const GomokuServices *services);
/* Takes the briefing's texts. */
void gomoku_challenge_page_load(GomokuChallengePage *self, const GomokuChallenge *challenge,
                                const GomokuBriefing *briefing);
