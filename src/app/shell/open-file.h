/* Every way into the Study page. Each reads on a worker thread, and only then shows a page. */
#pragma once

#include "app/shell/window.h"
#include "record/record.h"

void gomoku_open_with_chooser(GomokuWindow *window);
/* Opens the first of a list of GFiles, which may be empty. */
void gomoku_open_files(GomokuWindow *window, const GSList *files);
/* From now on, the window opens files and text in any format that are pasted or dropped on it. */
void gomoku_open_pastes_and_drops(GomokuWindow *window);
/* Opens a file of games/, unless another page is on top by the time it is read. */
void gomoku_open_stored_game(GomokuWindow *window, const char *path);
/* Brings back the edits that were unsaved when the last run ended. Several are listed. */
void gomoku_open_drafts(GomokuWindow *window);
/* Once any unsaved edits are settled, shows it with its warnings. */
void gomoku_open_document(GomokuWindow *window, GomokuDocument *document);
/* Takes a record, and shows it at once. `draft_path` may be NULL. */
void gomoku_open_record(GomokuWindow *window, GomokuRecord *record, const char *draft_path);
