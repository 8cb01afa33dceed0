/* Save, Save As, Export Picture, and the question about unsaved edits. A worker thread writes. */
#pragma once

#include "app/page.h"
#include "draw/export.h"
#include "study/document.h"

/* gomoku_write_file(), for a file from a chooser. */
bool gomoku_write_chosen_file(GFile *file, GBytes *bytes, GError **error);
/* Calls on_answered(data, response), with "cancel", "discard" or "save". */
AdwMessageDialog *gomoku_ask_to_save(GtkWindow *window, const char *heading, const char *body,
                                     GCallback on_answered, gpointer data);

/* Into the SGF file that it came from, where nothing else of that is lost, and else as Save As. */
void gomoku_save(GomokuPage *page, GomokuDocument *document);
void gomoku_save_as(GomokuPage *page, GomokuDocument *document);
void gomoku_export_as(GomokuPage *page, GomokuDocument *document, const GomokuScene *scene,
                      GomokuPictureOptions options);
/* Ends with gomoku_page_answer_leaving(). */
void gomoku_ask_about_edits(GomokuPage *page, GomokuDocument *document);
