#include "study/reviewer.h"

#include "storage/progress.h"
#include "storage/reviews.h"

struct _GomokuReviewer {
    GObject parent_instance;

    GomokuEngineQueue *queue;
    GCancellable *cancellable;
    GomokuGame game;
    GomokuReview *review;
    GomokuReviewTerms terms;
    char *folder;
};

G_DEFINE_FINAL_TYPE(GomokuReviewer, gomoku_reviewer, G_TYPE_OBJECT)

enum { PROGRESSED, FAILED, N_SIGNALS };
static guint signals[N_SIGNALS];

const GomokuReview *gomoku_reviewer_get_review(GomokuReviewer *self)
{
    return self->review;
}

/* A win that is overlooked for several moves running makes one puzzle. */
static void keep_missed_wins(GomokuReviewer *self)
{
    GomokuPoint kept[2] = {GOMOKU_NO_POINT, GOMOKU_NO_POINT};
    for (int i = 0; i < gomoku_review_get_game(self->review)->n_moves; i++) {
        const GomokuNote *note = gomoku_review_get_note(self->review, i);
        const GomokuGame game = gomoku_review_get_position(self->review, i);
        if (note->grade != GOMOKU_GRADE_MISSED_WIN ||
            !gomoku_setup_is_person(&self->terms.setup, game.turn) || note->best == kept[game.turn])
            continue;
        kept[game.turn] = note->best;
        g_autoptr(GError) error = NULL;
        if (!gomoku_own_puzzle_add(self->folder, &game, note->best, &error)) {
            g_signal_emit(self, signals[FAILED], 0, error->message);
            return;
        }
    }
}

static void run_job(GomokuEngine *engine, const GomokuLimits *limits, gpointer job)
{
    gomoku_review_run_job(engine, limits, job);
}

static void start_job(GomokuReviewer *self);

static void on_job_done(G_GNUC_UNUSED GObject *queue, GAsyncResult *result, gpointer user_data)
{
    const GomokuReviewJob *job = gomoku_engine_queue_run_finish(result);
    if (job == NULL)
        return; /* cancelled, so the reviewer is gone */
    GomokuReviewer *self = user_data;
    gomoku_review_finish_job(self->review, job);
    if (gomoku_review_is_done(self->review)) {
        keep_missed_wins(self);
        /* If this fails, the only harm is that the review is worked out again. */
        gomoku_kept_review_save(self->folder, &self->game, self->terms.n_given, self->review, NULL);
    } else {
        start_job(self);
    }
    g_signal_emit(self, signals[PROGRESSED], 0);
}

static void start_job(GomokuReviewer *self)
{
    GomokuReviewJob *job = g_new(GomokuReviewJob, 1);
    gomoku_review_take_job(self->review, job);
    gomoku_engine_queue_run_async(self->queue, run_job, job, g_free, self->cancellable, on_job_done,
                                  self);
}

static void gomoku_reviewer_finalize(GObject *object)
{
    GomokuReviewer *self = GOMOKU_REVIEWER(object);
    g_cancellable_cancel(self->cancellable);
    g_clear_object(&self->cancellable);
    g_object_unref(self->queue);
    g_clear_pointer(&self->review, gomoku_review_free);
    g_free(self->folder);
    G_OBJECT_CLASS(gomoku_reviewer_parent_class)->finalize(object);
}

static void gomoku_reviewer_class_init(GomokuReviewerClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = gomoku_reviewer_finalize;
    signals[PROGRESSED] = g_signal_new("progressed", GOMOKU_TYPE_REVIEWER, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 0);
    signals[FAILED] = g_signal_new("failed", GOMOKU_TYPE_REVIEWER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void gomoku_reviewer_init(G_GNUC_UNUSED GomokuReviewer *self)
{
}

GomokuReviewer *gomoku_reviewer_new(GomokuEngineQueue *queue, const GomokuGame *game,
                                    const GomokuReviewTerms *terms, const char *folder)
{
    GomokuReviewer *self = g_object_new(GOMOKU_TYPE_REVIEWER, NULL);
    self->queue = g_object_ref(queue);
    self->game = *game;
    self->terms = *terms;
    self->folder = g_strdup(folder);
    self->review = gomoku_kept_review_load(folder, game, terms->n_given);
    return self;
}

void gomoku_reviewer_start(GomokuReviewer *self)
{
    if (self->review != NULL)
        return;
    self->review = gomoku_review_new(&self->game, self->terms.n_given);
    self->cancellable = g_cancellable_new();
    gomoku_review_use_second_core(self->review);
    start_job(self);
}
