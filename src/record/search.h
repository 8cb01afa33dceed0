/* Finds games by player, event and date. */
#pragma once

#include "record/record.h"

#include <gio/gio.h>

/* The indices, as guints, of the GomokuRecords that have each word of the query somewhere in their
 * players' names, event, title or date. Case and accents do not count. It stops early if cancelled.
 */
GArray *gomoku_records_search(const GPtrArray *records, const char *query,
                              GCancellable *cancellable);
