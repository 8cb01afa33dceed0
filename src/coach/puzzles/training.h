/* A person's puzzle rating, the puzzles they missed, and which one fits them next. */
#pragma once

#include "coach/glicko.h"
#include "coach/puzzles/attempt.h"
#include "coach/puzzles/puzzle.h"

/* The first so many rated puzzles move the rating far. */
enum { GOMOKU_N_PLACING_PUZZLES = 10 };

/* How a try at a puzzle went, from the best. */
typedef enum {
    GOMOKU_TRY_UNAIDED,
    GOMOKU_TRY_WITH_CLUE,
    GOMOKU_TRY_MISSED, /* a wrong move, or the answer was given away */
} GomokuTry;

/* Days are counted as by g_date_get_julian(). */
typedef struct {
    GomokuRating rating;
    int n_rated;
    int rated_day;      /* of the last change of the rating */
    GHashTable *missed; /* a puzzle's key → the day on which it comes back */

    /* These two are not saved. */
    GHashTable *skipped; /* keys */
    bool was_repeat;     /* the last try was at a puzzle that had been missed */
} GomokuTraining;

void gomoku_training_init(GomokuTraining *training);
void gomoku_training_clear(GomokuTraining *training);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GomokuTraining, gomoku_training_clear)

/* What the attempt shows at this moment. A try is as bad as its worst moment. */
GomokuTry gomoku_try_of_attempt(const GomokuAttempt *attempt);

/* Whether the puzzle was missed, and its day to come back has come. */
bool gomoku_training_is_due(const GomokuTraining *training, const GomokuPuzzle *puzzle, int today);
/* Only the first try at a puzzle is rated, so none if it `was_solved` before. */
void gomoku_training_record(GomokuTraining *training, const GomokuPuzzle *puzzle, GomokuTry result,
                            bool was_solved, int today);
/* The same until a try is recorded or the puzzle is skipped. `solved` is a set of keys. NULL if
 * all are solved and none is due. */
const GomokuPuzzle *gomoku_training_pick(const GomokuTraining *training, GHashTable *solved,
                                         int today);
