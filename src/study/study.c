#include "study/study.h"

/* Analysis has no end, so it gives way to work that has one. */
static void steer_analysis(GomokuStudy *study)
{
    const GomokuReview *review = gomoku_grading_get_review(study->grading);
    gomoku_analyser_set_resting(study->analyser,
                                !study->is_shown || gomoku_finder_is_running(study->finder) ||
                                    (review != NULL && !gomoku_review_is_done(review)));
}

static void on_analysed(GomokuStudy *study)
{
    gomoku_finder_learn(study->finder, gomoku_analyser_get_analysis(study->analyser));
}

static void on_document_changed(GomokuStudy *study)
{
    gomoku_analyser_set_game(study->analyser, gomoku_cursor_get_game(study->cursor));
    steer_analysis(study);
}

void gomoku_study_set_shown(GomokuStudy *study, bool is_shown)
{
    study->is_shown = is_shown;
    steer_analysis(study);
}

GomokuStudy *gomoku_study_new(GomokuDocument *document, GomokuEngineQueue *queue,
                              const char *folder)
{
    GomokuStudy *study = g_new0(GomokuStudy, 1);
    study->document = g_object_ref(document);
    study->cursor = gomoku_document_get_cursor(document);
    study->grading = gomoku_grading_new(document, queue, folder);
    study->analyser = gomoku_analyser_new();
    study->finder = gomoku_finder_new(document);
    study->explorer = gomoku_explorer_new(document, folder);
    g_signal_connect_swapped(document, "changed", G_CALLBACK(on_document_changed), study);
    g_signal_connect_swapped(study->grading, "changed", G_CALLBACK(steer_analysis), study);
    g_signal_connect_swapped(study->finder, "changed", G_CALLBACK(steer_analysis), study);
    g_signal_connect_swapped(study->analyser, "changed", G_CALLBACK(on_analysed), study);
    on_document_changed(study);
    return study;
}

void gomoku_study_free(GomokuStudy *study)
{
    g_signal_handlers_disconnect_by_data(study->document, study);
    g_signal_handlers_disconnect_by_data(study->grading, study);
    g_signal_handlers_disconnect_by_data(study->finder, study);
    g_signal_handlers_disconnect_by_data(study->analyser, study);
    g_object_unref(study->explorer);
    g_object_unref(study->finder);
    g_object_unref(study->analyser);
    g_object_unref(study->grading);
    g_object_unref(study->document);
    g_free(study);
}
