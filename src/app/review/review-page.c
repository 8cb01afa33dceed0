#include "app/review/review-page.h"

#include "app/board/coach-marks.h"
#include "app/board/view.h"
#include "app/review/graph.h"
#include "app/review/review-list.h"
#include "app/widgets/announcer.h"
#include "app/widgets/board-frame.h"
#include "app/wording/coach.h"
#include "study/reviewer.h"

#include <glib/gi18n.h>

struct _GomokuReviewPage {
    GomokuPage parent_instance;

    GomokuBoardView *board;
    GtkLabel *place;
    GtkLabel *chances;
    GomokuGraph *graph;
    GomokuReviewList *list;

    GomokuReviewer *reviewer;
    const GomokuReview *review; /* the reviewer's */
    GomokuReviewTerms terms;
    int current;                          /* the position on the board */
    bool has_navigated;                   /* the person has chosen a position */
    bool was_tried[GOMOKU_MAX_MOVES + 1]; /* the fault that led to each position */
};

G_DEFINE_FINAL_TYPE(GomokuReviewPage, gomoku_review_page, GOMOKU_TYPE_PAGE)

static int count_moves(const GomokuReviewPage *self)
{
    return gomoku_review_get_game(self->review)->n_moves;
}

/* The note on the move that led to a position, if that move was a fault. */
static const GomokuNote *get_fault(const GomokuReviewPage *self, int index)
{
    const GomokuNote *note = gomoku_review_get_note(self->review, index - 1);
    return note != NULL && gomoku_grade_is_fault(note->grade) ? note : NULL;
}

/* A short win that the move allowed is numbered to its five. The better move is the answer to
 * Try It, so it stays off the board until it has been tried or shown. */
static void mark_fault(const GomokuReviewPage *self, GomokuScene *scene, const GomokuNote *fault)
{
    const GomokuGame before = gomoku_review_get_position(self->review, self->current - 1);
    const GomokuLine *allowed = &gomoku_review_get_note(self->review, self->current)->win;
    const bool was_tried = self->was_tried[self->current];
    if (was_tried) {
        GomokuReason better;
        gomoku_reason_init(&better, &before, fault->best, &fault->win);
        gomoku_scene_mark_reason(scene, &better);
    }
    if (gomoku_proof_count_moves(allowed) <= GOMOKU_BLUNDER_MOVES &&
        (was_tried || allowed->moves[0] != fault->best))
        gomoku_scene_add_line(scene, allowed->moves, allowed->length,
                              gomoku_color_other(before.turn));
}

static void show_board(GomokuReviewPage *self)
{
    GSettings *settings = gomoku_page_get_services(self)->settings;
    const GomokuGame game = gomoku_review_get_position(self->review, self->current);
    const GomokuNote *fault = get_fault(self, self->current);
    GomokuScene scene;
    gomoku_scene_init(&scene, &game);
    scene.show_coordinates = g_settings_get_boolean(settings, "show-coordinates");
    scene.show_numbers = g_settings_get_boolean(settings, "show-move-numbers");
    gomoku_scene_mark_ban(&scene, &game, gomoku_board_view_get_active_point(self->board));
    if (fault != NULL)
        mark_fault(self, &scene, fault);
    if (fault != NULL && gomoku_game_get_last_move(&game) != GOMOKU_PASS)
        scene.signs[gomoku_game_get_last_move(&game)] = GOMOKU_SIGN_WRONG;
    gomoku_board_view_set_scene(self->board, &scene);
}

static void refresh(GomokuReviewPage *self)
{
    const int current = self->current;
    g_autofree char *place = current > 0
                                 ? g_strdup_printf(_("Move %d of %d"), current, count_moves(self))
                                 : g_strdup(_("Before the first move"));
    g_autofree char *chances = gomoku_review_get_note(self->review, current) != NULL
                                   ? gomoku_describe_chances(self->review, &self->terms, current)
                                   : g_strdup("");
    gtk_label_set_text(self->place, place);
    gtk_label_set_text(self->chances, chances);
    gomoku_graph_show(self->graph, self->review, current, chances);
    gomoku_review_list_select(self->list, current);
    show_board(self);

    gomoku_page_enable_action(self, "step-back", current > 0);
    gomoku_page_enable_action(self, "step-on", current < count_moves(self));
    gomoku_page_enable_action(self, "try-it", get_fault(self, current) != NULL);
    gomoku_page_enable_action(self, "show-me", get_fault(self, current) != NULL);
}

