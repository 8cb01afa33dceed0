#include "storage/save-files.h"

#include "storage/lock.h"
#include "storage/write-file.h"

#include <gio/gio.h>

#define EXTRA_PREFIX "current-"

char *gomoku_save_files_dup_current_path(const char *folder, int slot)
{
    return slot == 1 ? g_build_filename(folder, "current.sgf", NULL)
                     : g_strdup_printf("%s/" EXTRA_PREFIX "%d.sgf", folder, slot);
}

GArray *gomoku_save_files_list_extra_slots(const char *folder)
{
    GArray *slots = g_array_new(FALSE, FALSE, sizeof(int));
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name = NULL; dir != NULL && (name = g_dir_read_name(dir)) != NULL;) {
        if (!g_str_has_prefix(name, EXTRA_PREFIX))
            continue;
        char *end = NULL;
        const guint64 number = g_ascii_strtoull(name + strlen(EXTRA_PREFIX), &end, 10);
        if (number > 1 && number <= G_MAXINT && g_str_equal(end, ".sgf"))
            g_array_append_vals(slots, &(int){(int)number}, 1);
    }
    return slots;
}

static bool is_taken(const char *path)
{
    g_autofree char *deleted = g_strconcat(path, GOMOKU_DELETED_SUFFIX, NULL);
    return g_file_test(path, G_FILE_TEST_EXISTS) || g_file_test(deleted, G_FILE_TEST_EXISTS);
}

/* To a free name of `prefix`, which may start with a subfolder, and the time. Returns the path. */
static char *move_to_free_name(const char *folder, const char *path, const char *prefix,
                               gint64 time, GError **error)
{
    /* Another instance could choose the same name. */
    g_autoptr(GomokuLock) lock = gomoku_lock_folder(folder, error);
    if (lock == NULL)
        return NULL;

    g_autoptr(GDateTime) date = g_date_time_new_from_unix_local(time);
    g_autofree char *stamp = g_date_time_format(date, "%F-%H%M%S");
    g_autofree char *free_path = g_strdup_printf("%s/%s%s.sgf", folder, prefix, stamp);
    for (int copy = 2; is_taken(free_path); copy++) {
        g_free(free_path);
        free_path = g_strdup_printf("%s/%s%s-%d.sgf", folder, prefix, stamp, copy);
    }
    g_autoptr(GFile) from = g_file_new_for_path(path);
    g_autoptr(GFile) to = g_file_new_for_path(free_path);
    return g_file_move(from, to, G_FILE_COPY_NOFOLLOW_SYMLINKS, NULL, NULL, NULL, error)
               ? g_steal_pointer(&free_path)
               : NULL;
}

bool gomoku_save_files_archive(const char *folder, const char *path, gint64 started, GError **error)
{
    g_autofree char *games = g_build_filename(folder, "games", NULL);
    g_autofree char *moved = gomoku_make_private_folder(games, NULL)
                                 ? move_to_free_name(folder, path, "games/", started, NULL)
                                 : NULL;
    /* A broken games/ must neither cost this game nor hold up the saving of the next. */
    if (moved == NULL)
        moved = move_to_free_name(folder, path, "game-", started, error);
    return moved != NULL;
}

char *gomoku_save_files_set_aside(const char *folder, const char *path, const char *reason,
                                  GError **error)
{
    g_autofree char *prefix = g_strconcat(reason, "-", NULL);
    return move_to_free_name(folder, path, prefix, g_get_real_time() / G_USEC_PER_SEC, error);
}
