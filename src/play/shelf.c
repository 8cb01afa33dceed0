#include "play/shelf.h"

#include "storage/write-file.h"

#include <gio/gio.h>

char *gomoku_shelf_dup_current_path(const char *folder)
{
    return g_build_filename(folder, "current.sgf", NULL);
}

bool gomoku_shelf_write_current(const char *folder, const char *text, GError **error)
{
    g_autofree char *path = gomoku_shelf_dup_current_path(folder);
    return gomoku_make_private_folder(folder, error) && gomoku_write_file(path, text, -1, error);
}

static char *dup_free_path(const char *folder, const char *prefix, gint64 time)
{
    g_autoptr(GDateTime) date = g_date_time_new_from_unix_local(time);
    g_autofree char *stamp = g_date_time_format(date, "%F-%H%M%S");
    char *path = g_strdup_printf("%s/%s%s.sgf", folder, prefix, stamp);
    for (int copy = 2; g_file_test(path, G_FILE_TEST_EXISTS); copy++) {
        g_free(path);
        path = g_strdup_printf("%s/%s%s-%d.sgf", folder, prefix, stamp, copy);
    }
    return path;
}

static bool move_current(const char *folder, const char *destination, GError **error)
{
    g_autofree char *current = gomoku_shelf_dup_current_path(folder);
    g_autoptr(GFile) from = g_file_new_for_path(current);
    g_autoptr(GFile) to = g_file_new_for_path(destination);
    return g_file_move(from, to, G_FILE_COPY_NOFOLLOW_SYMLINKS, NULL, NULL, NULL, error);
}

bool gomoku_shelf_archive_current(const char *folder, gint64 started, GError **error)
{
    g_autofree char *games = g_build_filename(folder, "games", NULL);
    g_autofree char *path = dup_free_path(games, "", started);
    if (gomoku_make_private_folder(games, NULL) && move_current(folder, path, NULL))
        return true;

    /* A broken games/ must neither cost this game nor hold up the saving of the next. */
    g_autofree char *beside = dup_free_path(folder, "game-", started);
    return move_current(folder, beside, error);
}

char *gomoku_shelf_set_current_aside(const char *folder, const char *reason, GError **error)
{
    g_autofree char *prefix = g_strconcat(reason, "-", NULL);
    g_autofree char *path = dup_free_path(folder, prefix, g_get_real_time() / G_USEC_PER_SEC);
    return move_current(folder, path, error) ? g_steal_pointer(&path) : NULL;
}
