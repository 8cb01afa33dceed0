#include "app/study/moment-card.h"

#include "app/widgets/announcer.h"
#include "app/widgets/css.h"
#include "app/wording/coach.h"

#include <glib/gi18n.h>

struct _GomokuMomentCard {
    GtkBox parent_instance;

    GtkLabel *title;
    GtkLabel *grade;
    GtkLabel *text;
    GtkProgressBar *progress;
    GtkWidget *moments;
    GtkWidget *buttons;
    GtkWidget *next_button;
    GtkWidget *back_button;

    GomokuGrading *grading;
};

G_DEFINE_FINAL_TYPE(GomokuMomentCard, gomoku_moment_card, GTK_TYPE_BOX)

/* A label announces even a text that it had already. */
static void show_text(GtkLabel *label, const char *text)
{
    gtk_widget_set_visible(GTK_WIDGET(label), text != NULL);
    if (!g_str_equal(gtk_label_get_text(label), text != NULL ? text : ""))
        gtk_label_set_text(label, text != NULL ? text : "");
}

/* A moment that is no fault is the turning point of a game lost without one. */
static GomokuGrade get_grade(const GomokuReview *review, int move)
{
    const GomokuGrade grade = gomoku_review_get_note(review, move)->grade;
    return gomoku_grade_is_fault(grade) ? grade : GOMOKU_GRADE_TURNING_POINT;
}

static void show_grade(GtkLabel *label, GomokuGrade grade)
{
    show_text(label, gomoku_get_grade_title(grade));
    gtk_widget_set_css_classes(GTK_WIDGET(label),
                               (const char *[]){"grade", gomoku_grade_get_code(grade), NULL});
}

static char *name_move(const GomokuReview *review, int move)
{
    g_autofree char *point = gomoku_describe_move(gomoku_review_get_game(review)->moves[move]);
    /* Translators: a move's number and its point: "Move 12, H8". */
    return g_strdup_printf(_("Move %d, %s"), move + 1, point);
}

static void list_moments(GomokuMomentCard *self, const int *moments, int count)
{
    const GomokuReview *review = gomoku_grading_get_review(self->grading);
    GtkWidget *button = gtk_widget_get_first_child(self->moments);
    gtk_widget_set_visible(self->moments, count > 0);
    for (int i = 0; button != NULL; i++, button = gtk_widget_get_next_sibling(button)) {
        gtk_widget_set_visible(button, i < count);
        if (i >= count)
            continue;
        GtkWidget *box = gtk_button_get_child(GTK_BUTTON(button));
        const GomokuGrade grade = get_grade(review, moments[i]);
        g_autofree char *move = name_move(review, moments[i]);
        g_autofree char *name = g_strjoin(", ", move, gomoku_get_grade_title(grade), NULL);
        show_text(GTK_LABEL(gtk_widget_get_first_child(box)), move);
        show_grade(GTK_LABEL(gtk_widget_get_last_child(box)), grade);
        gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                       -1);
    }
}

static void show_moment(GomokuMomentCard *self, int move)
{
    const GomokuReview *review = gomoku_grading_get_review(self->grading);
    g_autofree char *title = name_move(review, move);
    g_autofree char *text =
        gomoku_describe_moment(review, gomoku_grading_get_terms(self->grading), move);
    show_text(self->title, title);
    show_grade(self->grade, get_grade(review, move));
    show_text(self->text, text);
}

static void show_note(GomokuMomentCard *self, const char *title, const char *text)
{
    show_text(self->title, title);
    show_text(self->grade, NULL);
    show_text(self->text, text);
}

