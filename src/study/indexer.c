#include "study/indexer.h"

#include "play/save.h"
#include "storage/save-files.h"

#include <stdatomic.h>

enum { REPORT_MS = 100 };

/* Reading stored games takes far longer than indexing them. */
static const double READING_SHARE = 0.9;

/* Shared with the thread, which has all but `progress` to itself until it ends. */
typedef struct {
    char *folder; /* NULL if the records were given */
    GPtrArray *records;
    GPtrArray *owners;
    GPtrArray *paths;
    GomokuPositionIndex *index;
    _Atomic double progress;
} Job;

struct _GomokuIndexer {
    GObject parent_instance;

    Job *job;
    GCancellable *cancellable;
    guint timer; /* 0 once the job is done */
};

G_DEFINE_FINAL_TYPE(GomokuIndexer, gomoku_indexer, G_TYPE_OBJECT)

enum { PROGRESSED, FINISHED, N_SIGNALS };
static guint signals[N_SIGNALS];

static void clear_job(gpointer data)
{
    Job *job = data;
    g_free(job->folder);
    g_ptr_array_unref(job->records);
    g_clear_pointer(&job->owners, g_ptr_array_unref);
    g_ptr_array_unref(job->paths);
    g_clear_pointer(&job->index, gomoku_position_index_free);
}

static void release_job(gpointer job)
{
    g_atomic_rc_box_release_full(job, clear_job);
}

static void read_stored_games(Job *job, GCancellable *cancellable)
{
    g_autoptr(GPtrArray) paths = gomoku_save_files_list_games(job->folder, ".sgf", NULL);
    g_ptr_array_add(paths, gomoku_save_files_dup_current_path(job->folder, 1));
    for (guint i = paths->len; i-- > 0 && !g_cancellable_is_cancelled(cancellable);) {
        g_autofree GomokuState *state = gomoku_save_files_read(paths->pdata[i], NULL);
        if (state != NULL && gomoku_state_is_worth_keeping(state)) {
            g_ptr_array_add(job->records, gomoku_save_to_record(state));
            g_ptr_array_add(job->paths, g_strdup(paths->pdata[i]));
        }
        job->progress = READING_SHARE * (paths->len - i) / paths->len;
    }
}

static void on_index_progress(double fraction, gpointer data)
{
    Job *job = data;
    const double start = job->folder != NULL ? READING_SHARE : 0;
    job->progress = start + (1 - start) * fraction;
}

static void run_job(GTask *task, G_GNUC_UNUSED gpointer source, gpointer data,
                    GCancellable *cancellable)
{
    Job *job = data;
    if (job->folder != NULL)
        read_stored_games(job, cancellable);
    job->index = gomoku_position_index_new(job->records, cancellable, on_index_progress, job);
    job->progress = 1;
    g_task_return_boolean(task, TRUE);
}

static void on_job_done(G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer user_data)
{
    if (!g_task_propagate_boolean(G_TASK(result), NULL))
        return; /* cancelled, so the indexer is gone */
    GomokuIndexer *self = user_data;
    g_clear_handle_id(&self->timer, g_source_remove);
    g_signal_emit(self, signals[FINISHED], 0);
}

static gboolean on_timer(gpointer self)
{
    g_signal_emit(self, signals[PROGRESSED], 0);
    return G_SOURCE_CONTINUE;
}

/* Takes `records`. */
static GomokuIndexer *start(GPtrArray *records, GPtrArray *owners, const char *folder)
{
    GomokuIndexer *self = g_object_new(GOMOKU_TYPE_INDEXER, NULL);
    self->job = g_atomic_rc_box_new0(Job);
    self->job->folder = g_strdup(folder);
    self->job->records = records;
    self->job->owners = owners != NULL ? g_ptr_array_ref(owners) : NULL;
    self->job->paths = g_ptr_array_new_with_free_func(g_free);
    self->cancellable = g_cancellable_new();
    self->timer = g_timeout_add(REPORT_MS, on_timer, self);

    g_autoptr(GTask) task = g_task_new(NULL, self->cancellable, on_job_done, self);
    g_task_set_task_data(task, g_atomic_rc_box_acquire(self->job), release_job);
    g_task_run_in_thread(task, run_job);
    return self;
}

GomokuIndexer *gomoku_indexer_new(GPtrArray *records, GPtrArray *owners)
{
    return start(g_ptr_array_ref(records), owners, NULL);
}

GomokuIndexer *gomoku_indexer_new_for_stored_games(const char *folder)
{
    return start(g_ptr_array_new_with_free_func((GDestroyNotify)gomoku_record_free), NULL, folder);
}

double gomoku_indexer_get_progress(GomokuIndexer *self)
{
    return self->job->progress;
}

const GomokuPositionIndex *gomoku_indexer_get_index(GomokuIndexer *self)
{
    return self->timer == 0 ? self->job->index : NULL;
}

const char *gomoku_indexer_get_path(GomokuIndexer *self, guint record)
{
    const GPtrArray *paths = self->job->paths;
    return self->timer == 0 && record < paths->len ? paths->pdata[record] : NULL;
}

static void gomoku_indexer_finalize(GObject *object)
{
    GomokuIndexer *self = GOMOKU_INDEXER(object);
    g_cancellable_cancel(self->cancellable);
    g_object_unref(self->cancellable);
    g_clear_handle_id(&self->timer, g_source_remove);
    release_job(self->job);
    G_OBJECT_CLASS(gomoku_indexer_parent_class)->finalize(object);
}

static void gomoku_indexer_class_init(GomokuIndexerClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = gomoku_indexer_finalize;
    signals[PROGRESSED] = g_signal_new("progressed", GOMOKU_TYPE_INDEXER, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 0);
    signals[FINISHED] = g_signal_new("finished", GOMOKU_TYPE_INDEXER, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 0);
}

static void gomoku_indexer_init(G_GNUC_UNUSED GomokuIndexer *self)
{
}
