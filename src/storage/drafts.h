/* Keeps unsaved edits in unsaved/, so that a logout or a crash cannot drop them. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

#define GOMOKU_TYPE_DRAFT (gomoku_draft_get_type())
G_DECLARE_FINAL_TYPE(GomokuDraft, gomoku_draft, GOMOKU, DRAFT, GObject)

/* Returns the SGF to keep. It is called on any thread. */
typedef char *(*GomokuDraftFunc)(gpointer source);

/* Holds a reference to `source`. `path` is a recovered draft to go on with, or NULL. */
GomokuDraft *gomoku_draft_new(const char *folder, const char *path, GomokuDraftFunc dup_text,
                              gpointer source);
/* Writes or removes the file a moment later, on a worker thread. */
void gomoku_draft_update(GomokuDraft *self, bool is_wanted);
/* Does so at once, and blocks. */
void gomoku_draft_flush(GomokuDraft *self);

/* The paths of the drafts that an earlier run left. */
GStrv gomoku_draft_list(const char *folder);
