#include "storage/resume.h"

#include "storage/summary.h"

#include <glib/gi18n-lib.h>

typedef struct {
    GomokuStore *store;
    char *path;
    GomokuState *state;
    bool board_is_cleared;
} Resumption;

static void resumption_free(gpointer data)
{
    Resumption *resumption = data;
    g_object_unref(resumption->store);
    g_free(resumption->path);
    g_free(resumption->state);
    g_free(resumption);
}

/* The first time, this shows that both games are safe before anything is touched. */
static void flush_and_read(GTask *step, G_GNUC_UNUSED gpointer source, gpointer task_data,
                           G_GNUC_UNUSED GCancellable *cancellable)
{
    Resumption *resumption = task_data;
    GError *error = NULL;
    if (gomoku_store_flush(resumption->store, &error) && resumption->state == NULL)
        resumption->state = gomoku_stored_game_read(resumption->path, &error);
    if (error != NULL)
        g_task_return_error(step, error);
    else
        g_task_return_boolean(step, TRUE);
}

static bool take_up(GomokuSession *session, const Resumption *resumption, GError **error)
{
    const GomokuState *now = gomoku_session_get_state(session);
    if (gomoku_state_is_worth_keeping(now) || gomoku_setup_has_computer(&now->setup)) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_BUSY, _("Another game has begun"));
        return false;
    }
    g_autofree GomokuState *state = gomoku_store_adopt(resumption->store, resumption->path, error);
    if (state != NULL)
        gomoku_session_restore(session, state);
    return state != NULL;
}

static void start_step(GTask *task);

static void on_step(GObject *source, GAsyncResult *result, gpointer user_data)
{
    g_autoptr(GTask) task = user_data;
    Resumption *resumption = g_task_get_task_data(task);
    GomokuSession *session = GOMOKU_SESSION(source);
    GError *error = NULL;
    const bool went_well = g_task_propagate_boolean(G_TASK(result), &error);
    if (went_well && !resumption->board_is_cleared) {
        /* Between friends nothing moves by itself, so this board is never worth keeping. */
        const GomokuSetup empty = {.rules = resumption->state->setup.rules, .allow_undo = true};
        gomoku_session_start(session, &empty);
        resumption->board_is_cleared = true;
        start_step(task);
    } else if (went_well && take_up(session, resumption, &error)) {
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
    Resumption *resumption = g_new(Resumption, 1);
    *resumption = (Resumption){.store = g_object_ref(store), .path = g_strdup(path)};
    g_autoptr(GTask) task = g_task_new(session, NULL, callback, user_data);
    g_task_set_task_data(task, resumption, resumption_free);
    start_step(task);
}

bool gomoku_resume_finish(GAsyncResult *result, GError **error)
{
    return g_task_propagate_boolean(G_TASK(result), error);
}