static void on_row_chosen(GomokuReviewPage *self, int index)
{
    self->current = index;
    self->has_navigated = true;
    refresh(self);
}

static void go_to(GomokuReviewPage *self, int index)
{
    on_row_chosen(self, CLAMP(index, 0, count_moves(self)));
    gomoku_review_list_reveal(self->list);
}

static void step_back(GomokuReviewPage *self)
{
    go_to(self, self->current - 1);
}

static void step_on(GomokuReviewPage *self)
{
    go_to(self, self->current + 1);
}

static void go_to_fault(GomokuReviewPage *self, int step)
{
    for (int index = self->current + step; index > 0 && index <= count_moves(self); index += step) {
        if (get_fault(self, index) != NULL) {
            go_to(self, index);
            return;
        }
    }
}

static void open_challenge(GomokuReviewPage *self, bool shows_answer)
{
    static const GomokuGoal goals[] = {
        [GOMOKU_GRADE_TURNING_POINT] = GOMOKU_GOAL_IMPROVE,
        [GOMOKU_GRADE_MISTAKE] = GOMOKU_GOAL_IMPROVE,
        [GOMOKU_GRADE_MISSED_WIN] = GOMOKU_GOAL_WIN,
        [GOMOKU_GRADE_LOSING] = GOMOKU_GOAL_DEFEND,
    };
    const GomokuNote *fault = get_fault(self, self->current);
    const GomokuGame game = gomoku_review_get_position(self->review, self->current - 1);
    GomokuChallenge challenge;
    gomoku_challenge_init(&challenge, &game, goals[fault->grade], fault->best);
    gomoku_line_append(&challenge.proof, fault->win.moves, fault->win.length);
    self->has_navigated = self->was_tried[self->current] = true;
    show_board(self);
    gomoku_page_open(self, (GomokuRoute){GOMOKU_ROUTE_CHALLENGE, .challenge = &challenge,
                                         .shows_answer = shows_answer});
}

static void try_it(GomokuReviewPage *self)
{
    open_challenge(self, false);
}

static void show_me(GomokuReviewPage *self)
{
    open_challenge(self, true);
}

/* At the end, the page goes to the moment most worth a look, unless the person has moved. */
static void on_progressed(GomokuReviewPage *self, int index)
{
    const GomokuColor viewer = gomoku_review_terms_get_viewer(&self->terms);
    int moments[GOMOKU_MAX_MOMENTS];
    gomoku_review_list_update(self->list, self->review, &self->terms, index);
    if (gomoku_review_is_done(self->review) && !self->has_navigated &&
        gomoku_review_find_moments(self->review, viewer, moments) > 0)
        self->current = moments[0] + 1;
    refresh(self);
}

static void on_failed(GomokuReviewPage *self, const char *message)
{
    gomoku_page_notify(self, "%s", message);
}

/* On the board these keys move its cursor, which is how a screen reader explores it. */
static bool gomoku_review_page_handle_key(GomokuPage *page, guint keyval, GdkModifierType modifiers)
{
    GomokuReviewPage *self = GOMOKU_REVIEW_PAGE(page);
    if ((modifiers & gtk_accelerator_get_default_mod_mask()) != 0 ||
        gtk_widget_get_state_flags(GTK_WIDGET(self->board)) & GTK_STATE_FLAG_FOCUS_WITHIN)
        return false;

    if (keyval == GDK_KEY_Left || keyval == GDK_KEY_KP_Left)
        step_back(self);
    else if (keyval == GDK_KEY_Right || keyval == GDK_KEY_KP_Right)
        step_on(self);
    else if (keyval == GDK_KEY_Home || keyval == GDK_KEY_KP_Home)
        go_to(self, 0);
    else if (keyval == GDK_KEY_End || keyval == GDK_KEY_KP_End)
        go_to(self, count_moves(self));
    else if (keyval == GDK_KEY_Page_Up || keyval == GDK_KEY_KP_Page_Up)
        go_to_fault(self, -1);
    else if (keyval == GDK_KEY_Page_Down || keyval == GDK_KEY_KP_Page_Down)
        go_to_fault(self, 1);
    else
        return false;
    return true;
}

