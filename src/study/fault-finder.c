#include "study/fault-finder.h"

#include "storage/history.h"
#include "storage/save-files.h"

enum { N_GAMES = 10 };

struct _GomokuFaultFinder {
    GObject parent_instance;

    GomokuHistory *history;
    GomokuSession *session;
    GomokuEngineQueue *queue;
    GCancellable *cancellable;
    GPtrArray *waiting; /* GomokuSummaries, the newest first; NULL until they are known */
    GPtrArray *results; /* an array of faults for each game that is done */
    GomokuWeakness weakness;
};

G_DEFINE_FINAL_TYPE(GomokuFaultFinder, gomoku_fault_finder, G_TYPE_OBJECT)

static guint found_signal;

typedef struct {
    char *path; /* of a stored game, or else... */
    GomokuState *state;
    GArray *faults; /* NULL if the file has gone */
} Job;

static void free_job(gpointer data)
{
    Job *job = data;
    g_free(job->path);
    g_free(job->state);
    g_clear_pointer(&job->faults, g_array_unref);
    g_free(job);
}

static void run_job(GomokuEngine *engine, const GomokuLimits *limits, gpointer data)
{
    Job *job = data;
    if (job->state == NULL)
        job->state = gomoku_save_files_read(job->path, NULL);
    if (job->state == NULL)
        return;
    job->faults = gomoku_faults_find(engine, limits, &job->state->game,
                                     gomoku_setup_get_color(&job->state->setup, 0),
                                     gomoku_state_count_given_moves(job->state));
}

static void go_on(GomokuFaultFinder *self);

static void on_job_done(G_GNUC_UNUSED GObject *queue, GAsyncResult *result, gpointer user_data)
{
    Job *job = gomoku_engine_queue_run_finish(result);
    if (job == NULL)
        return; /* cancelled, so the finder is gone */
    GomokuFaultFinder *self = user_data;
    if (job->faults != NULL)
        g_ptr_array_add(self->results, g_steal_pointer(&job->faults));
    go_on(self);
}

static void go_on(GomokuFaultFinder *self)
{
    if (self->waiting->len == 0) {
        self->weakness = gomoku_weakness_find(self->results);
        if (self->weakness.n_faulty_games > 0)
            g_signal_emit(self, found_signal, 0);
        return;
    }
    g_autoptr(GomokuSummary) game = g_ptr_array_steal_index(self->waiting, 0);
    Job *job = g_new0(Job, 1);
    job->path = g_strdup(game->path);
    /* The game on the playing screen is the newest, so it goes first, before it can change. */
    if (game->path == NULL)
        job->state = g_memdup2(gomoku_session_get_state(self->session), sizeof(GomokuState));
    gomoku_engine_queue_run_async(self->queue, run_job, job, free_job, self->cancellable,
                                  on_job_done, self);
}

static void on_history_changed(GomokuFaultFinder *self)
{
    if (self->waiting != NULL)
        return;
    GListModel *list = G_LIST_MODEL(self->history);
    g_autoptr(GPtrArray) games = g_ptr_array_new_with_free_func(g_object_unref);
    for (guint i = 0; i < g_list_model_get_n_items(list) && games->len < N_GAMES; i++) {
        g_autoptr(GomokuSummary) game = g_list_model_get_item(list, i);
        if (game->result != GOMOKU_RESULT_NONE && gomoku_setup_has_computer(&game->setup))
            g_ptr_array_add(games, g_steal_pointer(&game));
    }
    if (games->len < N_GAMES && gomoku_history_is_loading(self->history))
        return;
    gomoku_history_close(self->history);
    self->waiting = g_steal_pointer(&games);
    go_on(self);
}

const GomokuWeakness *gomoku_fault_finder_get_weakness(GomokuFaultFinder *self)
{
    return &self->weakness;
}

static void gomoku_fault_finder_finalize(GObject *object)
{
    GomokuFaultFinder *self = GOMOKU_FAULT_FINDER(object);
    g_cancellable_cancel(self->cancellable);
    g_object_unref(self->cancellable);
    gomoku_history_close(self->history);
    g_object_unref(self->history);
    g_object_unref(self->session);
    g_object_unref(self->queue);
    g_clear_pointer(&self->waiting, g_ptr_array_unref);
    g_ptr_array_unref(self->results);
    gomoku_weakness_clear(&self->weakness);
    G_OBJECT_CLASS(gomoku_fault_finder_parent_class)->finalize(object);
}

static void gomoku_fault_finder_class_init(GomokuFaultFinderClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = gomoku_fault_finder_finalize;
    found_signal = g_signal_new("found", GOMOKU_TYPE_FAULT_FINDER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void gomoku_fault_finder_init(GomokuFaultFinder *self)
{
    self->cancellable = g_cancellable_new();
    self->results = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
}

GomokuFaultFinder *gomoku_fault_finder_new(const char *folder, GomokuSession *session,
                                           GomokuStore *store, GomokuEngineQueue *queue)
{
    GomokuFaultFinder *self = g_object_new(GOMOKU_TYPE_FAULT_FINDER, NULL);
    self->history = gomoku_history_new(folder, session, store);
    self->session = g_object_ref(session);
    self->queue = g_object_ref(queue);
    g_signal_connect_object(self->history, "changed", G_CALLBACK(on_history_changed), self,
                            G_CONNECT_SWAPPED);
    return self;
}
