#include "coach/review.h"
#include "cli/commands.h"
#include "cli/input.h"

bool gomoku_command_review(GStrv *arguments, const char *summary, GError **error)
{
    GomokuInput input;
    if (!gomoku_input_load(&input, arguments, summary, NULL, error))
        return false;

    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    g_autoptr(GomokuReview) review = gomoku_review_new(&input.ended, input.n_given);
    gomoku_review_run(review, engine);
    for (int i = 0; i < input.game.n_moves; i++) {
        const GomokuNote *note = gomoku_review_get_note(review, i);
        g_print("%d %s %s", i + 1, gomoku_point_name(input.game.moves[i]).text,
                gomoku_grade_get_code(note->grade));
        if (gomoku_grade_is_fault(note->grade))
            g_print(" %s", gomoku_point_name(note->best).text);
        g_print("\n");
    }
    return true;
}
