/* A list model that is only a number of rows, for a list that fills each by its position. It makes
 * no object for a row until that is shown, so its length costs nothing. */
#pragma once

#include <gio/gio.h>

#define GOMOKU_TYPE_ROWS (gomoku_rows_get_type())
G_DECLARE_FINAL_TYPE(GomokuRows, gomoku_rows, GOMOKU, ROWS, GObject)

GListModel *gomoku_rows_new(guint n_rows);
