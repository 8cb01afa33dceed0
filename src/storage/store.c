#include "storage/store.h"

#include "play/save.h"
#include "record/file.h"
#include "storage/lock.h"
#include "storage/save-files.h"
#include "storage/write-file.h"

#include <glib/gstdio.h>

/* While a clock runs. A crash gives back at most this much time. */
enum { SECONDS_BETWEEN_SAVES = 3 };

typedef struct {
    char *text;
    gint64 started;
    bool archive;
    bool is_worth_keeping;
} Write;

struct _GomokuStore {
    GObject parent_instance;

    char *folder;
    char *last_text; /* to skip the write when a change leaves the saved text the same */
    bool failing;
    int unsaved_seconds;

    GMutex queue_lock;
    GQueue writes; /* one that fails stays at the head, so nothing overtakes it */

    GMutex disk_lock;
    GomokuLock *slot; /* NULL until the folder can be written */
    char *path;       /* of the slot's file */
    bool owns_file;   /* that file holds no game but the session's, so it may be replaced */
    char *loaded_text;
};

G_DEFINE_FINAL_TYPE(GomokuStore, gomoku_store, G_TYPE_OBJECT)

static guint failed_signal;

static void write_free(gpointer data)
{
    Write *write = data;
    g_free(write->text);
    g_free(write);
}

static char *set_aside(const GomokuStore *self, const char *path, const GError *cause,
                       GError **error)
{
    const bool is_newer = g_error_matches(cause, GOMOKU_SAVE_ERROR, GOMOKU_SAVE_ERROR_NEWER);
    return gomoku_save_files_set_aside(self->folder, path, is_newer ? "newer" : "damaged", error);
}

/* Archives, sets aside or removes what another run left in a slot's file, unless that is
 * `known_text`. */
static bool clear_slot(const GomokuStore *self, const char *path, const char *known_text,
                       GError **error)
{
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return true;
    g_autoptr(GError) cause = NULL;
    g_autofree GomokuState *state = gomoku_save_files_read(path, &cause);
    if (state == NULL) {
        g_autofree char *kept_path = set_aside(self, path, cause, error);
        return kept_path != NULL;
    }
    g_autofree char *text = gomoku_save_write(state);
    if (g_strcmp0(text, known_text) == 0)
        return true;
    if (gomoku_state_is_worth_keeping(state))
        return gomoku_save_files_archive(self->folder, path, state->started, error);
    return g_remove(path) == 0 || gomoku_file_fail(error);
}

static bool take_slot(GomokuStore *self, GError **error)
{
    for (int slot = 1; self->slot == NULL; slot++) {
        g_autoptr(GError) cause = NULL;
        self->slot = gomoku_lock_slot(self->folder, slot, &cause);
        if (self->slot != NULL) {
            self->path = gomoku_save_files_dup_current_path(self->folder, slot);
        } else if (!g_error_matches(cause, G_FILE_ERROR, G_FILE_ERROR_AGAIN)) {
            g_propagate_error(error, g_steal_pointer(&cause));
            return false;
        }
    }
    return true;
}

/* If the folder could not be written at first, the file may since have got another game. */
static bool claim_file(GomokuStore *self, GError **error)
{
    self->owns_file = self->owns_file || (take_slot(self, error) &&
                                          clear_slot(self, self->path, self->loaded_text, error));
    return self->owns_file;
}

static bool write_game(GomokuStore *self, const Write *write, GError **error)
{
    /* Archiving is a rename, so a crash at any moment leaves the game in exactly one file. */
    return claim_file(self, error) && gomoku_make_private_folder(self->folder, error) &&
           gomoku_write_file(self->path, write->text, -1, error) &&
           (!write->archive ||
            gomoku_save_files_archive(self->folder, self->path, write->started, error));
}

/* Skips states that a later one replaces, but never a game to be archived. */
static Write *take_write(GomokuStore *self)
{
    g_mutex_lock(&self->queue_lock);
    Write *write = g_queue_pop_head(&self->writes);
    while (write != NULL && !write->archive && !g_queue_is_empty(&self->writes)) {
        write_free(write);
        write = g_queue_pop_head(&self->writes);
    }
    g_mutex_unlock(&self->queue_lock);
    return write;
}

bool gomoku_store_flush(GomokuStore *self, GError **error)
{
    g_mutex_lock(&self->disk_lock);
    Write *write = NULL;
    while ((write = take_write(self)) != NULL && write_game(self, write, error))
        write_free(write);
    if (write != NULL) {
        g_mutex_lock(&self->queue_lock);
        g_queue_push_head(&self->writes, write);
        g_mutex_unlock(&self->queue_lock);
    }
    g_mutex_unlock(&self->disk_lock);
    return write == NULL;
}

