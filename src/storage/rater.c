#include "storage/rater.h"

#include "play/match.h"
#include "storage/save-files.h"

#include <glib/gstdio.h>

typedef struct {
    gint64 modified;
    goffset size;
    bool is_on_ladder;
    GomokuLadderGame game;
} KnownFile;

struct _GomokuRater {
    GObject parent_instance;

    char *folder;
    GomokuSession *session;
    GomokuStore *store;
    GArray *games;           /* the stored GomokuLadderGames, oldest first; NULL until read */
    GomokuStanding standing; /* after those */
    GCancellable *reading;

    GMutex lock;       /* held while reading */
    GHashTable *known; /* a KnownFile for each path */
};

G_DEFINE_FINAL_TYPE(GomokuRater, gomoku_rater, G_TYPE_OBJECT)

static guint changed_signal;

static const KnownFile *read_file(GHashTable *known, const char *path)
{
    GStatBuf status = {0};
    g_stat(path, &status);
    KnownFile *file = g_hash_table_lookup(known, path);
    if (file != NULL && file->modified == status.st_mtime && file->size == status.st_size)
        return file;

    g_autofree GomokuState *state = gomoku_save_files_read(path, NULL);
    file = g_new(KnownFile, 1);
    *file = (KnownFile){.modified = status.st_mtime, .size = status.st_size};
    file->is_on_ladder = state != NULL && gomoku_ladder_game_init(&file->game, state);
    g_hash_table_insert(known, g_strdup(path), file);
    return file;
}

static int compare_starts(gconstpointer a, gconstpointer b)
{
    const GomokuLadderGame *first = a;
    const GomokuLadderGame *second = b;
    return (first->started > second->started) - (first->started < second->started);
}

/* Blocks. What it had read when it was cancelled is not read again. */
static GArray *read_games(GomokuRater *self, GCancellable *cancellable)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
    gomoku_store_flush(self->store, NULL); /* a game just replaced may still be on its way */
    g_autoptr(GPtrArray) paths = gomoku_save_files_list_games(self->folder, ".sgf", NULL);
    GArray *games = g_array_new(FALSE, FALSE, sizeof(GomokuLadderGame));
    for (guint i = 0; i < paths->len && !g_cancellable_is_cancelled(cancellable); i++) {
        const KnownFile *file = read_file(self->known, paths->pdata[i]);
        if (file->is_on_ladder)
            g_array_append_val(games, file->game);
    }
    g_array_sort(games, compare_starts);
    return games;
}

static void take_games(GomokuRater *self, GArray *games)
{
    g_clear_pointer(&self->games, g_array_unref);
    self->games = games;
    self->standing = gomoku_standing_make();
    for (guint i = 0; i < games->len; i++)
        gomoku_standing_add(&self->standing, &g_array_index(games, GomokuLadderGame, i));
}

static void read_in_thread(GTask *task, gpointer source, G_GNUC_UNUSED gpointer task_data,
                           GCancellable *cancellable)
{
    g_task_return_pointer(task, read_games(source, cancellable), (GDestroyNotify)g_array_unref);
}

static void on_read(GObject *source, GAsyncResult *result, G_GNUC_UNUSED gpointer user_data)
{
    GArray *games = g_task_propagate_pointer(G_TASK(result), NULL);
    if (games == NULL)
        return;
    take_games(GOMOKU_RATER(source), games);
    g_signal_emit(source, changed_signal, 0);
}

void gomoku_rater_refresh(GomokuRater *self)
{
    g_cancellable_cancel(self->reading);
    g_clear_object(&self->reading);
    self->reading = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(self, self->reading, on_read, NULL);
    g_task_run_in_thread(task, read_in_thread);
}

bool gomoku_rater_is_ready(GomokuRater *self)
{
    return self->games != NULL;
}

static bool get_current_game(GomokuRater *self, GomokuLadderGame *game)
{
    return gomoku_ladder_game_init(game, gomoku_session_get_state(self->session));
}

