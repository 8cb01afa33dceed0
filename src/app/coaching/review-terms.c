#include "app/coaching/review-terms.h"

#include "app/wording.h"

GomokuReviewTerms gomoku_review_terms_of_state(const GomokuState *state)
{
    return (GomokuReviewTerms){
        MAX(state->n_given, gomoku_procedure_count_stones(&state->procedure)),
        {gomoku_setup_get_seat(&state->setup, GOMOKU_BLACK)->is_computer,
         gomoku_setup_get_seat(&state->setup, GOMOKU_WHITE)->is_computer},
    };
}

/* A saved game says "Gomoku (hard)", and Save As writes the level's title. */
static bool names_computer(const char *name)
{
    for (int level = 0; level < GOMOKU_N_LEVELS; level++) {
        if (g_strcmp0(name, gomoku_get_level_title(level)) == 0)
            return true;
    }
    return name != NULL && g_str_has_prefix(name, "Gomoku (");
}

GomokuReviewTerms gomoku_review_terms_of_names(char *const names[2])
{
    return (GomokuReviewTerms){
        0, {names_computer(names[GOMOKU_BLACK]), names_computer(names[GOMOKU_WHITE])}};
}
