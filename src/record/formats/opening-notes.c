#include "record/formats/opening-notes.h"

#include "record/formats/sgf.h"
#include "rules/point-list.h"

enum { FIFTH = 4 };

void gomoku_opening_notes_add_offer(GomokuOpeningNotes *notes, GomokuPoint point)
{
    if (notes->n_offers < GOMOKU_MAX_OFFERS &&
        !gomoku_point_is_among(point, notes->offers, notes->n_offers) &&
        gomoku_point_is_on_board(point, GOMOKU_STANDARD_SIZE))
        notes->offers[notes->n_offers++] = point;
}

static bool takes_branch(const GomokuOpeningNotes *notes, const GomokuStep *step, char mark)
{
    if (step->branch != NULL && step->branch->kind == GOMOKU_STEP_OFFER)
        return notes->n_offers == step->branch->n_acts;
    return step->branch != NULL && mark == GOMOKU_SWAP_ALTERNATIVE[0];
}

/* Returns how many acts are known, from the first on. */
static int list_acts(const GomokuOpeningNotes *notes, GomokuAct acts[GOMOKU_MAX_OPENING_ACTS])
{
    const char *mark = notes->swaps != NULL ? notes->swaps : "";
    const GomokuStep *step =
        gomoku_procedure_get_step(&(GomokuProcedure){.opening = notes->opening});
    int n_acts = 0;
    while (step->actor != GOMOKU_EMPTY) {
        if (step->kind == GOMOKU_STEP_SWAP && takes_branch(notes, step, *mark)) {
            acts[n_acts++] = step->alternative;
            mark += *mark != '\0';
            step = step->branch;
            continue;
        }
        if (step->kind == GOMOKU_STEP_SWAP) {
            if (*mark == '\0' || strchr("Rr+-", *mark) == NULL)
                break;
            const bool takes_black = (step->actor == GOMOKU_BLACK) == (*mark++ == '-');
            acts[n_acts++] = takes_black ? GOMOKU_TAKE_BLACK : GOMOKU_TAKE_WHITE;
        } else if (step->kind == GOMOKU_STEP_DECLARE) {
            if (notes->n_offers == 0 || notes->n_offers > step->max_declared)
                break;
            acts[n_acts++] = gomoku_act_declare(notes->n_offers);
        } else if (step->kind == GOMOKU_STEP_OFFER &&
                   (step->n_acts == 0 || step->n_acts == notes->n_offers)) {
            for (int i = 0; i < notes->n_offers; i++)
                acts[n_acts++] = notes->offers[i];
        }
        step++;
    }
    return n_acts;
}

void gomoku_opening_notes_write(GomokuOpeningNotes *notes, GomokuReading *reading)
{
    GomokuRecord *record = reading->record;
    if (reading->size != GOMOKU_STANDARD_SIZE)
        notes->n_offers = 0;
    /* Most records list only the offers that were turned down. */
    if (notes->n_offers > 0 && gomoku_reading_count_moves(reading) > FIFTH)
        gomoku_opening_notes_add_offer(notes, g_array_index(reading->moves, GomokuPoint, FIFTH));

    GomokuAct acts[GOMOKU_MAX_OPENING_ACTS];
    const int n_acts = list_acts(notes, acts);
    for (int i = 0; i < n_acts; i++)
        gomoku_record_add_property(record, record->root, "XD",
                                   gomoku_sgf_format_act(acts[i], GOMOKU_STANDARD_SIZE).text);
    for (int i = 0; i < notes->n_offers; i++)
        gomoku_record_add_property(
            record, record->root, "XF",
            gomoku_sgf_format_point(notes->offers[i], GOMOKU_STANDARD_SIZE).text);
}