/* The game counts from now on, without a gap until its file has been read. */
static void on_replacing(GomokuRater *self)
{
    GomokuLadderGame game;
    if (gomoku_rater_is_ready(self) && get_current_game(self, &game)) {
        g_array_append_val(self->games, game);
        gomoku_standing_add(&self->standing, &game);
    }
    gomoku_rater_refresh(self);
}

GomokuStanding gomoku_rater_get_earlier_standing(GomokuRater *self)
{
    if (!gomoku_rater_is_ready(self))
        take_games(self, read_games(self, NULL));
    return self->standing;
}

GomokuStanding gomoku_rater_get_standing(GomokuRater *self)
{
    GomokuStanding standing = gomoku_rater_get_earlier_standing(self);
    GomokuLadderGame game;
    if (get_current_game(self, &game))
        gomoku_standing_add(&standing, &game);
    return standing;
}

static void add_point(GArray *points, GomokuStanding *standing, const GomokuLadderGame *game)
{
    if (game->had_help)
        return;
    GomokuRatingPoint point = {game->started, gomoku_standing_get_rating(standing)};
    if (points->len == 0)
        g_array_append_val(points, point);
    gomoku_standing_add(standing, game);
    point.rating = gomoku_standing_get_rating(standing);
    g_array_append_val(points, point);
}

GArray *gomoku_rater_list_ratings(GomokuRater *self)
{
    if (!gomoku_rater_is_ready(self))
        take_games(self, read_games(self, NULL));
    GArray *points = g_array_new(FALSE, FALSE, sizeof(GomokuRatingPoint));
    GomokuStanding standing = gomoku_standing_make();
    for (guint i = 0; i < self->games->len; i++)
        add_point(points, &standing, &g_array_index(self->games, GomokuLadderGame, i));
    GomokuLadderGame game;
    if (get_current_game(self, &game))
        add_point(points, &standing, &game);
    return points;
}

void gomoku_rater_start_game(GomokuRater *self, const GomokuSetup *setup)
{
    GomokuSetup settled = *setup;
    if (setup->seats[1].is_my_level) {
        const GomokuStanding standing = gomoku_rater_get_standing(self);
        settled.seats[1].rung = gomoku_standing_get_rung(&standing);
        /* A saved game has a thinking time only if it was against Master. */
        if (settled.seats[1].thinking_ms == 0)
            settled.seats[1].thinking_ms = GOMOKU_DEFAULT_THINKING_MS;
    }
    gomoku_session_start(self->session, &settled);
}

void gomoku_rater_play_again(GomokuRater *self, bool swap_seats)
{
    GomokuState next;
    gomoku_match_init_again(&next, gomoku_session_get_state(self->session), swap_seats);
    if (next.setup.seats[1].is_my_level)
        gomoku_rater_start_game(self, &next.setup);
    else
        gomoku_session_play_again(self->session, swap_seats);
}

static void gomoku_rater_finalize(GObject *object)
{
    GomokuRater *self = GOMOKU_RATER(object);
    g_free(self->folder);
    g_object_unref(self->session);
    g_object_unref(self->store);
    g_clear_pointer(&self->games, g_array_unref);
    g_clear_object(&self->reading);
    g_mutex_clear(&self->lock);
    g_hash_table_unref(self->known);
    G_OBJECT_CLASS(gomoku_rater_parent_class)->finalize(object);
}

static void gomoku_rater_class_init(GomokuRaterClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = gomoku_rater_finalize;
    changed_signal = g_signal_new("changed", GOMOKU_TYPE_RATER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void gomoku_rater_init(GomokuRater *self)
{
    g_mutex_init(&self->lock);
    self->known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

GomokuRater *gomoku_rater_new(const char *folder, GomokuSession *session, GomokuStore *store)
{
    GomokuRater *self = g_object_new(GOMOKU_TYPE_RATER, NULL);
    self->folder = g_strdup(folder);
    self->session = g_object_ref(session);
    self->store = g_object_ref(store);
    g_signal_connect_object(session, "replacing", G_CALLBACK(on_replacing), self,
                            G_CONNECT_SWAPPED);
    gomoku_rater_refresh(self);
    return self;
}
