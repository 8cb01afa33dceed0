/* The saved game: a GomokuState as SGF. docs/files.md describes the format. */
#pragma once

#include "play/state.h"

#define GOMOKU_SAVE_ERROR (gomoku_save_error_quark())
GQuark gomoku_save_error_quark(void);

typedef enum { GOMOKU_SAVE_ERROR_DAMAGED, GOMOKU_SAVE_ERROR_NEWER } GomokuSaveError;

char *gomoku_save_write(const GomokuState *state);
/* NULL unless all of it is understood. Errors of other domains also mean a damaged save. */
GomokuState *gomoku_save_read(GBytes *bytes, GError **error);
