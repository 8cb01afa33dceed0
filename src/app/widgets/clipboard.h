/* Games to and from other programs: the clipboard, and drag and drop. */
#pragma once

#include "app/shell/window.h"
#include "record/record.h"

/* As move text, or as SGF if the game began with set-up stones, which move text cannot hold. */
void gomoku_copy_record(GomokuPage *page, const GomokuRecord *record);
void gomoku_copy_game(GomokuPage *page, const GomokuGame *game);
/* These open text in any format, and files. */
void gomoku_paste(GomokuWindow *window);
void gomoku_accept_drops(GomokuWindow *window);
