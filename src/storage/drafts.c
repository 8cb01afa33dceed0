#include "storage/drafts.h"

#include "storage/write-file.h"

#include <glib/gstdio.h>

enum { DELAY_MS = 500 };

struct _GomokuDraft {
    GObject parent_instance;

    GObject *source;
    GomokuDraftFunc dup_text;
    char *path;
    guint timer;
    int is_wanted; /* atomic */
    GMutex disk_lock;
};

G_DEFINE_FINAL_TYPE(GomokuDraft, gomoku_draft, G_TYPE_OBJECT)

static char *dup_drafts_folder(const char *folder)
{
    return g_build_filename(folder, "unsaved", NULL);
}

GStrv gomoku_draft_list(const char *folder)
{
    g_autofree char *drafts = dup_drafts_folder(folder);
    g_autoptr(GDir) dir = g_dir_open(drafts, 0, NULL);
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    for (const char *name = NULL; dir != NULL && (name = g_dir_read_name(dir)) != NULL;) {
        g_autofree char *path = g_build_filename(drafts, name, NULL);
        if (g_str_has_suffix(name, ".sgf"))
            g_strv_builder_add(paths, path);
    }
    return g_strv_builder_end(paths);
}

/* Always acts on the newest state, so the order of the calls does not matter. A failure is
 * ignored: the edits are still on screen, and leaving them still asks. */
static void update_file(GomokuDraft *self)
{
    g_mutex_lock(&self->disk_lock);
    if (g_atomic_int_get(&self->is_wanted)) {
        g_autofree char *text = self->dup_text(self->source);
        g_autofree char *folder = g_path_get_dirname(self->path);
        if (gomoku_make_private_folder(folder, NULL))
            gomoku_write_file(self->path, text, -1, NULL);
    } else {
        g_remove(self->path);
    }
    g_mutex_unlock(&self->disk_lock);
}

static void update_in_thread(GTask *task, gpointer source, G_GNUC_UNUSED gpointer task_data,
                             G_GNUC_UNUSED GCancellable *cancellable)
{
    update_file(source);
    g_task_return_boolean(task, TRUE);
}

static void on_timer(gpointer user_data)
{
    GomokuDraft *self = user_data;
    self->timer = 0;
    g_autoptr(GTask) task = g_task_new(self, NULL, NULL, NULL);
    g_task_run_in_thread(task, update_in_thread);
}

void gomoku_draft_update(GomokuDraft *self, bool is_wanted)
{
    g_atomic_int_set(&self->is_wanted, is_wanted);
    if (self->timer == 0)
        self->timer = g_timeout_add_once(DELAY_MS, on_timer, self);
}

void gomoku_draft_flush(GomokuDraft *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    update_file(self);
}

static void gomoku_draft_finalize(GObject *object)
{
    GomokuDraft *self = GOMOKU_DRAFT(object);
    g_clear_object(&self->source);
    g_mutex_clear(&self->disk_lock);
    g_free(self->path);
    G_OBJECT_CLASS(gomoku_draft_parent_class)->finalize(object);
}

static void gomoku_draft_class_init(GomokuDraftClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = gomoku_draft_finalize;
}

static void gomoku_draft_init(GomokuDraft *self)
{
    g_mutex_init(&self->disk_lock);
}

GomokuDraft *gomoku_draft_new(const char *folder, const char *path, GomokuDraftFunc dup_text,
                              gpointer source)
{
    GomokuDraft *self = g_object_new(GOMOKU_TYPE_DRAFT, NULL);
    g_autofree char *drafts = dup_drafts_folder(folder);
    g_autofree char *id = g_uuid_string_random();
    self->source = g_object_ref(source);
    self->dup_text = dup_text;
    self->path = path != NULL ? g_strdup(path) : g_strdup_printf("%s/%s.sgf", drafts, id);
    self->is_wanted = path != NULL;
    return self;
}
