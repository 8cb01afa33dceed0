#include "storage/save-files.h"

#include "play/save.h"
#include "record/file.h"
#include "storage/lock.h"
#include "storage/write-file.h"

#include <glib/gi18n-lib.h>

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

static void add_paths(GPtrArray *paths, const char *folder, const char *prefix, const char *suffix,
                      GError **error)
{
    g_autoptr(GDir) dir = g_dir_open(folder, 0, error);
    for (const char *name = NULL; dir != NULL && (name = g_dir_read_name(dir)) != NULL;) {
        if (name[0] != '.' && g_str_has_prefix(name, prefix) && g_str_has_suffix(name, suffix))
            g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    }
}

static int compare_stamps(gconstpointer a, gconstpointer b)
{
    const char *first = strrchr(*(char *const *)a, G_DIR_SEPARATOR);
    const char *second = strrchr(*(char *const *)b, G_DIR_SEPARATOR);
    return strcmp(first + strcspn(first, "0123456789"), second + strcspn(second, "0123456789"));
}

GPtrArray *gomoku_save_files_list_games(const char *folder, const char *suffix, GError **error)
{
    g_autofree char *games = g_build_filename(folder, "games", NULL);
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    add_paths(paths, folder, "game-", suffix, NULL);
    add_paths(paths, games, "", suffix, error);
    g_ptr_array_sort(paths, compare_stamps);
    return paths;
}

GomokuState *gomoku_save_files_read(const char *path, GError **error)
{
    /* Opening a pipe would block for ever. */
    if (g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE,
                            _("It is not an ordinary file"));
        return NULL;
    }
    g_autoptr(GBytes) bytes = gomoku_file_read(path, error);
    return bytes != NULL ? gomoku_save_read(bytes, error) : NULL;
}

bool gomoku_save_files_move(const char *from, const char *to, GFileCopyFlags flags, GError **error)
{
    g_autoptr(GFile) source = g_file_new_for_path(from);
    g_autoptr(GFile) target = g_file_new_for_path(to);
    return g_file_move(source, target, flags | G_FILE_COPY_NOFOLLOW_SYMLINKS, NULL, NULL, NULL,
                       error);
}

static bool is_taken(const char *path)
{
    g_autofree char *deleted = g_strconcat(path, GOMOKU_DELETED_SUFFIX, NULL);
    return g_file_test(path, G_FILE_TEST_EXISTS) || g_file_test(deleted, G_FILE_TEST_EXISTS);
}

/* The name is `prefix`, which may start with a subfolder, and the time. Returns the new path. */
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
    return gomoku_save_files_move(path, free_path, G_FILE_COPY_NONE, error)
               ? g_steal_pointer(&free_path)
               : NULL;
}

bool gomoku_save_files_archive(const char *folder, const char *path, gint64 started, GError **error)
{
    g_autofree char *games = g_build_filename(folder, "games", NULL);
    g_autofree char *moved = gomoku_make_private_folder(games, NULL)
                                 ? move_to_free_name(folder, path, "games/", started, NULL)
                                 : NULL;
    /* If games/ cannot be written, this game must still be kept, and the next one saved. */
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
