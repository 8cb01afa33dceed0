#include "play/review-terms.h"

static void take_seats(GomokuReviewTerms *terms, const GomokuSetup *setup)
{
    for (GomokuColor color = GOMOKU_BLACK; color <= GOMOKU_WHITE; color++)
        terms->seats[color] = *gomoku_setup_get_seat(setup, color);
}

GomokuReviewTerms gomoku_review_terms_of_state(const GomokuState *state)
{
    GomokuReviewTerms terms = {
        .n_given = MAX(state->n_given, gomoku_procedure_count_stones(&state->procedure))};
    take_seats(&terms, &state->setup);
    return terms;
}

GomokuReviewTerms gomoku_review_terms_of_names(char *const names[2])
{
    GomokuReviewTerms terms = {0};
    for (GomokuColor color = GOMOKU_BLACK; color <= GOMOKU_WHITE; color++) {
        if (names[color] != NULL)
            terms.seats[color].name = gomoku_name_make(names[color]);
    }
    return terms;
}

GomokuColor gomoku_review_terms_get_viewer(const GomokuReviewTerms *terms)
{
    if (terms->seats[GOMOKU_BLACK].is_computer)
        return GOMOKU_WHITE;
    return terms->seats[GOMOKU_WHITE].is_computer ? GOMOKU_BLACK : GOMOKU_EMPTY;
}
