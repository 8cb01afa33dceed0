/* The list of the games in a file that has several, or of several recovered drafts. */
#pragma once

#include "app/page.h"
#include "record/record.h"

#define GOMOKU_TYPE_CHOICE_PAGE (gomoku_choice_page_get_type())
G_DECLARE_FINAL_TYPE(GomokuChoicePage, gomoku_choice_page, GOMOKU, CHOICE_PAGE, GomokuPage)

/* `records` holds GomokuRecords. `file` is NULL for pasted text. */
GomokuPage *gomoku_choice_page_new(const GomokuServices *services, GPtrArray *records, GFile *file);
/* Starts empty. */
GomokuChoicePage *gomoku_choice_page_new_for_drafts(const GomokuServices *services);
/* Takes the record. */
void gomoku_choice_page_add_draft(GomokuChoicePage *self, GomokuRecord *record, const char *path);
