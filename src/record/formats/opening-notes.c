#include "record/formats/opening-notes.h"

#include "record/formats/sgf.h"

void gomoku_opening_notes_add_offer(GomokuOpeningNotes *notes, GomokuPoint point)
{
    if (gomoku_point_is_on_board(point, GOMOKU_STANDARD_SIZE))
        gomoku_offers_add(&notes->offers, point);
}

static bool takes_branch(const GomokuOpeningNotes *notes, const GomokuStep *step, char mark)
{
    if (step->branch != NULL && step->branch->kind == GOMOKU_STEP_OFFER)
        return notes->offers.count == step->branch->n_acts;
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
            if (notes->offers.count == 0 || notes->offers.count > step->max_declared)
                break;
            acts[n_acts++] = gomoku_act_declare(notes->offers.count);
        } else if (step->kind == GOMOKU_STEP_OFFER &&
                   (step->n_acts == 0 || step->n_acts == notes->offers.count)) {
            for (int i = 0; i < notes->offers.count; i++)
                acts[n_acts++] = notes->offers.points[i];
        }
        step++;
    }
    return n_acts;
}

void gomoku_opening_notes_write(GomokuOpeningNotes *notes, GomokuReading *reading)
{
    GomokuRecord *record = reading->record;
    if (reading->size != GOMOKU_STANDARD_SIZE)
        notes->offers.count = 0;
    /* Most records list only the offers that were turned down. */
    if (notes->offers.count > 0 &&
        gomoku_reading_count_moves(reading) > GOMOKU_STONES_BEFORE_OFFERS)
        gomoku_opening_notes_add_offer(
            notes, g_array_index(reading->moves, GomokuPoint, GOMOKU_STONES_BEFORE_OFFERS));

    GomokuAct acts[GOMOKU_MAX_OPENING_ACTS];
    const int n_acts = list_acts(notes, acts);
    for (int i = 0; i < n_acts; i++)
        gomoku_record_add_property(record, record->root, "XD",
                                   gomoku_sgf_format_act(acts[i], GOMOKU_STANDARD_SIZE).text);
    for (int i = 0; i < notes->offers.count; i++)
        gomoku_record_add_property(
            record, record->root, "XF",
            gomoku_sgf_format_point(notes->offers.points[i], GOMOKU_STANDARD_SIZE).text);
}
