/* A record being studied: the line being followed, the place in it, and the edits made to it.
 *
 * Signals:
 *   changed  anything that the getters return may differ
 *   edited   after "changed", when the record or the need to save it has changed */
#pragma once

#include "record/details.h"

#include <gio/gio.h>

#define GOMOKU_TYPE_DOCUMENT (gomoku_document_get_type())
G_DECLARE_FINAL_TYPE(GomokuDocument, gomoku_document, GOMOKU, DOCUMENT, GObject)

/* Takes the record, and stands at the end of its main line. `file` may be NULL. */
GomokuDocument *gomoku_document_new(GomokuRecord *record, GFile *file);

const GomokuRecord *gomoku_document_get_record(GomokuDocument *self);
const GomokuDetails *gomoku_document_get_details(GomokuDocument *self);
GFile *gomoku_document_get_file(GomokuDocument *self);

/* The GomokuNodes from the root through the current one, and on as far as they are legal. */
const GPtrArray *gomoku_document_get_line(GomokuDocument *self);
guint gomoku_document_get_index(GomokuDocument *self);
GomokuNode *gomoku_document_get_node(GomokuDocument *self);
const GomokuGame *gomoku_document_get_game(GomokuDocument *self);
/* At the line's end, why the record's next move cannot be played. Otherwise NULL. */
const char *gomoku_document_get_fault(GomokuDocument *self);

/* Stops at the line's ends. */
void gomoku_document_step(GomokuDocument *self, int n_steps);
void gomoku_document_go_to(GomokuDocument *self, GomokuNode *node);
/* Goes back to the nearest fork, and into the variation before or after this one. */
void gomoku_document_change_variation(GomokuDocument *self, bool to_next);

/* A legal move: follows the record if it has it, and starts a variation if not. */
void gomoku_document_play(GomokuDocument *self, GomokuPoint point);
void gomoku_document_set_comment(GomokuDocument *self, const char *comment);
void gomoku_document_set_rules(GomokuDocument *self, const GomokuRules *rules);
/* Keeps every move: the position gets a new node, unless this one has no move and no child. */
void gomoku_document_set_position(GomokuDocument *self, const GomokuBoard *board, GomokuColor turn);
void gomoku_document_make_main_line(GomokuDocument *self);
/* Removes the current node and all after it. They can be brought back until the next edit. */
void gomoku_document_delete_branch(GomokuDocument *self);
bool gomoku_document_can_restore_branch(GomokuDocument *self);
void gomoku_document_restore_branch(GomokuDocument *self);

bool gomoku_document_is_dirty(GomokuDocument *self);
/* Rises with each edit. */
guint gomoku_document_get_revision(GomokuDocument *self);
/* That revision is in `file`, or with NULL, has been discarded. */
void gomoku_document_mark_saved(GomokuDocument *self, guint revision, GFile *file);
/* Any thread may call this one. Edits wait for it. */
char *gomoku_document_write(GomokuDocument *self, GomokuFormat format);

/* Keeps unsaved edits in a draft under the data folder. `path` is the draft that the document was
 * recovered from, which makes it dirty, or NULL. The document lives until the draft is closed. */
void gomoku_document_open_draft(GomokuDocument *self, const char *folder, const char *path);
/* Blocks until the draft is written, or gone if nothing is unsaved. */
void gomoku_document_close_draft(GomokuDocument *self);
