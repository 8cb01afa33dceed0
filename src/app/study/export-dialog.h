/* Export Picture: its options, with a preview, and then the choice of a file. */
#pragma once

#include "app/page.h"
#include "study/document.h"

/* Of the current position. */
void gomoku_export_dialog_present(GomokuPage *page, GomokuDocument *document);
