#include "app/review/review-list.h"

#include "app/review/review-row.h"

struct _GomokuReviewList {
    AdwBin parent_instance;

    GtkScrolledWindow *scroller;
    GtkWidget *column;
    GtkWidget *faultless;
    GtkProgressBar *progress;
    GtkListBox *moments;
    GtkListBox *moves;

    bool is_selecting; /* the page is setting the selection, so no signal goes back to it */
};

G_DEFINE_FINAL_TYPE(GomokuReviewList, gomoku_review_list, ADW_TYPE_BIN)

static guint position_chosen_signal;

void gomoku_review_list_fill(GomokuReviewList *self, const GomokuReview *review)
{
    for (int i = 0; i < gomoku_review_get_game(review)->n_moves; i++)
        gtk_list_box_append(self->moves, gomoku_review_row_new(review, i));
}

static void update_row(GomokuReviewList *self, const GomokuReview *review,
                       const GomokuReviewTerms *terms, int index)
{
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->moves, index);
    if (row != NULL)
        gomoku_review_row_update(GOMOKU_REVIEW_ROW(row), review, terms, false);
}

void gomoku_review_list_update(GomokuReviewList *self, const GomokuReview *review,
                               const GomokuReviewTerms *terms, int index)
{
    /* A job can also change the grade of the next move. */
    update_row(self, review, terms, index);
    update_row(self, review, terms, index + 1);
    gtk_progress_bar_set_fraction(self->progress, gomoku_review_get_progress(review));
    if (!gomoku_review_is_done(review))
        return;

    int moments[GOMOKU_MAX_MOMENTS];
    const int count =
        gomoku_review_find_moments(review, gomoku_review_terms_get_viewer(terms), moments);
    for (int i = 0; i < count; i++) {
        GtkWidget *row = gomoku_review_row_new(review, moments[i]);
        gomoku_review_row_update(GOMOKU_REVIEW_ROW(row), review, terms, true);
        gtk_list_box_append(self->moments, row);
        update_row(self, review, terms, moments[i]); /* a turning point is known only now */
    }
    gtk_widget_set_visible(GTK_WIDGET(self->progress), FALSE);
    gtk_widget_set_visible(count > 0 ? GTK_WIDGET(self->moments) : self->faultless, TRUE);
}

static void select_move(GtkListBox *list, int move)
{
    GtkListBoxRow *row = NULL;
    for (int i = 0; (row = gtk_list_box_get_row_at_index(list, i)) != NULL; i++) {
        if (gomoku_review_row_get_move(GOMOKU_REVIEW_ROW(row)) == move)
            break;
    }
    gtk_list_box_select_row(list, row);
}

void gomoku_review_list_select(GomokuReviewList *self, int index)
{
    self->is_selecting = true;
    select_move(self->moments, index - 1);
    select_move(self->moves, index - 1);
    self->is_selecting = false;
}

void gomoku_review_list_reveal(GomokuReviewList *self)
{
    GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment(self->scroller);
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->moves);
    graphene_rect_t bounds;
    if (row == NULL || !gtk_widget_compute_bounds(GTK_WIDGET(row), self->column, &bounds)) {
        gtk_adjustment_set_value(adjustment, 0);
        return;
    }
    if (gtk_widget_get_state_flags(self->column) & GTK_STATE_FLAG_FOCUS_WITHIN)
        gtk_widget_grab_focus(GTK_WIDGET(row));
    gtk_adjustment_clamp_page(adjustment, bounds.origin.y - 2,
                              bounds.origin.y + bounds.size.height + 2);
}

static void on_row_selected(GomokuReviewList *self, GtkListBoxRow *row)
{
    if (row != NULL && !self->is_selecting)
        g_signal_emit(self, position_chosen_signal, 0,
                      gomoku_review_row_get_move(GOMOKU_REVIEW_ROW(row)) + 1);
}

static void gomoku_review_list_class_init(GomokuReviewListClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, "/gomoku/review/review-list.ui");
    gtk_widget_class_bind_template_child(widget_class, GomokuReviewList, scroller);
    gtk_widget_class_bind_template_child(widget_class, GomokuReviewList, column);
    gtk_widget_class_bind_template_child(widget_class, GomokuReviewList, faultless);
    gtk_widget_class_bind_template_child(widget_class, GomokuReviewList, progress);
    gtk_widget_class_bind_template_child(widget_class, GomokuReviewList, moments);
    gtk_widget_class_bind_template_child(widget_class, GomokuReviewList, moves);
    gtk_widget_class_bind_template_callback(widget_class, on_row_selected);
    position_chosen_signal =
        g_signal_new("position-chosen", GOMOKU_TYPE_REVIEW_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                     NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void gomoku_review_list_init(GomokuReviewList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
