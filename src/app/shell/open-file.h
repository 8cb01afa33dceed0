/* Every way into the replay page. Each reads on a worker thread, and only then shows a page. */
#pragma once

#include "app/shell/window.h"
#include "record/record.h"

void gomoku_open_with_chooser(GomokuWindow *window);
/* Opens the first of a list of GFiles, which may be empty. */
void gomoku_open_files(GomokuWindow *window, const GSList *files);
void gomoku_open_text(GomokuWindow *window, const char *text);
/* Opens a file of games/ over `page`, unless that is no longer on top by then. */
void gomoku_open_stored_game(GomokuPage *page, const char *path);
/* Brings back the edits that were unsaved when the last run ended. Several are listed. */
void gomoku_open_drafts(GomokuWindow *window);
/* Takes a record, and shows it with its warnings. `file` may be NULL. */
void gomoku_open_record(GomokuWindow *window, GomokuRecord *record, GFile *file);
/* Takes the record that was read from the draft at `path`. */
void gomoku_open_draft(GomokuWindow *window, GomokuRecord *record, const char *path);
