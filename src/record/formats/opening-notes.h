/* What a record tells of its opening procedure, as the properties that a saved game has for it. */
#pragma once

#include "record/formats/reading.h"
#include "rules/opening.h"

/* In `swaps`, for the step's other choice: Swap2's two more stones. */
#define GOMOKU_SWAP_ALTERNATIVE "*"

typedef struct {
    GomokuOpening opening; /* whose steps were followed */
    const char *swaps;     /* a mark for each chance to swap: "R" or "+" if taken, "-" if not */
    GomokuOffers offers;
} GomokuOpeningNotes;

/* Ignores a point that is off the board, or is there already. */
void gomoku_opening_notes_add_offer(GomokuOpeningNotes *notes, GomokuPoint point);
/* Once the moves are read: sets XF to the offers, the fifth stone among them, and XD to the acts
 * that add no stone, as far as they are known. XO is for the caller. */
void gomoku_opening_notes_write(GomokuOpeningNotes *notes, GomokuReading *reading);
