/* Keeps a document's unsaved edits in unsaved/, so that a logout or a crash cannot drop them. */
#pragma once

#include "study/document.h"

#define GOMOKU_TYPE_DRAFT (gomoku_draft_get_type())
G_DECLARE_FINAL_TYPE(GomokuDraft, gomoku_draft, GOMOKU, DRAFT, GObject)

/* `path` is the draft that the document came from, or NULL. */
GomokuDraft *gomoku_draft_new(GomokuDocument *document, const char *folder, const char *path);
/* Blocks until the file is written, or gone if nothing is unsaved, and stops following. */
void gomoku_draft_close(GomokuDraft *self);

/* The paths of the drafts that an earlier run left. */
GStrv gomoku_draft_list(const char *folder);
