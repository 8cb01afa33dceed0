/* For locks that belong to an open file, and so hold between threads too. */
#define _GNU_SOURCE

#include "storage/lock.h"

#include "record/file.h"
#include "storage/write-file.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

enum { FOLDER_BYTE = 0, FIRST_SLOT_BYTE = 1, PRIVATE_FILE = 0600 };

struct GomokuLock {
    int file;
};

static GomokuLock *lock_byte(const char *folder, int byte, int command, GError **error)
{
    if (!gomoku_make_private_folder(folder, error))
        return NULL;
    g_autofree char *path = g_build_filename(folder, "lock", NULL);
    const int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, PRIVATE_FILE);
    if (file < 0) {
        gomoku_file_fail(error);
        return NULL;
    }

    struct flock range = {.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1};
    int status = 0;
    while ((status = fcntl(file, command, &range)) != 0 && errno == EINTR)
        continue;
    /* Any other failure means a file system without locks, where games must still be saved. */
    if (status != 0 && errno == EAGAIN) {
        gomoku_file_fail(error);
        close(file);
        return NULL;
    }
    GomokuLock *lock = g_new(GomokuLock, 1);
    lock->file = file;
    return lock;
}

GomokuLock *gomoku_lock_folder(const char *folder, GError **error)
{
    return lock_byte(folder, FOLDER_BYTE, F_OFD_SETLKW, error);
}

GomokuLock *gomoku_lock_slot(const char *folder, int slot, GError **error)
{
    return lock_byte(folder, slot, F_OFD_SETLK, error);
}

bool gomoku_lock_has_others(const GomokuLock *lock)
{
    struct flock range = {.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = FIRST_SLOT_BYTE};
    return fcntl(lock->file, F_OFD_GETLK, &range) == 0 && range.l_type != F_UNLCK;
}

void gomoku_lock_free(GomokuLock *lock)
{
    close(lock->file);
    g_free(lock);
}
