#include "storage/resume.h"

#include "storage/save-files.h"

#include <glib/gi18n-lib.h>

typedef struct {
    GomokuStore *store;
    char *path;
    GomokuState *state;
    bool board_is_cleared;
} Resume;

static void resume_free(gpointer data)
{
    Resume *resume = data;
    g_object_unref(resume->store);
    g_free(resume->path);
    g_free(resume->state);
    g_free(resume);
}

/* Runs twice: to check that both games are safe before anything is touched, and to finish archiving
 * the current one after the board is cleared. */
static void flush_and_read(GTask *step, G_GNUC_UNUSED gpointer source, gpointer task_data,
                           G_GNUC_UNUSED GCancellable *cancellable)
{
    Resume *resume = task_data;
    GError *error = NULL;
    if (gomoku_store_flush(resume->store, &error) && resume->state == NULL)
        resume->state = gomoku_save_files_read(resume->path, &error);
    if (error != NULL)
        g_task_return_error(step, error);
    else
        g_task_return_boolean(step, TRUE);
}

static bool adopt_game(GomokuSession *session, const Resume *resume, GError **error)
{
    const GomokuState *now = gomoku_session_get_state(session);
    if (gomoku_state_is_worth_keeping(now) || gomoku_setup_has_computer(&now->setup)) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_BUSY, _("Another game has begun"));
        return false;
    }
    g_autofree GomokuState *state = gomoku_store_adopt(resume->store, resume->path, error);
    if (state != NULL)
        gomoku_session_restore(session, state);
    return state != NULL;
}

static void start_step(GTask *task);

static void on_step(GObject *source, GAsyncResult *result, gpointer user_data)
{
    g_autoptr(GTask) task = user_data;
    Resume *resume = g_task_get_task_data(task);
    GomokuSession *session = GOMOKU_SESSION(source);
    GError *error = NULL;
    const bool went_well = g_task_propagate_boolean(G_TASK(result), &error);
    if (went_well && !resume->board_is_cleared) {
        /* No computer moves on this board, so it stays empty and is never archived. */
        const GomokuSetup empty = {.rules = resume->state->setup.rules, .allow_undo = true};
        gomoku_session_start(session, &empty);
        resume->board_is_cleared = true;
        start_step(task);
    } else if (went_well && adopt_game(session, resume, &error)) {
        g_task_return_boolean(task, TRUE);
    } else {
        g_task_return_error(task, error);
    }
}

static void start_step(GTask *task)
{
    g_autoptr(GTask) step =
        g_task_new(g_task_get_source_object(task), NULL, on_step, g_object_ref(task));
    g_task_set_task_data(step, g_task_get_task_data(task), NULL);
    g_task_run_in_thread(step, flush_and_read);
}

void gomoku_resume_async(GomokuSession *session, GomokuStore *store, const char *path,
                         GAsyncReadyCallback callback, gpointer user_data)
{
    Resume *resume = g_new(Resume, 1);
    *resume = (Resume){.store = g_object_ref(store), .path = g_strdup(path)};
    g_autoptr(GTask) task = g_task_new(session, NULL, callback, user_data);
    g_task_set_task_data(task, resume, resume_free);
    start_step(task);
}

bool gomoku_resume_finish(GAsyncResult *result, GError **error)
{
    return g_task_propagate_boolean(G_TASK(result), error);
}
