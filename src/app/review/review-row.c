#include "app/review/review-row.h"

#include "app/wording/coach.h"

#include <glib/gi18n.h>

struct _GomokuReviewRow {
    GtkListBoxRow parent_instance;

    GtkWidget *stone;
    GtkLabel *number;
    GtkLabel *point;
    GtkLabel *grade;
    GtkLabel *detail;

    int index;
};

G_DEFINE_FINAL_TYPE(GomokuReviewRow, gomoku_review_row, GTK_TYPE_LIST_BOX_ROW)

static void set_accessible_text(GomokuReviewRow *self, GomokuColor color)
{
    const char *grade = gtk_label_get_text(self->grade);
    g_autofree char *move = g_strdup_printf(
        /* Translators: for screen readers: "Move 12, Black, H8". */
        color == GOMOKU_BLACK ? _("Move %d, Black, %s") : _("Move %d, White, %s"), self->index + 1,
        gtk_label_get_text(self->point));
    g_autofree char *name = g_strjoin(", ", move, *grade != '\0' ? grade : NULL, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   gtk_label_get_text(self->detail), -1);
}

void gomoku_review_row_update(GomokuReviewRow *self, const GomokuReview *review,
                              const GomokuReviewTerms *terms, bool is_moment)
{
    const GomokuNote *note = gomoku_review_get_note(review, self->index);
    const GomokuGrade grade = note != NULL ? note->grade : GOMOKU_GRADE_OK;
    const char *title = gomoku_get_grade_title(grade);
    g_autofree char *detail = is_moment || gomoku_grade_is_fault(grade)
                                  ? gomoku_describe_moment(review, terms, self->index)
                                  : NULL;
    const char *classes[] = {"grade", gomoku_grade_get_code(grade), NULL};

    gtk_label_set_text(self->grade, title != NULL ? title : "");
    gtk_widget_set_css_classes(GTK_WIDGET(self->grade), classes);
    gtk_label_set_text(self->detail, detail != NULL ? detail : "");
    gtk_widget_set_visible(GTK_WIDGET(self->detail), detail != NULL);
    set_accessible_text(self, gomoku_game_get_mover(gomoku_review_get_game(review), self->index));
}

int gomoku_review_row_get_move(GomokuReviewRow *self)
{
    return self->index;
}

static void gomoku_review_row_class_init(GomokuReviewRowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, "/gomoku/review/review-row.ui");
    gtk_widget_class_bind_template_child(widget_class, GomokuReviewRow, stone);
    gtk_widget_class_bind_template_child(widget_class, GomokuReviewRow, number);
    gtk_widget_class_bind_template_child(widget_class, GomokuReviewRow, point);
    gtk_widget_class_bind_template_child(widget_class, GomokuReviewRow, grade);
    gtk_widget_class_bind_template_child(widget_class, GomokuReviewRow, detail);
}

static void gomoku_review_row_init(GomokuReviewRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *gomoku_review_row_new(const GomokuReview *review, int index)
{
    const GomokuGame *game = gomoku_review_get_game(review);
    GomokuReviewRow *self = g_object_new(GOMOKU_TYPE_REVIEW_ROW, NULL);
    g_autofree char *number = g_strdup_printf("%d", index + 1);
    g_autofree char *point = gomoku_describe_move(game->moves[index]);
    self->index = index;
    gtk_label_set_text(self->number, number);
    gtk_label_set_text(self->point, point);
    gtk_widget_add_css_class(
        self->stone, gomoku_game_get_mover(game, index) == GOMOKU_BLACK ? "black" : "white");
    set_accessible_text(self, gomoku_game_get_mover(game, index));
    return GTK_WIDGET(self);
}
