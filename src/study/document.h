/* A record being studied: the line being followed, the place in it, and the edits made to it.
 *
 * Points go in and out as the board lies, which may be turned or mirrored; the record stays as it
 * is. The line may end in a *walk*: moves that the record has only in another order or orientation,
 * or that the Explorer led to. They are no edit, and their nodes know their parents but are not in
 * the tree. The first edit that builds on them puts them there.
 *
 * Signals:
 *   changed                      anything that the getters return may differ
 *   edited                       after "changed", for a change to the record or to its dirtiness
 *   removing (GomokuNode *node)  that node and all after it are about to go */
#pragma once

#include "record/details.h"
#include "record/markup.h"
#include "study/edits.h"
#include "study/game-file.h"

#define GOMOKU_TYPE_DOCUMENT (gomoku_document_get_type())
G_DECLARE_FINAL_TYPE(GomokuDocument, gomoku_document, GOMOKU, DOCUMENT, GObject)

/* Works on a copy of that game, from the end of its main line or a library's first fork. */
GomokuDocument *gomoku_document_new_from_file(GomokuGameFile *file, guint place);
/* Takes a record that is in no file. */
GomokuDocument *gomoku_document_new(GomokuRecord *record);

const GomokuRecord *gomoku_document_get_record(GomokuDocument *self);
const GomokuDetails *gomoku_document_get_details(GomokuDocument *self);
GomokuGameFile *gomoku_document_get_file(GomokuDocument *self);
/* Among the file's games. */
guint gomoku_document_get_place(GomokuDocument *self);
/* The file's record, as this document opened or last saved it. Any thread may read it. */
const GomokuRecord *gomoku_document_get_original(GomokuDocument *self);
/* Whether it had variations when it was opened or saved, so that transpositions are looked for. */
bool gomoku_document_is_library(GomokuDocument *self);

/* The GomokuNodes from the root through the current one, and on as far as they are legal. */
const GPtrArray *gomoku_document_get_line(GomokuDocument *self);
guint gomoku_document_get_index(GomokuDocument *self);
GomokuNode *gomoku_document_get_node(GomokuDocument *self);
bool gomoku_document_is_walking(GomokuDocument *self);
const GomokuGame *gomoku_document_get_game(GomokuDocument *self);
/* As gomoku_node_get_move(), but as the board lies. */
GomokuPoint gomoku_document_get_move(GomokuDocument *self, const GomokuNode *node);
/* The node whose move put the stone on that point, or NULL. */
GomokuNode *gomoku_document_find_stone(GomokuDocument *self, GomokuPoint point);
/* At the line's end, why the record's next move cannot be played. Otherwise NULL. */
const char *gomoku_document_get_fault(GomokuDocument *self);

/* These three take in what the record has at this position by any other way. */
const char *gomoku_document_get_comment(GomokuDocument *self);
void gomoku_document_read_markup(GomokuDocument *self, GomokuMarkup *markup);
/* GomokuPoints. */
GArray *gomoku_document_list_next_moves(GomokuDocument *self);

typedef struct {
    GomokuNode *node; /* NULL for a move that the record has by another way */
    GomokuPoint move;
    bool is_current; /* the line goes this way */
} GomokuVariation;

/* The GomokuVariations at a place in the line, among them the line's own. */
GArray *gomoku_document_list_variations(GomokuDocument *self, guint index);
void gomoku_document_enter_variation(GomokuDocument *self, guint index, GomokuVariation variation);
/* Goes back to the nearest fork, and into the variation before or after this one. */
void gomoku_document_change_variation(GomokuDocument *self, bool to_next);
/* Stops at the line's ends. */
void gomoku_document_step(GomokuDocument *self, int n_steps);
void gomoku_document_go_to(GomokuDocument *self, GomokuNode *node);
/* To `node`, on the line that ends with `last`. */
void gomoku_document_go_along(GomokuDocument *self, GomokuNode *node, GomokuNode *last);

/* Takes the record's points to the board's, for gomoku_point_transform(). */
int gomoku_document_get_symmetry(GomokuDocument *self);
/* Turns or mirrors the board further. */
void gomoku_document_transform(GomokuDocument *self, int symmetry);

/* A legal move: follows the record if it has it or its position, and starts a variation if not. */
void gomoku_document_play(GomokuDocument *self, GomokuPoint point);
/* The same, but it walks where it would start a variation. */
void gomoku_document_walk(GomokuDocument *self, GomokuPoint point);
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
