/* The saved game: a GomokuState as SGF. docs/files.md describes the format. */
#pragma once

#include "play/state.h"
#include "record/record.h"

#define GOMOKU_SAVE_ERROR (gomoku_save_error_quark())
GQuark gomoku_save_error_quark(void);

typedef enum { GOMOKU_SAVE_ERROR_DAMAGED, GOMOKU_SAVE_ERROR_NEWER } GomokuSaveError;

/* The one converter from a game in progress to a record, for storing, replaying and Save As. */
GomokuRecord *gomoku_save_to_record(const GomokuState *state);
/* Sets only the seats and which holds Black, from a record of ours, however it was edited since. */
bool gomoku_save_read_seats(const GomokuRecord *record, GomokuSetup *setup, GError **error);
/* In a record of ours, gives the seat that holds `color` this name. Others stay as they are. */
void gomoku_save_rename_seat(GomokuRecord *record, GomokuColor color, const char *name);
/* As gomoku_state_count_given_moves(). -1 unless the record is one of ours. */
int gomoku_save_count_given_moves(const GomokuRecord *record);

char *gomoku_save_write(const GomokuState *state);
/* NULL unless all of it is understood. Errors of other domains also mean a damaged save. */
GomokuState *gomoku_save_read(GBytes *bytes, GError **error);
