/* Shows the comment of a document's current node, and writes each change back. */
#pragma once

#include "study/document.h"

#include <gtk/gtk.h>

#define GOMOKU_TYPE_COMMENT_VIEW (gomoku_comment_view_get_type())
G_DECLARE_FINAL_TYPE(GomokuCommentView, gomoku_comment_view, GOMOKU, COMMENT_VIEW, GtkTextView)

void gomoku_comment_view_set_document(GomokuCommentView *self, GomokuDocument *document);
