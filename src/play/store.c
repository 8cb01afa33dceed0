#include "play/store.h"

#include "play/save.h"
#include "play/shelf.h"
#include "record/file.h"

/* The most that a crash gives back to a running clock. */
enum { SECONDS_BETWEEN_SAVES = 3 };

typedef struct {
    char *text;
    gint64 started;
    bool archive;
} Write;

struct _GomokuStore {
    GObject parent_instance;

    char *folder;
    char *last_text; /* spares the disk a change that is not saved, such as "thinking" */
    bool failing;
    int unsaved_seconds;

    GMutex queue_lock;
    GQueue writes; /* one that fails stays at the head, so nothing overtakes it */

    GMutex disk_lock;
    const char *aside_reason; /* set while an unreadable current.sgf could not be moved away */
};

G_DEFINE_FINAL_TYPE(GomokuStore, gomoku_store, G_TYPE_OBJECT)

static guint failed_signal;

static void write_free(gpointer data)
{
    Write *write = data;
    g_free(write->text);
    g_free(write);
}

static bool carry_out(GomokuStore *self, const Write *write, GError **error)
{
    if (self->aside_reason != NULL) {
        g_autofree char *path =
            gomoku_shelf_set_current_aside(self->folder, self->aside_reason, error);
        if (path == NULL)
            return false;
        self->aside_reason = NULL;
    }
    /* Written and then renamed, a game is in exactly one place wherever a crash falls. */
    return gomoku_shelf_write_current(self->folder, write->text, error) &&
           (!write->archive || gomoku_shelf_archive_current(self->folder, write->started, error));
}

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
    while ((write = take_write(self)) != NULL && carry_out(self, write, error))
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
    *write = (Write){g_steal_pointer(&text), state->started, archive};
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
    if (gomoku_state_has_moves(state))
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
    g_autofree char *path = gomoku_shelf_dup_current_path(self->folder);
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return NULL;

    g_autoptr(GError) cause = NULL;
    g_autoptr(GBytes) bytes = gomoku_file_read(path, &cause);
    GomokuState *state = bytes != NULL ? gomoku_save_read(bytes, &cause) : NULL;
    if (state != NULL)
        return state;

    const char *reason =
        g_error_matches(cause, GOMOKU_SAVE_ERROR, GOMOKU_SAVE_ERROR_NEWER) ? "newer" : "damaged";
    *kept_path = gomoku_shelf_set_current_aside(self->folder, reason, NULL);
    if (*kept_path == NULL) {
        self->aside_reason = reason;
        *kept_path = g_steal_pointer(&path);
    }
    g_propagate_error(error, g_steal_pointer(&cause));
    return NULL;
}

static void gomoku_store_finalize(GObject *object)
{
    GomokuStore *self = GOMOKU_STORE(object);
    g_queue_clear_full(&self->writes, write_free);
    g_mutex_clear(&self->queue_lock);
    g_mutex_clear(&self->disk_lock);
    g_free(self->last_text);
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
