/* What a record's root says of its opening procedure. docs/formats.md describes the properties. */
#pragma once

#include "record/record.h"
#include "rules/opening.h"

typedef struct {
    int n_moves; /* how many of the game's moves fitted */
    bool has_all_decisions;
} GomokuProcedureFit;

/* Fills the empty log of `procedure`. Each step takes its act from the game's moves or from XD,
 * until one is missing or refused. */
GomokuProcedureFit gomoku_record_replay_procedure(const GomokuRecord *record,
                                                  const GomokuGame *game,
                                                  GomokuProcedure *procedure);

/* As much as is known of how a record's main line began. */
typedef struct {
    GomokuOpening opening; /* GOMOKU_OPENING_NONE if the record names none of ours */
    unsigned swaps;        /* bit n is set if the players changed colours after n stones */
    bool is_settled;       /* every chance to swap is accounted for */
    bool has_added_two;
    int n_declared; /* or 0 */
    GomokuOffers offers;
    int kept; /* the place among the offers of the fifth stone, or -1 */
} GomokuRecordedOpening;

/* The offers are turned or mirrored by `symmetry`, as in gomoku_point_transform(). */
GomokuRecordedOpening gomoku_record_read_opening(const GomokuRecord *record, int symmetry);
