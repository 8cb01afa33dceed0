/* The reviews of a document's lines. Their grades belong to its nodes, so they stay while other
 * moves are tried. A kept review of the main line is there from the start.
 *
 * Signals:
 *   changed                       a review has started, got further or gone
 *   failed (const char *message)  a missed win could not be kept as a puzzle */
#pragma once

#include "coach/puzzles/challenge.h"
#include "study/document.h"
#include "study/reviewer.h"

#define GOMOKU_TYPE_GRADING (gomoku_grading_get_type())
G_DECLARE_FINAL_TYPE(GomokuGrading, gomoku_grading, GOMOKU, GRADING, GObject)

/* `folder` is the data folder. */
GomokuGrading *gomoku_grading_new(GomokuDocument *document, GomokuEngineQueue *queue,
                                  const char *folder);
/* Reviews the document's line, unless that has been done. Then it goes to the first moment, unless
 * the document has moved meanwhile. */
void gomoku_grading_start(GomokuGrading *self);

/* The review of this line, or else the one that was left last, as the board lies. NULL if there is
 * none. It lasts until this or the document changes. */
const GomokuReview *gomoku_grading_get_review(GomokuGrading *self);
const GomokuReviewTerms *gomoku_grading_get_terms(GomokuGrading *self);
/* The review's index for the position on the board, or -1 if it does not have it. */
int gomoku_grading_get_index(GomokuGrading *self);
/* The same for the last position that the way to here shares with the review, or 0. */
int gomoku_grading_get_last_shared(GomokuGrading *self);
/* Of a node's move. GOMOKU_GRADE_OK without one. */
GomokuGrade gomoku_grading_get_grade(GomokuGrading *self, const GomokuNode *node);
/* As gomoku_review_find_moments(), and none before the review is done. */
int gomoku_grading_find_moments(GomokuGrading *self, int moments[GOMOKU_MAX_MOMENTS]);

/* These go onto the reviewed line. */
void gomoku_grading_go_to(GomokuGrading *self, int index);
/* `step` is 1 or -1. It stays if there is no fault that way. */
void gomoku_grading_go_to_fault(GomokuGrading *self, int step);
/* After the last moment comes the first. */
void gomoku_grading_go_to_next_moment(GomokuGrading *self);

/* The note on the move that led to the position on the board, if that was a fault. */
const GomokuNote *gomoku_grading_get_fault(GomokuGrading *self);
/* Sets that fault as a challenge. From then on its answer is no secret. */
void gomoku_grading_try_fault(GomokuGrading *self, GomokuChallenge *challenge);
bool gomoku_grading_was_fault_tried(GomokuGrading *self);
