#include "storage/write-file.h"

#include "record/file.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <unistd.h>

enum { MAX_LINKS = 40, NEW_FILE = 0666, PERMISSIONS = 0777, PRIVATE_FOLDER = 0700 };

/* Renaming onto a link would replace the link. Unlike realpath(), this needs no file at the end. */
static char *follow_links(const char *path)
{
    char *target = g_strdup(path);
    for (int i = 0; i < MAX_LINKS; i++) {
        g_autofree char *link = g_file_read_link(target, NULL);
        if (link == NULL)
            break;
        g_autofree char *folder = g_path_get_dirname(target);
        g_free(target);
        target = g_path_is_absolute(link) ? g_strdup(link) : g_build_filename(folder, link, NULL);
    }
    return target;
}

/* A rename asks only for the folder's permission, and would replace a device too. */
static bool check_replaceable(const char *path, const GStatBuf *status, GError **error)
{
    if (!S_ISREG(status->st_mode)) {
        g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_INVAL,
                            _("It is not an ordinary file"));
        return false;
    }
    return g_access(path, W_OK) == 0 || gomoku_file_fail(error);
}

bool gomoku_write_file(const char *path, const void *contents, gssize length, GError **error)
{
    GStatBuf old;
    const bool exists = g_stat(path, &old) == 0;
    if (!exists && errno != ENOENT)
        return gomoku_file_fail(error);
    if (exists && !check_replaceable(path, &old, error))
        return false;

    /* A limit on the size of files is then an error like a full disk, and does not kill us. */
    signal(SIGXFSZ, SIG_IGN);

    /* Not g_file_replace(), which puts a half-written file in place when it is closed. */
    g_autofree char *target = follow_links(path);
    g_autoptr(GError) failure = NULL;
    const int mode = exists ? (int)(old.st_mode & PERMISSIONS) : NEW_FILE;
    if (!g_file_set_contents_full(target, contents, length,
                                  G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                  mode, &failure)) {
        /* Before the cause, GLib names a temporary file that nobody asked for. */
        const char *cause = g_strrstr(failure->message, ": ");
        g_set_error_literal(error, failure->domain, failure->code,
                            cause != NULL ? cause + strlen(": ") : failure->message);
        return false;
    }
    if (exists)
        g_chmod(target, mode); /* gives back what the umask took */
    return true;
}

bool gomoku_make_private_folder(const char *folder, GError **error)
{
    return g_mkdir_with_parents(folder, PRIVATE_FOLDER) == 0 || gomoku_file_fail(error);
}
