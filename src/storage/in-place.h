/* Replaces one game of an SGF file, and leaves every other byte as it now is on disk. */
#pragma once

#include "gomoku.h"

#define GOMOKU_IN_PLACE_ERROR (gomoku_in_place_error_quark())
GQuark gomoku_in_place_error_quark(void);

/* Why something would be lost. The message is a whole sentence. */
typedef enum {
    GOMOKU_IN_PLACE_ERROR_ENCODING,
    GOMOKU_IN_PLACE_ERROR_CHANGED,
} GomokuInPlaceError;

typedef struct {
    guint index;     /* among the games that were read from the file */
    guint n_games;   /* that were read */
    const char *sgf; /* the game as it was read or last saved, from gomoku_formats_write() */
} GomokuGameInFile;

/* Blocks. It refuses unless the file still holds the `old` game, and all of that can be read.
 * Errors of other domains are as from gomoku_write_file(). */
bool gomoku_write_in_place(const char *path, const GomokuGameInFile *old, const char *sgf,
                           GError **error);
