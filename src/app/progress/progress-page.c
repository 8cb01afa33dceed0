#include "app/progress/progress-page.h"

#include "app/progress/ladder-card.h"
#include "app/progress/practice-cards.h"
#include "app/progress/progress-layout.h"
#include "app/progress/rating-graph.h"
#include "app/settings.h"
#include "app/wording/ladder.h"

#include <glib/gi18n.h>

enum { WEEK_SECONDS = 7 * 24 * 60 * 60 };

struct _GomokuProgressPage {
    GomokuPage parent_instance;

    GtkBox *columns;
    GtkStack *rating_card;
    GtkLabel *rating;
    GtkLabel *change;
    GtkWidget *play;
    GomokuRatingGraph *graph;
    GtkLabel *basis;
    GtkWidget *begin;
    GomokuLadderCard *ladder;
};

G_DEFINE_FINAL_TYPE(GomokuProgressPage, gomoku_progress_page, GOMOKU_TYPE_PAGE)

/* Over the last seven days, or since the first rating: the guess before that was never the
 * player's. A bad week is left to the graph. */
static void show_gain(GomokuProgressPage *self, const GArray *points)
{
    const GomokuRatingPoint *first = &g_array_index(points, GomokuRatingPoint, 1);
    const GomokuRatingPoint *last = &g_array_index(points, GomokuRatingPoint, points->len - 1);
    const GomokuRatingPoint *before = last;
    const gint64 week_ago = g_get_real_time() / G_USEC_PER_SEC - WEEK_SECONDS;
    while (before > first && before->time > week_ago)
        before--;
    g_autofree char *change = gomoku_format_rating_change(last->rating - before->rating);
    /* Translators: %s is a change of rating, such as "+85". */
    g_autofree char *text = g_strdup_printf(_("%s this week"), change);
    gtk_label_set_text(self->change, text);
    gtk_widget_set_visible(GTK_WIDGET(self->change), last->rating > before->rating);
}

static void show_rating(GomokuProgressPage *self, const GomokuStanding *standing)
{
    g_autoptr(GArray) points = gomoku_rater_list_ratings(gomoku_page_get_services(self)->rater);
    g_autofree char *rating = g_strdup_printf("%d", gomoku_standing_get_rating(standing));
    g_autofree char *basis = g_strdup_printf(
        ngettext("From %d game against the computer without hints or undo. The scale is this "
                 "app’s own.",
                 "From %d games against the computer without hints or undo. The scale is this "
                 "app’s own.",
                 standing->n_rated),
        standing->n_rated);
    gtk_label_set_text(self->rating, rating);
    gtk_label_set_text(self->basis, basis);
    show_gain(self, points);
    gomoku_rating_graph_show(self->graph, points);
}

static void show_standing(GomokuProgressPage *self)
{
    GomokuRater *rater = gomoku_page_get_services(self)->rater;
    if (!gomoku_rater_is_ready(rater))
        return;
    const GomokuStanding standing = gomoku_rater_get_standing(rater);
    const bool is_rated = standing.n_rated > 0;
    if (is_rated)
        show_rating(self, &standing);
    gtk_stack_set_visible_child_name(self->rating_card, is_rated ? "rated" : "unrated");
    gomoku_page_set_default_widget(self, is_rated ? self->play : self->begin);
    gomoku_ladder_card_show(self->ladder, &standing);
}

/* Under the rules and conditions last chosen in New Game. GOMOKU_NO_RUNG means My Level. */
static void play_rung(GomokuProgressPage *self, int rung)
{
    const GomokuServices *services = gomoku_page_get_services(self);
    GomokuChoices choices = gomoku_settings_get_choices(services->settings);
    choices.against_friend = false;
    choices.is_my_level = rung == GOMOKU_NO_RUNG;
    choices.rung = choices.is_my_level ? choices.rung : (GomokuRung)rung;
    gomoku_settings_set_choices(services->settings, &choices);
    const GomokuSetup setup = gomoku_choices_make_setup(&choices);
    gomoku_rater_start_game(services->rater, &setup);
    gomoku_page_go_back(self);
}

static void play_my_level(GomokuProgressPage *self)
{
    play_rung(self, GOMOKU_NO_RUNG);
}

/* Coming back from a puzzle must not scroll the page to its top. */
static void remember_focus(GomokuProgressPage *self)
{
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
    if (focus != NULL && gtk_widget_is_ancestor(focus, GTK_WIDGET(self)))
        gomoku_page_set_default_widget(self, focus);
}

static void gomoku_progress_page_class_init(GomokuProgressPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    g_type_ensure(GOMOKU_TYPE_LADDER_CARD);
    g_type_ensure(GOMOKU_TYPE_RATING_GRAPH);
    gtk_widget_class_set_template_from_resource(widget_class, "/gomoku/progress/progress-page.ui");
    gtk_widget_class_bind_template_child(widget_class, GomokuProgressPage, columns);
    gtk_widget_class_bind_template_child(widget_class, GomokuProgressPage, rating_card);
    gtk_widget_class_bind_template_child(widget_class, GomokuProgressPage, rating);
    gtk_widget_class_bind_template_child(widget_class, GomokuProgressPage, change);
    gtk_widget_class_bind_template_child(widget_class, GomokuProgressPage, play);
    gtk_widget_class_bind_template_child(widget_class, GomokuProgressPage, graph);
    gtk_widget_class_bind_template_child(widget_class, GomokuProgressPage, basis);
    gtk_widget_class_bind_template_child(widget_class, GomokuProgressPage, begin);
    gtk_widget_class_bind_template_child(widget_class, GomokuProgressPage, ladder);
    gtk_widget_class_bind_template_callback(widget_class, play_rung);
    gtk_widget_class_bind_template_callback(widget_class, play_my_level);
}

static void gomoku_progress_page_init(GomokuProgressPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_widget_set_layout_manager(GTK_WIDGET(self->columns), gomoku_progress_layout_new());
    g_signal_connect(self, "open", G_CALLBACK(remember_focus), NULL);
    gomoku_page_set_titles(self, C_("page", "Progress"), NULL);
}

GomokuPage *gomoku_progress_page_new(const GomokuServices *services)
{
    GomokuProgressPage *self = gomoku_page_new(GOMOKU_TYPE_PROGRESS_PAGE, services);
    g_signal_connect_object(services->rater, "changed", G_CALLBACK(show_standing), self,
                            G_CONNECT_SWAPPED);
    /* The computer may finish the game behind this page. */
    g_signal_connect_object(services->session, "changed", G_CALLBACK(show_standing), self,
                            G_CONNECT_SWAPPED);
    gtk_box_append(self->columns, gomoku_practice_cards_new(services));
    gomoku_rater_refresh(services->rater);
    show_standing(self);
    return GOMOKU_PAGE(self);
}
