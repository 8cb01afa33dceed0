#include "study/grading.h"

#include "record/main-line.h"
#include "record/tree.h"

typedef struct {
    GomokuReviewer *reviewer;
    GPtrArray *nodes;                     /* for each position, the node that brings it about */
    GomokuNode *last;                     /* of the line, which may end with a comment */
    bool was_tried[GOMOKU_MAX_MOVES + 1]; /* the fault that led to each position */
} ReviewedLine;

struct _GomokuGrading {
    GObject parent_instance;

    GomokuDocument *document;
    GomokuCursor *cursor; /* the document's */
    GomokuEngineQueue *queue;
    char *folder;
    GomokuRules rules;
    GomokuReviewTerms terms;
    GPtrArray *lines;
    ReviewedLine *shown;          /* NULL only if there are no lines */
    GomokuReview *review;         /* that line's, as the board lies */
    const GomokuNode *waiting_at; /* where the review was asked for, until the document moves */
};

G_DEFINE_FINAL_TYPE(GomokuGrading, gomoku_grading, G_TYPE_OBJECT)

enum { CHANGED, FAILED, N_SIGNALS };
static guint signals[N_SIGNALS];

static void reviewed_line_free(gpointer data)
{
    ReviewedLine *line = data;
    g_object_unref(line->reviewer);
    g_ptr_array_unref(line->nodes);
    g_free(line);
}

const GomokuReview *gomoku_grading_get_review(GomokuGrading *self)
{
    return self->review;
}

const GomokuReviewTerms *gomoku_grading_get_terms(GomokuGrading *self)
{
    return &self->terms;
}

/* -1 if the line does not pass through the node. */
static int find_index(const ReviewedLine *line, const GomokuNode *node)
{
    guint index = 0;
    return line != NULL && g_ptr_array_find(line->nodes, node, &index) ? (int)index : -1;
}

int gomoku_grading_get_last_shared(GomokuGrading *self)
{
    const GomokuNode *node = gomoku_cursor_get_node(self->cursor);
    while (node != NULL && find_index(self->shown, node) < 0)
        node = node->parent;
    return MAX(find_index(self->shown, node), 0);
}

int gomoku_grading_get_index(GomokuGrading *self)
{
    if (self->review == NULL)
        return -1;
    const int index = gomoku_grading_get_last_shared(self);
    const GomokuGame *game = gomoku_cursor_get_game(self->cursor);
    const GomokuGame reviewed = gomoku_review_get_position(self->review, index);
    return game->n_moves == index && gomoku_game_has_same_position(game, &reviewed) ? index : -1;
}

static const GomokuNote *get_fault(GomokuGrading *self, int index)
{
    const GomokuNote *note = index > 0 ? gomoku_review_get_note(self->review, index - 1) : NULL;
    return note != NULL && gomoku_grade_is_fault(note->grade) ? note : NULL;
}

const GomokuNote *gomoku_grading_get_fault(GomokuGrading *self)
{
    return get_fault(self, gomoku_grading_get_index(self));
}

GomokuGrade gomoku_grading_get_grade(GomokuGrading *self, const GomokuNode *node)
{
    const int index = find_index(self->shown, node);
    const GomokuNote *note = index > 0 ? gomoku_review_get_note(self->review, index - 1) : NULL;
    return note != NULL ? note->grade : GOMOKU_GRADE_OK;
}

int gomoku_grading_find_moments(GomokuGrading *self, int moments[GOMOKU_MAX_MOMENTS])
{
    if (self->review == NULL || !gomoku_review_is_done(self->review))
        return 0;
    return gomoku_review_find_moments(self->review, gomoku_review_terms_get_viewer(&self->terms),
                                      moments);
}

void gomoku_grading_go_to(GomokuGrading *self, int index)
{
    g_return_if_fail(self->shown != NULL && index >= 0 && index < (int)self->shown->nodes->len);
    gomoku_cursor_go_along(self->cursor, self->shown->nodes->pdata[index], self->shown->last);
}

