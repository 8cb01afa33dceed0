/* A record being studied: a copy that can be edited, its cursor, and whether it has been saved.
 * Edits are made at the cursor, and take points as its board lies.
 *
 * Signals:
 *   changed  anything that its getters or the cursor's return may differ
 *   edited   after "changed", for a change to the record or to its dirtiness */
#pragma once

#include "record/details.h"
#include "study/cursor.h"
#include "study/edits.h"
#include "study/game-file.h"

#define GOMOKU_TYPE_DOCUMENT (gomoku_document_get_type())
G_DECLARE_FINAL_TYPE(GomokuDocument, gomoku_document, GOMOKU, DOCUMENT, GObject)

/* Works on a copy of that game, from the end of its main line or a library's first fork. */
GomokuDocument *gomoku_document_new_from_file(GomokuGameFile *file, guint place);
/* Takes a record that is in no file. */
GomokuDocument *gomoku_document_new(GomokuRecord *record);

/* It lasts as long as the document. */
GomokuCursor *gomoku_document_get_cursor(GomokuDocument *self);
const GomokuRecord *gomoku_document_get_record(GomokuDocument *self);
const GomokuDetails *gomoku_document_get_details(GomokuDocument *self);
GomokuGameFile *gomoku_document_get_file(GomokuDocument *self);
/* Among the file's games. */
guint gomoku_document_get_place(GomokuDocument *self);
/* The file's record, as this document opened or last saved it. Any thread may read it. */
const GomokuRecord *gomoku_document_get_original(GomokuDocument *self);

/* A legal move: follows the record if it has it or its position, and starts a variation if not. */
void gomoku_document_play(GomokuDocument *self, GomokuPoint point);
/* Adds legal moves from here on as a variation, and makes that the line. The position stays. */
void gomoku_document_add_line(GomokuDocument *self, const GomokuPoint *moves, int n_moves);

void gomoku_document_set_comment(GomokuDocument *self, const char *comment);
/* GOMOKU_SYMBOL_NONE and "" remove them. */
void gomoku_document_set_symbol(GomokuDocument *self, GomokuPoint point, GomokuSymbol symbol);
void gomoku_document_set_label(GomokuDocument *self, GomokuPoint point, const char *text);
void gomoku_document_set_info(GomokuDocument *self, const GomokuGameInfo *info);
void gomoku_document_set_rules(GomokuDocument *self, const GomokuRules *rules);
/* Keeps every move: the position gets a new node, unless this one has no move and no child. */
void gomoku_document_set_position(GomokuDocument *self, const GomokuBoard *board, GomokuColor turn);
void gomoku_document_make_main_line(GomokuDocument *self);
/* Removes the current node and all after it. They can be brought back until the next edit. */
void gomoku_document_delete_branch(GomokuDocument *self);
bool gomoku_document_can_restore_branch(GomokuDocument *self);
void gomoku_document_restore_branch(GomokuDocument *self);

/* In one of the person's own games, a few moves that were only tried do not count. */
bool gomoku_document_is_dirty(GomokuDocument *self);
/* Rises with each edit. */
guint gomoku_document_get_revision(GomokuDocument *self);
/* That revision is now the game at `place` in `file` or, with NULL, has been discarded. */
void gomoku_document_mark_saved(GomokuDocument *self, guint revision, GomokuGameFile *file,
                                guint place);
/* Any thread may call this one. Edits wait for it. */
char *gomoku_document_write(GomokuDocument *self, GomokuFormat format);

/* Keeps unsaved edits in a draft under the data folder. `path` is the draft that the document was
 * recovered from, which makes it dirty, or NULL. The document lives until the draft is closed. */
void gomoku_document_open_draft(GomokuDocument *self, const char *folder, const char *path);
/* Blocks until the draft is written, or gone if nothing is unsaved. */
void gomoku_document_close_draft(GomokuDocument *self);
