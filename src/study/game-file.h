/* The games of an opened file or of pasted text, as they were read or last saved. All the documents
 * that are opened from it share it, and its index. */
#pragma once

#include "study/indexer.h"

#define GOMOKU_TYPE_GAME_FILE (gomoku_game_file_get_type())
G_DECLARE_FINAL_TYPE(GomokuGameFile, gomoku_game_file, GOMOKU, GAME_FILE, GObject)

/* Keeps a reference to the array of GomokuRecords, which must not change. `location` may be NULL.
 */
GomokuGameFile *gomoku_game_file_new(GFile *location, GPtrArray *records);
/* Takes the record. */
GomokuGameFile *gomoku_game_file_new_for_record(GFile *location, GomokuRecord *record);

GFile *gomoku_game_file_get_location(GomokuGameFile *self);
guint gomoku_game_file_count(GomokuGameFile *self);
/* It lasts as long as the file, even if it is replaced. */
const GomokuRecord *gomoku_game_file_get_record(GomokuGameFile *self, guint index);
/* Takes the record that has been saved in that game's place. The index is made anew. */
void gomoku_game_file_replace(GomokuGameFile *self, guint index, GomokuRecord *record);
/* The first call starts it. */
GomokuIndexer *gomoku_game_file_get_indexer(GomokuGameFile *self);