void gomoku_grading_go_to_fault(GomokuGrading *self, int step)
{
    const int end = self->shown != NULL ? (int)self->shown->nodes->len : 0;
    const bool has_left = gomoku_grading_get_index(self) < 0;
    for (int index = gomoku_grading_get_last_shared(self) + (has_left && step < 0 ? 0 : step);
         index > 0 && index < end; index += step) {
        if (get_fault(self, index) != NULL) {
            gomoku_grading_go_to(self, index);
            return;
        }
    }
}

void gomoku_grading_go_to_next_moment(GomokuGrading *self)
{
    int moments[GOMOKU_MAX_MOMENTS];
    const int count = gomoku_grading_find_moments(self, moments);
    int next = 0;
    for (int i = 0; i + 1 < count; i++)
        next = moments[i] + 1 == gomoku_grading_get_index(self) ? i + 1 : next;
    if (count > 0)
        gomoku_grading_go_to(self, moments[next] + 1);
}

void gomoku_grading_try_fault(GomokuGrading *self, GomokuChallenge *challenge)
{
    static const GomokuGoal goals[] = {
        [GOMOKU_GRADE_TURNING_POINT] = GOMOKU_GOAL_IMPROVE,
        [GOMOKU_GRADE_MISTAKE] = GOMOKU_GOAL_IMPROVE,
        [GOMOKU_GRADE_MISSED_WIN] = GOMOKU_GOAL_WIN,
        [GOMOKU_GRADE_LOSING] = GOMOKU_GOAL_DEFEND,
    };
    const int index = gomoku_grading_get_index(self);
    const GomokuNote *fault = get_fault(self, index);
    g_return_if_fail(fault != NULL);
    const GomokuGame game = gomoku_review_get_position(self->review, index - 1);
    gomoku_challenge_init(challenge, &game, goals[fault->grade], fault->best);
    gomoku_line_append(&challenge->proof, fault->win.moves, fault->win.length);
    self->shown->was_tried[index] = true;
    self->waiting_at = NULL;
    g_signal_emit(self, signals[CHANGED], 0);
}

bool gomoku_grading_was_fault_tried(GomokuGrading *self)
{
    const int index = gomoku_grading_get_index(self);
    return index > 0 && self->shown->was_tried[index];
}

static GomokuNode *get_last_node(GomokuGrading *self)
{
    const GPtrArray *line = gomoku_cursor_get_line(self->cursor);
    return line->pdata[line->len - 1];
}

static ReviewedLine *find_line(GomokuGrading *self)
{
    for (guint i = 0; i < self->lines->len; i++) {
        ReviewedLine *line = self->lines->pdata[i];
        if (line->last == get_last_node(self))
            return line;
    }
    return NULL;
}

static void copy_review(GomokuGrading *self)
{
    g_clear_pointer(&self->review, gomoku_review_free);
    if (self->shown != NULL)
        self->review =
            gomoku_review_dup_transformed(gomoku_reviewer_get_review(self->shown->reviewer),
                                          gomoku_cursor_get_symmetry(self->cursor));
}

static void on_progressed(GomokuGrading *self)
{
    copy_review(self);
    g_signal_emit(self, signals[CHANGED], 0);
    int moments[GOMOKU_MAX_MOMENTS];
    if (self->waiting_at != NULL && gomoku_grading_find_moments(self, moments) > 0) {
        self->waiting_at = NULL;
        gomoku_grading_go_to(self, moments[0] + 1);
    }
}

static void on_failed(GomokuGrading *self, const char *message)
{
    g_signal_emit(self, signals[FAILED], 0, message);
}

static ReviewedLine *create_line(GomokuGrading *self)
{
    const GomokuRecord *record = gomoku_document_get_record(self->document);
    ReviewedLine *line = g_new0(ReviewedLine, 1);
    GomokuGame game;
    line->last = get_last_node(self);
    if (gomoku_record_play_to_end(record, record->root, &game, NULL) == line->last)
        gomoku_record_declare_result(record, &game);
    else
        gomoku_record_get_game(record, line->last, &game, NULL);

    line->nodes = g_ptr_array_new();
    GomokuNode *node = line->last;
    for (; (int)line->nodes->len < game.n_moves && node->parent != NULL; node = node->parent) {
        if (gomoku_node_get_mover(node) != GOMOKU_EMPTY)
            g_ptr_array_insert(line->nodes, 0, node);
    }
    g_ptr_array_insert(line->nodes, 0, node);
    line->reviewer = gomoku_reviewer_new(self->queue, &game, &self->terms, self->folder);
    g_signal_connect_swapped(line->reviewer, "progressed", G_CALLBACK(on_progressed), self);
    g_signal_connect_swapped(line->reviewer, "failed", G_CALLBACK(on_failed), self);
    return line;
}