static void flush_in_thread(GTask *task, gpointer source, G_GNUC_UNUSED gpointer task_data,
                            G_GNUC_UNUSED GCancellable *cancellable)
{
    GError *error = NULL;
    if (gomoku_store_flush(source, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static void on_flushed(GObject *source, GAsyncResult *result, G_GNUC_UNUSED gpointer user_data)
{
    GomokuStore *self = GOMOKU_STORE(source);
    g_autoptr(GError) error = NULL;
    const bool was_failing = self->failing;
    self->failing = !g_task_propagate_boolean(G_TASK(result), &error);
    if (self->failing && !was_failing)
        g_signal_emit(self, failed_signal, 0, error->message);
}

static void queue_write(GomokuStore *self, const GomokuState *state, bool archive)
{
    g_autofree char *text = gomoku_save_write(state);
    if (!archive && g_strcmp0(text, self->last_text) == 0)
        return;
    g_free(self->last_text);
    self->last_text = archive ? NULL : g_strdup(text);

    Write *write = g_new(Write, 1);
    *write = (Write){g_steal_pointer(&text), state->started, archive,
                     gomoku_state_is_worth_keeping(state)};
    g_mutex_lock(&self->queue_lock);
    g_queue_push_tail(&self->writes, write);
    g_mutex_unlock(&self->queue_lock);

    g_autoptr(GTask) task = g_task_new(self, NULL, on_flushed, NULL);
    g_task_run_in_thread(task, flush_in_thread);
}

static void on_changed(GomokuSession *session, GomokuStore *self)
{
    self->unsaved_seconds = 0;
    queue_write(self, gomoku_session_get_state(session), false);
}

static void on_ticked(GomokuSession *session, GomokuStore *self)
{
    if (++self->unsaved_seconds >= SECONDS_BETWEEN_SAVES)
        on_changed(session, self);
}

static void on_replacing(GomokuSession *session, GomokuStore *self)
{
    const GomokuState *state = gomoku_session_get_state(session);
    if (gomoku_state_is_worth_keeping(state))
        queue_write(self, state, true);
}

void gomoku_store_follow(GomokuStore *self, GomokuSession *session)
{
    g_signal_connect_object(session, "changed", G_CALLBACK(on_changed), self, 0);
    g_signal_connect_object(session, "ticked", G_CALLBACK(on_ticked), self, 0);
    g_signal_connect_object(session, "replacing", G_CALLBACK(on_replacing), self, 0);
}

GomokuState *gomoku_store_load(GomokuStore *self, char **kept_path, GError **error)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->disk_lock);
    g_autofree char *path = take_slot(self, NULL)
                                ? g_strdup(self->path)
                                : gomoku_save_files_dup_current_path(self->folder, 1);
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return NULL;

    g_autoptr(GError) cause = NULL;
    GomokuState *state = gomoku_save_files_read(path, &cause);
    if (state != NULL) {
        g_free(self->loaded_text);
        g_free(self->last_text);
        self->loaded_text = gomoku_save_write(state);
        self->last_text = g_strdup(self->loaded_text);
        return state;
    }

    *kept_path = set_aside(self, path, cause, NULL);
    if (*kept_path == NULL)
        *kept_path = g_steal_pointer(&path);
    g_propagate_error(error, g_steal_pointer(&cause));
    return NULL;
}

GomokuState *gomoku_store_adopt(GomokuStore *self, const char *path, GError **error)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->disk_lock);
    if (!claim_file(self, error) ||
        !gomoku_save_files_move(path, self->path, G_FILE_COPY_OVERWRITE, error))
        return NULL;

    /* Read only now, when no other instance can change it. */
    GomokuState *state = gomoku_save_files_read(self->path, error);
    self->owns_file = state != NULL;
    return state;
}

void gomoku_store_archive_orphans(GomokuStore *self)
{
    g_autoptr(GArray) slots = gomoku_save_files_list_extra_slots(self->folder);
    for (guint i = 0; i < slots->len; i++) {
        const int slot = g_array_index(slots, int, i);
        g_autoptr(GomokuLock) lock = gomoku_lock_slot(self->folder, slot, NULL);
        g_autofree char *path = gomoku_save_files_dup_current_path(self->folder, slot);
        if (lock != NULL)
            clear_slot(self, path, NULL, NULL); /* on failure it stays, for the next time */
    }
}

bool gomoku_store_is_alone(GomokuStore *self)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->disk_lock);
    return !take_slot(self, NULL) || !gomoku_lock_has_others(self->slot);
}

char *gomoku_store_dup_unsaved(GomokuStore *self)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) disk = g_mutex_locker_new(&self->disk_lock);
    G_GNUC_UNUSED g_autoptr(GMutexLocker) queue = g_mutex_locker_new(&self->queue_lock);
    GString *text = g_string_new(NULL);
    for (const GList *link = self->writes.head; link != NULL; link = link->next) {
        const Write *write = link->data;
        if (write->is_worth_keeping && (write->archive || link->next == NULL))
            g_string_append(text, write->text);
    }
    return g_string_free(text, text->len == 0);
}

void gomoku_store_forget_unsaved(GomokuStore *self)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) disk = g_mutex_locker_new(&self->disk_lock);
    G_GNUC_UNUSED g_autoptr(GMutexLocker) queue = g_mutex_locker_new(&self->queue_lock);
    g_queue_clear_full(&self->writes, write_free);
}

static void gomoku_store_finalize(GObject *object)
{
    GomokuStore *self = GOMOKU_STORE(object);
    g_queue_clear_full(&self->writes, write_free);
    g_mutex_clear(&self->queue_lock);
    g_mutex_clear(&self->disk_lock);
    g_free(self->last_text);
    g_clear_pointer(&self->slot, gomoku_lock_free);
    g_free(self->path);
    g_free(self->loaded_text);
    g_free(self->folder);
    G_OBJECT_CLASS(gomoku_store_parent_class)->finalize(object);
}

static void gomoku_store_class_init(GomokuStoreClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = gomoku_store_finalize;
    failed_signal = g_signal_new("failed", GOMOKU_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void gomoku_store_init(GomokuStore *self)
{
    g_mutex_init(&self->queue_lock);
    g_mutex_init(&self->disk_lock);
}

GomokuStore *gomoku_store_new(const char *folder)
{
    GomokuStore *self = g_object_new(GOMOKU_TYPE_STORE, NULL);
    self->folder = g_strdup(folder);
    return self;
}
