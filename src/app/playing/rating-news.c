#include "app/playing/rating-news.h"

#include "app/settings.h"
#include "app/widgets/announcer.h"
#include "app/widgets/css.h"
#include "app/wording/ladder.h"
#include "app/wording/names.h"
#include "play/match.h"

#include <glib/gi18n.h>

#define GOMOKU_TYPE_RATING_NEWS (gomoku_rating_news_get_type())
G_DECLARE_FINAL_TYPE(GomokuRatingNews, gomoku_rating_news, GOMOKU, RATING_NEWS, GtkBox)

typedef enum { FIRST_WIN, RATING, NEXT_RUNG, N_LINES } Line;

struct _GomokuRatingNews {
    GtkBox parent_instance;

    GtkLabel *labels[N_LINES];
    GtkButton *offer;

    const GomokuServices *services;
    GomokuRung offered;
};

G_DEFINE_FINAL_TYPE(GomokuRatingNews, gomoku_rating_news, GTK_TYPE_BOX)

static char *describe_rating(const GomokuStanding *before, const GomokuStanding *after)
{
    const int rating = gomoku_standing_get_rating(after);
    if (before->n_rated == 0)
        return g_strdup_printf(_("Your first rating: %d"), rating);
    g_autofree char *change =
        gomoku_format_rating_change(rating - gomoku_standing_get_rating(before));
    /* Translators: the player's rating and its change, as in "Rating 640 (+25)". */
    return g_strdup_printf(_("Rating %d (%s)"), rating, change);
}

/* Fills in the lines, and returns the rung to offer. */
static GomokuRung describe_game(GomokuRater *rater, const GomokuState *state, char *lines[N_LINES])
{
    GomokuLadderGame game;
    if (!gomoku_rater_is_ready(rater) || !gomoku_ladder_game_init(&game, state))
        return GOMOKU_NO_RUNG;
    const GomokuStanding before = gomoku_rater_get_earlier_standing(rater);
    const GomokuStanding after = gomoku_rater_get_standing(rater);
    if (gomoku_standing_has_first_win(&after))
        /* Translators: %s is an opponent, such as "Hard" or "Rung 6". */
        lines[FIRST_WIN] =
            g_strdup_printf(_("First win over %s!"), gomoku_get_rung_title(game.rung));
    if (!game.had_help)
        lines[RATING] = describe_rating(&before, &after);
    if (gomoku_match_has_next_game(state))
        return GOMOKU_NO_RUNG;
    if (!state->setup.seats[1].is_my_level)
        return gomoku_standing_suggest(&after);

    const GomokuRung next = gomoku_standing_get_rung(&after);
    if (next != game.rung)
        /* Translators: whom Play Again will bring, such as "Hard" or "Rung 6". */
        lines[NEXT_RUNG] = g_strdup_printf(_("Next opponent: %s"), gomoku_get_rung_title(next));
    return GOMOKU_NO_RUNG;
}

static void show_news(GomokuRatingNews *self)
{
    GtkWidget *card = gtk_widget_get_parent(GTK_WIDGET(self));
    char *lines[N_LINES] = {NULL};
    self->offered = describe_game(self->services->rater,
                                  gomoku_session_get_state(self->services->session), lines);
    const bool has_offer = self->offered != GOMOKU_NO_RUNG;
    bool has_words = false;
    for (Line line = FIRST_WIN; line < N_LINES; line++) {
        g_autofree char *text = lines[line];
        if (text != NULL && card != NULL &&
            !g_str_equal(text, gtk_label_get_text(self->labels[line])))
            gomoku_announce(gtk_widget_get_parent(card), text);
        gtk_label_set_text(self->labels[line], text != NULL ? text : "");
        gtk_label_set_xalign(self->labels[line], has_offer ? 0 : 0.5F);
        gtk_widget_set_visible(GTK_WIDGET(self->labels[line]), text != NULL);
        has_words = has_words || text != NULL;
    }
    if (has_offer) {
        /* Translators: a button. %s is an opponent, such as "Hard" or "Rung 6". */
        g_autofree char *label =
            g_strdup_printf(_("_Try %s"), gomoku_get_rung_title(self->offered));
        gtk_button_set_label(self->offer, label);
    }
    gtk_widget_set_visible(GTK_WIDGET(self->offer), has_offer);
    /* After a game with help, the offer stands alone and takes the whole row. */
    gtk_widget_set_visible(gtk_widget_get_first_child(GTK_WIDGET(self)), has_words);
    gtk_widget_set_hexpand(GTK_WIDGET(self->offer), !has_words);
    gtk_widget_set_visible(GTK_WIDGET(self), has_words || has_offer);
}

/* The same game against the offered rung, which New Game then remembers. */
static void accept_offer(GomokuRatingNews *self)
{
    GSettings *settings = self->services->settings;
    GomokuState next;
    gomoku_match_init_again(&next, gomoku_session_get_state(self->services->session), false);
    GomokuChoices choices = next.setup.is_tournament
                                ? gomoku_settings_get_tournament_choices(settings)
                                : gomoku_settings_get_choices(settings);
    choices.against_friend = choices.is_my_level = false;
    choices.rung = self->offered;
    gomoku_settings_set_choices(settings, &choices);
    next.setup.seats[1] = gomoku_seat_make_computer(choices.rung, choices.thinking_ms);
    gomoku_session_start(self->services->session, &next.setup);
}

static void gomoku_rating_news_class_init(GomokuRatingNewsClass *klass)
{
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "ratingnews");
}

static void gomoku_rating_news_init(GomokuRatingNews *self)
{
    GtkBox *words = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                 TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    for (Line line = FIRST_WIN; line < N_LINES; line++) {
        self->labels[line] = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, NULL);
        gomoku_set_css_class(self->labels[line], "first-win", line == FIRST_WIN);
        gtk_box_append(words, GTK_WIDGET(self->labels[line]));
    }
    self->offer = g_object_new(GTK_TYPE_BUTTON, "use-underline", TRUE, "focus-on-click", FALSE,
                               "valign", GTK_ALIGN_CENTER, NULL);
    g_signal_connect_swapped(self->offer, "clicked", G_CALLBACK(accept_offer), self);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(words));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->offer));
}

GtkWidget *gomoku_rating_news_new(const GomokuServices *services)
{
    GomokuRatingNews *self = g_object_new(GOMOKU_TYPE_RATING_NEWS, NULL);
    self->services = services;
    /* After the page, so that a screen reader says the result first. */
    const GConnectFlags flags = G_CONNECT_SWAPPED | G_CONNECT_AFTER;
    g_signal_connect_object(services->session, "changed", G_CALLBACK(show_news), self, flags);
    g_signal_connect_object(services->rater, "changed", G_CALLBACK(show_news), self, flags);
    show_news(self);
    return GTK_WIDGET(self);
}