void gomoku_moment_card_show(GomokuMomentCard *self, GomokuGrading *grading)
{
    g_set_object(&self->grading, grading);
    const GomokuReview *review = gomoku_grading_get_review(grading);
    const int index = gomoku_grading_get_index(grading);
    const bool is_done = gomoku_review_is_done(review);
    const bool is_fault = gomoku_grading_get_fault(grading) != NULL;
    int moments[GOMOKU_MAX_MOMENTS];
    const int count = gomoku_grading_find_moments(grading, moments);
    int n_others = count;
    for (int i = 0; i < count; i++)
        n_others -= moments[i] + 1 == index;
    const bool is_moment = is_fault || n_others < count;

    if (is_moment)
        show_moment(self, index - 1);
    else if (index < 0)
        show_note(self, _("Trying other moves"), _("The review keeps its grades meanwhile."));
    else if (!is_done)
        show_note(self, _("Reviewing the game…"), NULL);
    else
        show_note(self, _("Deciding Moments"),
                  count == 0 ? _("The review found no clear mistake by either side.") : NULL);

    list_moments(self, moments, is_moment || index < 0 ? 0 : count);
    gtk_progress_bar_set_fraction(self->progress, gomoku_review_get_progress(review));
    gtk_widget_set_visible(GTK_WIDGET(self->progress), !is_done);
    gtk_widget_set_visible(self->buttons, is_fault || (is_moment && n_others > 0));
    gtk_widget_set_visible(self->next_button, n_others > 0);
    gtk_widget_set_visible(self->back_button, index < 0);
    gomoku_set_css_class(self, "accented", is_moment);
}

/* The button may be hidden next, and would take the focus with it. */
static void focus_page(GomokuMomentCard *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "page.focus-board", NULL);
}

static void on_moment_clicked(GomokuMomentCard *self, GtkWidget *button)
{
    int moments[GOMOKU_MAX_MOMENTS];
    int i = 0;
    while ((button = gtk_widget_get_prev_sibling(button)) != NULL)
        i++;
    focus_page(self);
    if (i < gomoku_grading_find_moments(self->grading, moments))
        gomoku_grading_go_to(self->grading, moments[i] + 1);
}

static void on_next_clicked(GomokuMomentCard *self)
{
    gomoku_grading_go_to_next_moment(self->grading);
}

static void on_back_clicked(GomokuMomentCard *self)
{
    focus_page(self);
    gomoku_grading_go_to(self->grading, gomoku_grading_get_last_shared(self->grading));
}

static void gomoku_moment_card_dispose(GObject *object)
{
    g_clear_object(&GOMOKU_MOMENT_CARD(object)->grading);
    G_OBJECT_CLASS(gomoku_moment_card_parent_class)->dispose(object);
}

static void gomoku_moment_card_class_init(GomokuMomentCardClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = gomoku_moment_card_dispose;
    gtk_widget_class_set_template_from_resource(widget_class, "/gomoku/study/moment-card.ui");
    gtk_widget_class_bind_template_child(widget_class, GomokuMomentCard, title);
    gtk_widget_class_bind_template_child(widget_class, GomokuMomentCard, grade);
    gtk_widget_class_bind_template_child(widget_class, GomokuMomentCard, text);
    gtk_widget_class_bind_template_child(widget_class, GomokuMomentCard, progress);
    gtk_widget_class_bind_template_child(widget_class, GomokuMomentCard, moments);
    gtk_widget_class_bind_template_child(widget_class, GomokuMomentCard, buttons);
    gtk_widget_class_bind_template_child(widget_class, GomokuMomentCard, next_button);
    gtk_widget_class_bind_template_child(widget_class, GomokuMomentCard, back_button);
    gtk_widget_class_bind_template_callback(widget_class, on_next_clicked);
    gtk_widget_class_bind_template_callback(widget_class, on_back_clicked);
}

static void gomoku_moment_card_init(GomokuMomentCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gomoku_announce_changes(self->title);
    gomoku_announce_changes(self->grade);
    gomoku_announce_changes(self->text);
    for (int i = 0; i < GOMOKU_MAX_MOMENTS; i++) {
        GtkBox *box = g_object_new(GTK_TYPE_BOX, "spacing", 8, NULL);
        gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "hexpand", TRUE, "xalign", 0.0, NULL));
        gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "valign", GTK_ALIGN_CENTER, NULL));
        GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, NULL);
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_moment_clicked), self);
        gtk_box_append(GTK_BOX(self->moments), button);
    }
}
