/* What each format's file gives to the table in formats.c. A reader is only given input that its
 * format has recognised. */
#pragma once

#include "record/formats/reading.h"
#include "record/formats/sgf.h"

bool gomoku_bdt_recognise(const char *text);
void gomoku_bdt_read(GomokuReading *reading);

bool gomoku_c5_recognise(const char *text);
void gomoku_c5_read(GomokuReading *reading);

bool gomoku_link_recognise(const char *text);
void gomoku_link_read(GomokuReading *reading);

void gomoku_move_text_read(GomokuReading *reading);
/* One line of points with spaces between them, after any tags that the game needs. */
char *gomoku_move_text_write(const GomokuRecord *record);

bool gomoku_playok_recognise(const char *text);
void gomoku_playok_read(GomokuReading *reading);
/* For records that are not the whole input, as in a link. */
void gomoku_playok_read_text(GomokuReading *reading, const char *text);

bool gomoku_pos_recognise(const char *bytes, gsize length);
void gomoku_pos_read(GomokuReading *reading);

/* Where a record keeps the milliseconds that a move took. */
#define GOMOKU_PSQ_TIME_PROPERTY "MS"
bool gomoku_psq_recognise(const char *text);
void gomoku_psq_read(GomokuReading *reading);
char *gomoku_psq_write(const GomokuRecord *record);
/* Whether the side to move in the main line's `game` lost on time, which a .psq can say. */
bool gomoku_psq_is_lost_on_time(const GomokuRecord *record, const GomokuGame *game);

bool gomoku_renlib_recognise(const char *bytes, gsize length);
void gomoku_renlib_read(GomokuReading *reading);

bool gomoku_rif_recognise(const char *text);
void gomoku_rif_read(GomokuReading *reading);

bool gomoku_sav_recognise(const char *text);
void gomoku_sav_read(GomokuReading *reading);

bool gomoku_sgf_recognise(const char *text);
/* Unlike gomoku_sgf_read(), it keeps what comes before a fault, and goes on with the next game. */
void gomoku_sgf_salvage(GomokuReading *reading);
