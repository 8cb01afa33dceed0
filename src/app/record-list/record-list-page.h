/* The list of the games in a file that has several, or of several recovered drafts. */
#pragma once

#include "app/page.h"
#include "record/record.h"

#define GOMOKU_TYPE_RECORD_LIST_PAGE (gomoku_record_list_page_get_type())
G_DECLARE_FINAL_TYPE(GomokuRecordListPage, gomoku_record_list_page, GOMOKU, RECORD_LIST_PAGE,
                     GomokuPage)

/* `records` holds GomokuRecords. `file` is NULL for pasted text. */
GomokuPage *gomoku_record_list_page_new(const GomokuServices *services, GPtrArray *records,
                                        GFile *file);
/* Starts empty. */
GomokuRecordListPage *gomoku_record_list_page_new_for_drafts(const GomokuServices *services);
/* Takes the record. */
void gomoku_record_list_page_add_draft(GomokuRecordListPage *self, GomokuRecord *record,
                                       const char *path);
