#include "study/analyser.h"

/* The first answer comes at once. The work has an end, so that an open window costs nothing. */
static const guint64 round_nodes[] = {10000, 60000, 300000, 1000000};

typedef struct {
    GomokuGame game;
    size_t round;
    GomokuAnalysis analysis;
} Job;

struct _GomokuAnalyser {
    GObject parent_instance;

    GomokuEngineQueue *queue;
    GCancellable *cancellable; /* NULL while it has no position */
    Job latest;
};

G_DEFINE_FINAL_TYPE(GomokuAnalyser, gomoku_analyser, G_TYPE_OBJECT)

static guint changed_signal;

const GomokuAnalysis *gomoku_analyser_get_analysis(GomokuAnalyser *self)
{
    return &self->latest.analysis;
}

GomokuColor gomoku_analyser_get_turn(GomokuAnalyser *self)
{
    return self->latest.game.turn;
}

static void analyse(GomokuEngine *engine, const GomokuLimits *limits, gpointer data)
{
    Job *job = data;
    const GomokuLimits budget = gomoku_limits_with_nodes(limits, round_nodes[job->round]);
    job->analysis = gomoku_coach_analyse(engine, &job->game, &budget);
}

static void start_round(GomokuAnalyser *self);

static void on_round_done(G_GNUC_UNUSED GObject *queue, GAsyncResult *result, gpointer user_data)
{
    const Job *job = gomoku_engine_queue_run_finish(result);
    if (job == NULL)
        return; /* cancelled, and the analyser may be gone */
    GomokuAnalyser *self = user_data;
    self->latest = *job;
    if (++self->latest.round < G_N_ELEMENTS(round_nodes))
        start_round(self);
    g_signal_emit(self, changed_signal, 0);
}

static void start_round(GomokuAnalyser *self)
{
    gomoku_engine_queue_run_async(self->queue, analyse,
                                  g_memdup2(&self->latest, sizeof self->latest), g_free,
                                  self->cancellable, on_round_done, self);
}

static bool is_same_position(const GomokuGame *a, const GomokuGame *b)
{
    return a->turn == b->turn && a->result == b->result &&
           gomoku_rules_equal(&a->board.rules, &b->board.rules) &&
           memcmp(a->board.stones, b->board.stones, sizeof a->board.stones) == 0;
}

void gomoku_analyser_set_game(GomokuAnalyser *self, const GomokuGame *game)
{
    const bool has_game = self->cancellable != NULL;
    if (game != NULL ? has_game && is_same_position(game, &self->latest.game) : !has_game)
        return;
    g_cancellable_cancel(self->cancellable);
    g_clear_object(&self->cancellable);
    self->latest = (Job){0};
    if (game != NULL) {
        self->latest.game = *game;
        self->cancellable = g_cancellable_new();
        start_round(self);
    }
    g_signal_emit(self, changed_signal, 0);
}

static void gomoku_analyser_finalize(GObject *object)
{
    GomokuAnalyser *self = GOMOKU_ANALYSER(object);
    g_cancellable_cancel(self->cancellable);
    g_clear_object(&self->cancellable);
    g_object_unref(self->queue);
    G_OBJECT_CLASS(gomoku_analyser_parent_class)->finalize(object);
}

static void gomoku_analyser_class_init(GomokuAnalyserClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = gomoku_analyser_finalize;
    changed_signal = g_signal_new("changed", GOMOKU_TYPE_ANALYSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void gomoku_analyser_init(G_GNUC_UNUSED GomokuAnalyser *self)
{
}

GomokuAnalyser *gomoku_analyser_new(GomokuEngineQueue *queue)
{
    GomokuAnalyser *self = g_object_new(GOMOKU_TYPE_ANALYSER, NULL);
    self->queue = g_object_ref(queue);
    return self;
}
