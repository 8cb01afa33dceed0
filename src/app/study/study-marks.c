#include "app/study/study-marks.h"

#include "app/board/coach-marks.h"
#include "coach/blunder.h"
#include "record/procedure.h"
#include "record/tree.h"

static void mark_offers(GomokuScene *scene, GomokuDocument *document)
{
    GomokuCursor *cursor = gomoku_document_get_cursor(document);
    if (gomoku_cursor_get_game(cursor)->n_moves != GOMOKU_STONES_BEFORE_OFFERS ||
        !gomoku_node_is_on_main_line(gomoku_cursor_get_node(cursor)))
        return;
    const GomokuRecordedOpening opening = gomoku_record_read_opening(
        gomoku_document_get_record(document), gomoku_cursor_get_symmetry(cursor));
    gomoku_scene_add_offers(scene, &opening.offers);
}

void gomoku_scene_mark_document(GomokuScene *scene, GomokuDocument *document)
{
    GomokuCursor *cursor = gomoku_document_get_cursor(document);
    const bool is_black = gomoku_cursor_get_game(cursor)->turn == GOMOKU_BLACK;
    g_autoptr(GArray) moves = gomoku_cursor_list_next_moves(cursor);
    /* In an opening library, a lone move is news too. */
    const guint least =
        gomoku_document_get_record(document)->format == GOMOKU_FORMAT_RENLIB ? 1 : 2;
    gomoku_cursor_read_markup(cursor, &scene->markup);
    for (guint i = 0; i < moves->len && moves->len >= least; i++) {
        const GomokuPoint point = g_array_index(moves, GomokuPoint, i);
        if (point != GOMOKU_PASS)
            scene->signs[point] =
                is_black ? GOMOKU_SIGN_VARIATION_BLACK : GOMOKU_SIGN_VARIATION_WHITE;
    }
    mark_offers(scene, document);
}

/* The better move is the answer to Try It, so it stays off the board until it has been tried. */
void gomoku_scene_mark_fault(GomokuScene *scene, GomokuGrading *grading)
{
    const GomokuNote *fault = gomoku_grading_get_fault(grading);
    if (fault == NULL)
        return;
    const GomokuReview *review = gomoku_grading_get_review(grading);
    const int index = gomoku_grading_get_index(grading);
    const GomokuGame before = gomoku_review_get_position(review, index - 1);
    const GomokuPoint move = gomoku_review_get_game(review)->moves[index - 1];
    const GomokuLine *allowed = &gomoku_review_get_note(review, index)->win;
    const bool was_tried = gomoku_grading_was_fault_tried(grading);
    if (was_tried) {
        GomokuReason better;
        gomoku_reason_init(&better, &before, fault->best, &fault->win);
        gomoku_scene_mark_reason(scene, &better);
    }
    if (gomoku_proof_count_moves(allowed) <= GOMOKU_BLUNDER_MOVES &&
        (was_tried || allowed->moves[0] != fault->best))
        gomoku_scene_add_line(scene, allowed->moves, allowed->length,
                              gomoku_color_other(before.turn));
    if (move != GOMOKU_PASS)
        scene->signs[move] = GOMOKU_SIGN_WRONG;
}
