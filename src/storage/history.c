#include "storage/history.h"

#include "play/match.h"
#include "record/file.h"
#include "storage/save-files.h"

#include <glib/gstdio.h>

enum { FIRST_BATCH = 16, BATCH = 500 };

/* What the worker reads from. One batch runs at a time, and the history waits for it. */
typedef struct {
    char *folder;
    GomokuStore *store;
    GPtrArray *paths; /* not yet read, the newest last */
    char *problem;
} Scan;

struct _GomokuHistory {
    GObject parent_instance;

    GomokuSession *session;
    GomokuSummary *current; /* NULL while nobody has moved */
    GPtrArray *games;
    GPtrArray *deleted;
    Scan scan;
    bool is_loading;
    bool is_closed;
};

static void list_model_init(GListModelInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE(GomokuHistory, gomoku_history, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

static guint changed_signal;

static GType get_item_type(G_GNUC_UNUSED GListModel *model)
{
    return GOMOKU_TYPE_SUMMARY;
}

static guint get_n_items(GListModel *model)
{
    const GomokuHistory *self = GOMOKU_HISTORY(model);
    return (self->current != NULL) + self->games->len;
}

static gpointer get_item(GListModel *model, guint position)
{
    const GomokuHistory *self = GOMOKU_HISTORY(model);
    if (self->current != NULL && position-- == 0)
        return g_object_ref(self->current);
    return position < self->games->len ? g_object_ref(self->games->pdata[position]) : NULL;
}

static void list_model_init(GListModelInterface *interface)
{
    interface->get_item_type = get_item_type;
    interface->get_n_items = get_n_items;
    interface->get_item = get_item;
}

static void emit_items_changed(GomokuHistory *self, guint index, guint n_removed, guint n_added)
{
    g_list_model_items_changed(G_LIST_MODEL(self), index + (self->current != NULL), n_removed,
                               n_added);
}

/* Games started in one second are named NAME.sgf, NAME-2.sgf and so on. */
static bool is_newer(const GomokuSummary *a, const GomokuSummary *b)
{
    if (a->started != b->started)
        return a->started > b->started;
    const size_t a_length = strlen(a->path);
    const size_t b_length = strlen(b->path);
    return a_length != b_length ? a_length > b_length : strcmp(a->path, b->path) > 0;
}

/* Games arrive nearly in order, so most just join the end, with one signal for all. */
static void add_games(GomokuHistory *self, GomokuSummary **games, guint n_games)
{
    guint n_emitted = self->games->len;
    for (guint i = 0; i < n_games; i++) {
        guint index = self->games->len;
        while (index > 0 && is_newer(games[i], self->games->pdata[index - 1]))
            index--;
        const bool is_among_emitted = index < n_emitted;
        if (is_among_emitted)
            emit_items_changed(self, n_emitted, 0, self->games->len - n_emitted);
        g_ptr_array_insert(self->games, (int)index, g_object_ref(games[i]));
        if (is_among_emitted) {
            emit_items_changed(self, index, 0, 1);
            n_emitted = self->games->len;
        }
    }
    emit_items_changed(self, n_emitted, 0, self->games->len - n_emitted);
    g_signal_emit(self, changed_signal, 0);
}

static void list_paths(Scan *scan)
{
    gomoku_store_flush(scan->store, NULL); /* a game just replaced may still be on its way */
    gomoku_store_archive_orphans(scan->store);
    g_autoptr(GPtrArray) left_by_crash =
        gomoku_save_files_list_games(scan->folder, ".sgf" GOMOKU_DELETED_SUFFIX, NULL);
    for (guint i = 0; i < left_by_crash->len && gomoku_store_is_alone(scan->store); i++)
        g_remove(left_by_crash->pdata[i]);

    g_autoptr(GError) error = NULL;
    scan->paths = gomoku_save_files_list_games(scan->folder, ".sgf", &error);
    if (error != NULL && !g_error_matches(error, G_FILE_ERROR, G_FILE_ERROR_NOENT))
        scan->problem = g_strdup(error->message);
}

static void read_batch(GTask *task, G_GNUC_UNUSED gpointer source, gpointer task_data,
                       G_GNUC_UNUSED GCancellable *cancellable)
{
    Scan *scan = task_data;
    const guint n_wanted = scan->paths == NULL ? FIRST_BATCH : BATCH;
    if (scan->paths == NULL)
        list_paths(scan);

    GPtrArray *batch = g_ptr_array_new_with_free_func(g_object_unref);
    while (batch->len < n_wanted && scan->paths->len > 0) {
        g_autofree char *path = g_ptr_array_steal_index(scan->paths, scan->paths->len - 1);
        g_ptr_array_add(batch, gomoku_summary_read(path));
    }
    g_task_return_pointer(task, batch, (GDestroyNotify)g_ptr_array_unref);
}

static void start_batch(GomokuHistory *self);

static void on_batch(GObject *source, GAsyncResult *result, G_GNUC_UNUSED gpointer user_data)
{
    GomokuHistory *self = GOMOKU_HISTORY(source);
    g_autoptr(GPtrArray) batch = g_task_propagate_pointer(G_TASK(result), NULL);
    self->is_loading = !self->is_closed && self->scan.paths->len > 0;
    if (self->is_loading)
        start_batch(self);
    add_games(self, (GomokuSummary **)batch->pdata, batch->len);
}

static void start_batch(GomokuHistory *self)
{
    g_autoptr(GTask) task = g_task_new(self, NULL, on_batch, NULL);
    g_task_set_priority(task, G_PRIORITY_DEFAULT_IDLE); /* after the frame for the last batch */
    g_task_set_task_data(task, &self->scan, NULL);
    g_task_run_in_thread(task, read_batch);
}

static void on_session_changed(GomokuHistory *self)
{
    const GomokuState *state = gomoku_session_get_state(self->session);
    g_autoptr(GomokuSummary) old = self->current;
    self->current = gomoku_state_is_worth_keeping(state) ? gomoku_summary_new(state) : NULL;
    if (self->current != NULL && gomoku_session_is_paused(self->session))
        gomoku_board_init(&self->current->board, &state->setup.rules); /* hidden in a pause */
    g_list_model_items_changed(G_LIST_MODEL(self), 0, old != NULL, self->current != NULL);
    g_signal_emit(self, changed_signal, 0);
}

bool gomoku_history_is_loading(GomokuHistory *self)
{
    return self->is_loading;
}

const char *gomoku_history_get_problem(GomokuHistory *self)
{
    return self->is_loading ? NULL : self->scan.problem;
}

static char *fold_name(const GomokuSetup *setup, int seat)
{
    return g_utf8_casefold(setup->seats[seat].name.text, -1);
}

/* `places` has each pair's place in `pairs`, counted from 1, by "NAME\nNAME". */
static void count_friends_game(GArray *pairs, GHashTable *places, const GomokuSummary *game)
{
    if (game->result == GOMOKU_RESULT_NONE || gomoku_setup_has_computer(&game->setup))
        return;
    g_autofree char *first = fold_name(&game->setup, 0);
    g_autofree char *second = fold_name(&game->setup, 1);
    g_autofree char *key = g_strjoin("\n", first, second, NULL);
    g_autofree char *swapped_key = g_strjoin("\n", second, first, NULL);
    const bool is_swapped =
        !g_hash_table_contains(places, key) && g_hash_table_contains(places, swapped_key);
    guint place = GPOINTER_TO_UINT(g_hash_table_lookup(places, is_swapped ? swapped_key : key));
    if (place == 0) {
        g_array_append_vals(pairs, &(GomokuHeadToHead){.setup = game->setup}, 1);
        place = pairs->len;
        g_hash_table_insert(places, g_steal_pointer(&key), GUINT_TO_POINTER(place));
    }
    const int winner = gomoku_outcome_get_winner(gomoku_summary_get_result(game));
    gomoku_score_add(&g_array_index(pairs, GomokuHeadToHead, place - 1).score,
                     winner == GOMOKU_NO_SEAT ? winner : winner ^ is_swapped);
}

GArray *gomoku_history_count_head_to_head(GomokuHistory *self)
{
    GArray *pairs = g_array_new(FALSE, FALSE, sizeof(GomokuHeadToHead));
    g_autoptr(GHashTable) places = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    if (self->current != NULL)
        count_friends_game(pairs, places, self->current);
    for (guint i = 0; i < self->games->len; i++)
        count_friends_game(pairs, places, self->games->pdata[i]);
    return pairs;
}

static bool is_same_seat(const GomokuSeat *a, const GomokuSeat *b)
{
    return a->kind == b->kind && a->rung == b->rung && g_str_equal(a->name.text, b->name.text);
}

/* Whether the first `n_games` results of `other`'s match are all those of `game`'s, with the same
 * rules and players. */
static bool has_same_results(const GomokuSummary *game, const GomokuSummary *other, int n_games)
{
    const GomokuSetup *a = &game->setup;
    const GomokuSetup *b = &other->setup;
    return n_games == game->finished.n_games && a->n_games == b->n_games &&
           gomoku_rules_equal(&a->rules, &b->rules) && is_same_seat(&a->seats[0], &b->seats[0]) &&
           is_same_seat(&a->seats[1], &b->seats[1]) &&
           memcmp(game->finished.games, other->finished.games, n_games * sizeof(GomokuOutcome)) ==
               0;
}

/* A match has no identifier, so a next game is recognised by the earlier results that it lists.
 * If several matches have the same results, it continues the latest that is still waiting. */
static bool has_next_game(const GomokuHistory *self, const GomokuSummary *game)
{
    guint index = 0;
    g_ptr_array_find(self->games, game, &index);
    int n_waiting = 1;
    for (int i = (int)index - 1; i >= -1 && n_waiting > 0; i--) {
        const GomokuSummary *later = i >= 0 ? self->games->pdata[i] : self->current;
        if (later != NULL && has_same_results(game, later, later->n_earlier_games))
            n_waiting--;
        else if (later != NULL && has_same_results(game, later, later->finished.n_games))
            n_waiting++;
    }
    return n_waiting == 0;
}

bool gomoku_history_can_resume(GomokuHistory *self, const GomokuSummary *game)
{
    if (game->problem != NULL || game->result == GOMOKU_RESULT_NONE)
        return game->problem == NULL;
    return !gomoku_match_is_over(&game->finished, &game->setup) &&
           (game->path == NULL || !has_next_game(self, game));
}

static char *dup_deleted_path(const GomokuSummary *game)
{
    return g_strconcat(game->path, GOMOKU_DELETED_SUFFIX, NULL);
}

bool gomoku_history_delete(GomokuHistory *self, GomokuSummary *game, GError **error)
{
    guint index = 0;
    if (!g_ptr_array_find(self->games, game, &index))
        g_return_val_if_reached(false);
    g_autofree char *hidden = dup_deleted_path(game);
    if (g_rename(game->path, hidden) != 0 && errno != ENOENT)
        return gomoku_file_fail(error);
    g_ptr_array_add(self->deleted, g_ptr_array_steal_index(self->games, index));
    emit_items_changed(self, index, 1, 0);
    g_signal_emit(self, changed_signal, 0);
    return true;
}

bool gomoku_history_can_undelete(GomokuHistory *self)
{
    return self->deleted->len > 0;
}

bool gomoku_history_undelete(GomokuHistory *self, GError **error)
{
    g_return_val_if_fail(gomoku_history_can_undelete(self), false);
    g_autoptr(GomokuSummary) game = g_ptr_array_steal_index(self->deleted, self->deleted->len - 1);
    g_autofree char *hidden = dup_deleted_path(game);
    const bool is_back = gomoku_save_files_move(hidden, game->path, G_FILE_COPY_NONE, error);
    add_games(self, &game, is_back);
    return is_back;
}

void gomoku_history_close(GomokuHistory *self)
{
    self->is_closed = true;
    for (guint i = 0; i < self->deleted->len; i++) {
        g_autofree char *hidden = dup_deleted_path(self->deleted->pdata[i]);
        g_remove(hidden);
    }
    g_ptr_array_set_size(self->deleted, 0);
}

static void gomoku_history_finalize(GObject *object)
{
    GomokuHistory *self = GOMOKU_HISTORY(object);
    g_clear_object(&self->session);
    g_clear_object(&self->current);
    g_ptr_array_unref(self->games);
    g_ptr_array_unref(self->deleted);
    g_clear_object(&self->scan.store);
    g_clear_pointer(&self->scan.paths, g_ptr_array_unref);
    g_free(self->scan.folder);
    g_free(self->scan.problem);
    G_OBJECT_CLASS(gomoku_history_parent_class)->finalize(object);
}

static void gomoku_history_class_init(GomokuHistoryClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = gomoku_history_finalize;
    changed_signal = g_signal_new("changed", GOMOKU_TYPE_HISTORY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void gomoku_history_init(GomokuHistory *self)
{
    self->games = g_ptr_array_new_with_free_func(g_object_unref);
    self->deleted = g_ptr_array_new_with_free_func(g_object_unref);
}

GomokuHistory *gomoku_history_new(const char *folder, GomokuSession *session, GomokuStore *store)
{
    GomokuHistory *self = g_object_new(GOMOKU_TYPE_HISTORY, NULL);
    self->session = g_object_ref(session);
    self->scan = (Scan){.folder = g_strdup(folder), .store = g_object_ref(store)};
    self->is_loading = true;
    g_signal_connect_object(session, "changed", G_CALLBACK(on_session_changed), self,
                            G_CONNECT_SWAPPED);
    on_session_changed(self);
    start_batch(self);
    return self;
}
