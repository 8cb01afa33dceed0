/* All that the Study page shows: a document with its reviews, analysis, searches and Explorer. It
 * keeps the parts on the document's position, and decides which of them has the processor. */
#pragma once

#include "study/analyser.h"
#include "study/explorer.h"
#include "study/finder.h"
#include "study/grading.h"

typedef struct {
    GomokuDocument *document;
    GomokuCursor *cursor; /* the document's */
    GomokuGrading *grading;
    GomokuAnalyser *analyser;
    GomokuFinder *finder;
    GomokuExplorer *explorer;
    bool is_shown;
} GomokuStudy;

/* `folder` is the data folder. Signal handlers that are connected to the document after this call
 * find the other parts up to date. */
GomokuStudy *gomoku_study_new(GomokuDocument *document, GomokuEngineQueue *queue,
                              const char *folder);
void gomoku_study_free(GomokuStudy *study);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GomokuStudy, gomoku_study_free)

/* Analysis rests while the study is not shown, as it is not at first. */
void gomoku_study_set_shown(GomokuStudy *study, bool is_shown);
