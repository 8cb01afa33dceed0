#include "play/review-terms.h"

#include "play/save.h"
#include "record/details.h"

GomokuReviewTerms gomoku_review_terms_of_record(const GomokuRecord *record)
{
    g_auto(GomokuDetails) details = gomoku_record_dup_details(record);
    GomokuSetup setup = {0};
    const bool has_seats = gomoku_save_read_seats(record, &setup, NULL);
    GomokuReviewTerms terms = {.n_given = gomoku_save_count_given_moves(record),
                               .black_seat = has_seats ? setup.black_seat : GOMOKU_NO_SEAT};
    if (terms.n_given < 0)
        terms.n_given = gomoku_record_count_opening_stones(record);
    for (GomokuColor color = GOMOKU_BLACK; color <= GOMOKU_WHITE; color++) {
        if (has_seats)
            terms.seats[color] = *gomoku_setup_get_seat(&setup, color);
        else if (details.names[color] != NULL)
            terms.seats[color].name = gomoku_name_make(details.names[color]);
    }
    return terms;
}

GomokuColor gomoku_review_terms_get_viewer(const GomokuReviewTerms *terms)
{
    if (!gomoku_seat_is_person(&terms->seats[GOMOKU_BLACK]))
        return GOMOKU_WHITE;
    return !gomoku_seat_is_person(&terms->seats[GOMOKU_WHITE]) ? GOMOKU_BLACK : GOMOKU_EMPTY;
}
