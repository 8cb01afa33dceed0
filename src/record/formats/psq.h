/* Piskvork's .psq, in which Gomocup publishes its games. */
#pragma once

#include "record/record.h"

/* Where a record keeps the milliseconds that a move took. */
#define GOMOKU_PSQ_TIME_PROPERTY "MS"

/* The first line that starts with "Piskvorky" and a size, or NULL. */
const char *gomoku_psq_find_header(const char *text);
/* The games from that line on, as GomokuRecords: at least one. */
GPtrArray *gomoku_psq_read(const char *text, GError **error);
char *gomoku_psq_write(const GomokuRecord *record);
