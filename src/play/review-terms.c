#include "play/review-terms.h"

#include "play/save.h"
#include "record/details.h"

GomokuReviewTerms gomoku_review_terms_of_record(const GomokuRecord *record)
{
    GomokuReviewTerms terms = {.n_given = gomoku_save_count_given_moves(record)};
    if (terms.n_given < 0)
        terms.n_given = gomoku_record_count_opening_stones(record);
    terms.is_ours = gomoku_save_read_seats(record, &terms.setup, NULL);
    if (terms.is_ours)
        return terms;

    terms.setup = (GomokuSetup){0};
    for (GomokuColor color = GOMOKU_BLACK; color <= GOMOKU_WHITE; color++) {
        g_autofree char *name = gomoku_record_dup_player(record, color);
        terms.setup.seats[color].name = gomoku_name_make(name != NULL ? name : "");
    }
    return terms;
}

GomokuColor gomoku_review_terms_get_viewer(const GomokuReviewTerms *terms)
{
    return gomoku_setup_has_computer(&terms->setup) ? gomoku_setup_get_color(&terms->setup, 0)
                                                    : GOMOKU_EMPTY;
}
