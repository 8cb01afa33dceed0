/* Files of self-play games. They are mapped, and a game is parsed only when it is wanted. */
#pragma once

#include "lab/labels.h"

typedef struct {
    const char *path;
    int place; /* among the file's games, from 1 */
    int length;
    const char *text; /* with no terminator */
} GomokuGameLine;

typedef struct {
    GPtrArray *maps;
    GArray *lines; /* of GomokuGameLine */
} GomokuGameFiles;

/* `paths` ends in NULL, and must outlive the result. */
GomokuGameFiles *gomoku_game_files_open(char *const *paths, GError **error);
void gomoku_game_files_free(GomokuGameFiles *files);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GomokuGameFiles, gomoku_game_files_free)

int gomoku_game_line_get_number(const GomokuGameLine *line);
/* A damaged game is reported, and gives NULL. Free it with g_free(). */
GomokuLabelledGame *gomoku_game_line_parse(const GomokuGameLine *line);
/* Every whole game of the files, as GomokuLabelledGames. */
GPtrArray *gomoku_labelled_games_read(char *const *paths, GError **error);