/* Clicking a stone goes to the move that played it. */
static void on_point_chosen(GomokuReviewPage *self, GomokuPoint point, GomokuDevice device)
{
    for (int i = 0; i < self->current; i++) {
        if (gomoku_review_get_game(self->review)->moves[i] == point)
            go_to(self, i + 1);
    }
    if (device != GOMOKU_DEVICE_KEYBOARD)
        gtk_widget_grab_focus(GTK_WIDGET(self->graph));
}

static void gomoku_review_page_dispose(GObject *object)
{
    GomokuReviewPage *self = GOMOKU_REVIEW_PAGE(object);
    if (self->board != NULL)
        g_signal_handlers_disconnect_by_data(g_steal_pointer(&self->board), self);
    G_OBJECT_CLASS(gomoku_review_page_parent_class)->dispose(object);
}

static void gomoku_review_page_finalize(GObject *object)
{
    g_object_unref(GOMOKU_REVIEW_PAGE(object)->reviewer);
    G_OBJECT_CLASS(gomoku_review_page_parent_class)->finalize(object);
}

static void gomoku_review_page_class_init(GomokuReviewPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = gomoku_review_page_dispose;
    G_OBJECT_CLASS(klass)->finalize = gomoku_review_page_finalize;
    GOMOKU_PAGE_CLASS(klass)->handle_key = gomoku_review_page_handle_key;

    g_type_ensure(GOMOKU_TYPE_BOARD_VIEW);
    g_type_ensure(GOMOKU_TYPE_GRAPH);
    g_type_ensure(GOMOKU_TYPE_REVIEW_LIST);
    g_type_ensure(GOMOKU_TYPE_BOARD_FRAME);
    gtk_widget_class_set_template_from_resource(widget_class, "/gomoku/review/review-page.ui");
    gtk_widget_class_bind_template_child(widget_class, GomokuReviewPage, board);
    gtk_widget_class_bind_template_child(widget_class, GomokuReviewPage, place);
    gtk_widget_class_bind_template_child(widget_class, GomokuReviewPage, chances);
    gtk_widget_class_bind_template_child(widget_class, GomokuReviewPage, graph);
    gtk_widget_class_bind_template_child(widget_class, GomokuReviewPage, list);
    gtk_widget_class_bind_template_callback(widget_class, go_to);
    gtk_widget_class_bind_template_callback(widget_class, on_row_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_point_chosen);
    gtk_widget_class_bind_template_callback(widget_class, show_board);
}

static void gomoku_review_page_init(GomokuReviewPage *self)
{
    static const GomokuPageAction actions[] = {
        {"step-back", G_CALLBACK(step_back)},
        {"step-on", G_CALLBACK(step_on)},
        {"try-it", G_CALLBACK(try_it)},
        {"show-me", G_CALLBACK(show_me)},
    };
    gomoku_page_add_actions(self, actions, G_N_ELEMENTS(actions));
    gtk_widget_init_template(GTK_WIDGET(self));
    gomoku_announce_changes(self->place);
    gomoku_page_set_default_widget(self, self->graph);
}

GomokuPage *gomoku_review_page_new(const GomokuServices *services, const GomokuGame *game,
                                   const GomokuReviewTerms *terms)
{
    GomokuReviewPage *self = gomoku_page_new(GOMOKU_TYPE_REVIEW_PAGE, services);
    self->reviewer = gomoku_reviewer_new(services->queue, game, terms, services->folder);
    self->review = gomoku_reviewer_get_review(self->reviewer);
    self->terms = *terms;
    self->current = game->n_moves;
    gomoku_page_set_titles(self, C_("title", "Review"), NULL);
    g_signal_connect_object(services->settings, "changed", G_CALLBACK(show_board), self,
                            G_CONNECT_SWAPPED);
    gomoku_review_list_fill(self->list, self->review);
    g_signal_connect_swapped(self->reviewer, "progressed", G_CALLBACK(on_progressed), self);
    g_signal_connect_swapped(self->reviewer, "failed", G_CALLBACK(on_failed), self);
    refresh(self);
    return GOMOKU_PAGE(self);
}
