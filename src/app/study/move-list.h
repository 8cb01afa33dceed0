/* The moves of a document's line, and under them the variations of the current move. */
#pragma once

#include "app/study/document.h"

#include <gtk/gtk.h>

#define GOMOKU_TYPE_MOVE_LIST (gomoku_move_list_get_type())
G_DECLARE_FINAL_TYPE(GomokuMoveList, gomoku_move_list, GOMOKU, MOVE_LIST, GtkWidget)

/* Any of these may be NULL. The texts need only last until the next call. */
typedef struct {
    const char *mark;  /* a sign or two after the move, such as "??" */
    const char *style; /* the mark's CSS class */
    const char *note;  /* its tooltip, and the end of its accessible name */
} GomokuAnnotation;

typedef GomokuAnnotation (*GomokuAnnotator)(const GomokuNode *node, gpointer user_data);

void gomoku_move_list_set_document(GomokuMoveList *self, GomokuDocument *document);
/* Asked about each move whenever the list is refreshed, so it keeps no node that may be deleted. */
void gomoku_move_list_set_annotator(GomokuMoveList *self, GomokuAnnotator annotator,
                                    gpointer user_data);
void gomoku_move_list_refresh(GomokuMoveList *self);
