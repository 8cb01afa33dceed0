/* Save As, Export Picture, and the question about unsaved edits. A worker thread writes. */
#pragma once

#include "app/page.h"
#include "study/document.h"

/* gomoku_write_file(), for a file from a chooser. */
bool gomoku_write_chosen_file(GFile *file, GBytes *bytes, GError **error);
/* Calls on_answered(data, response), with "cancel", "discard" or "save". */
void gomoku_ask_to_save(GtkWindow *window, const char *heading, const char *body,
                        GCallback on_answered, gpointer data);

void gomoku_save_as(GomokuPage *page, GomokuDocument *document);
/* Of the current position. */
void gomoku_export_as(GomokuPage *page, GomokuDocument *document);
/* Ends with gomoku_page_answer_leaving(). */
void gomoku_ask_about_edits(GomokuPage *page, GomokuDocument *document);
