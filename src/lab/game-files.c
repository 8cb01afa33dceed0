#include "lab/game-files.h"

enum { MAX_DIGITS = 9 };

static void add_lines(GArray *lines, const char *path, GMappedFile *map)
{
    const char *text = g_mapped_file_get_contents(map);
    const gsize size = g_mapped_file_get_length(map);
    int place = 0;
    for (gsize at = 0; at < size;) {
        const char *end = memchr(text + at, '\n', size - at);
        const gsize length = end != NULL ? (gsize)(end - text) - at : size - at;
        if (length > 0 && text[at] != '\r') {
            const GomokuGameLine line = {path, ++place, (int)MIN(length, G_MAXINT), text + at};
            g_array_append_val(lines, line);
        }
        at += length + 1;
    }
}

GomokuGameFiles *gomoku_game_files_open(char *const *paths, GError **error)
{
    g_autoptr(GomokuGameFiles) files = g_new(GomokuGameFiles, 1);
    files->maps = g_ptr_array_new_with_free_func((GDestroyNotify)g_mapped_file_unref);
    files->lines = g_array_new(FALSE, FALSE, sizeof(GomokuGameLine));
    for (; *paths != NULL; paths++) {
        GMappedFile *map = g_mapped_file_new(*paths, FALSE, error);
        if (map == NULL)
            return NULL;
        g_ptr_array_add(files->maps, map);
        add_lines(files->lines, *paths, map);
    }
    return g_steal_pointer(&files);
}

void gomoku_game_files_free(GomokuGameFiles *files)
{
    g_ptr_array_unref(files->maps);
    g_array_unref(files->lines);
    g_free(files);
}

int gomoku_game_line_get_number(const GomokuGameLine *line)
{
    g_autofree char *start = g_strndup(line->text, MIN(line->length, MAX_DIGITS));
    return (int)g_ascii_strtoll(start, NULL, 10);
}

GomokuLabelledGame *gomoku_game_line_parse(const GomokuGameLine *line)
{
    g_autofree char *text = g_strndup(line->text, line->length);
    GomokuLabelledGame *game = gomoku_labelled_game_parse(g_strchomp(text));
    if (game == NULL)
        g_printerr("%s: game %d is damaged\n", line->path, line->place);
    return game;
}

GPtrArray *gomoku_labelled_games_read(char *const *paths, GError **error)
{
    g_autoptr(GomokuGameFiles) files = gomoku_game_files_open(paths, error);
    if (files == NULL)
        return NULL;
    GPtrArray *games = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < files->lines->len; i++) {
        GomokuLabelledGame *game =
            gomoku_game_line_parse(&g_array_index(files->lines, GomokuGameLine, i));
        if (game != NULL)
            g_ptr_array_add(games, game);
    }
    return games;
}