void gomoku_grading_start(GomokuGrading *self)
{
    self->shown = find_line(self);
    if (self->shown == NULL) {
        self->shown = create_line(self);
        g_ptr_array_add(self->lines, self->shown);
    }
    gomoku_reviewer_start(self->shown->reviewer);
    self->waiting_at = gomoku_cursor_get_node(self->cursor);
    on_progressed(self);
}

/* Forgets the reviews of the lines through a node. */
static void on_removing(GomokuGrading *self, const GomokuNode *node)
{
    for (guint i = self->lines->len; i-- > 0;) {
        const ReviewedLine *line = self->lines->pdata[i];
        const GomokuNode *each = line->last;
        while (each != NULL && each != node)
            each = each->parent;
        if (each != NULL)
            g_ptr_array_remove_index(self->lines, i);
    }
    if (!g_ptr_array_find(self->lines, self->shown, NULL))
        self->shown = self->lines->len > 0 ? self->lines->pdata[0] : NULL;
}

static void on_document_changed(GomokuGrading *self)
{
    const GomokuRules *rules = &gomoku_document_get_details(self->document)->rules;
    if (!gomoku_rules_equal(rules, &self->rules))
        on_removing(self, gomoku_document_get_record(self->document)->root);
    self->rules = *rules;
    if (self->waiting_at != gomoku_cursor_get_node(self->cursor))
        self->waiting_at = NULL;
    if (find_line(self) != NULL)
        self->shown = find_line(self);
    copy_review(self);
}

static void on_document_edited(GomokuGrading *self)
{
    self->terms = gomoku_review_terms_of_record(gomoku_document_get_record(self->document));
    g_signal_emit(self, signals[CHANGED], 0);
}

static void gomoku_grading_finalize(GObject *object)
{
    GomokuGrading *self = GOMOKU_GRADING(object);
    g_clear_pointer(&self->review, gomoku_review_free);
    g_ptr_array_unref(self->lines);
    g_object_unref(self->document);
    g_object_unref(self->queue);
    g_free(self->folder);
    G_OBJECT_CLASS(gomoku_grading_parent_class)->finalize(object);
}

static void gomoku_grading_class_init(GomokuGradingClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = gomoku_grading_finalize;
    signals[CHANGED] = g_signal_new("changed", GOMOKU_TYPE_GRADING, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 0);
    signals[FAILED] = g_signal_new("failed", GOMOKU_TYPE_GRADING, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void gomoku_grading_init(GomokuGrading *self)
{
    self->lines = g_ptr_array_new_with_free_func(reviewed_line_free);
}

GomokuGrading *gomoku_grading_new(GomokuDocument *document, GomokuEngineQueue *queue,
                                  const char *folder)
{
    GomokuGrading *self = g_object_new(GOMOKU_TYPE_GRADING, NULL);
    self->document = g_object_ref(document);
    self->cursor = gomoku_document_get_cursor(document);
    self->queue = g_object_ref(queue);
    self->folder = g_strdup(folder);
    on_document_edited(self);
    on_document_changed(self);
    ReviewedLine *line = create_line(self);
    if (gomoku_reviewer_get_review(line->reviewer) != NULL)
        g_ptr_array_add(self->lines, line);
    else
        reviewed_line_free(line);
    on_document_changed(self);

    const GConnectFlags swapped = G_CONNECT_SWAPPED;
    g_signal_connect_object(document, "changed", G_CALLBACK(on_document_changed), self, swapped);
    g_signal_connect_object(document, "edited", G_CALLBACK(on_document_edited), self, swapped);
    g_signal_connect_object(self->cursor, "removing", G_CALLBACK(on_removing), self, swapped);
    return self;
}
