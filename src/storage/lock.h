/* Locks between running instances, which cannot find each other without a session bus. They are
 * bytes of the data folder's file "lock", and the system frees them when a process ends. */
#pragma once

#include "gomoku.h"

typedef struct GomokuLock GomokuLock;

/* Blocks. Held briefly, to choose a free name or to change a file that all share. */
GomokuLock *gomoku_lock_folder(const char *folder, GError **error);
/* Each running instance holds one slot, counted from 1. G_FILE_ERROR_AGAIN if it is taken. */
GomokuLock *gomoku_lock_slot(const char *folder, int slot, GError **error);
/* Whether any slot is held, apart from this lock's. */
bool gomoku_lock_has_others(const GomokuLock *lock);

void gomoku_lock_free(GomokuLock *lock);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GomokuLock, gomoku_lock_free)
