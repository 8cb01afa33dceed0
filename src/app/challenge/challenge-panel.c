#include "app/challenge/challenge-panel.h"

#include "app/widgets/announcer.h"
#include "app/widgets/css.h"

#include <glib/gi18n.h>

struct _GomokuChallengePanel {
    GtkBox parent_instance;

    GtkLabel *heading;
    GtkLabel *text;
    GtkWidget *hint_button;
    GtkWidget *show_button;
    GtkWidget *place_button;
    GtkWidget *retry_button;
    GtkWidget *next_button;

    GtkWidget *default_button; /* one of the buttons, or NULL */
};

G_DEFINE_FINAL_TYPE(GomokuChallengePanel, gomoku_challenge_panel, GTK_TYPE_BOX)

void gomoku_challenge_panel_show_feedback(GomokuChallengePanel *self,
                                          const GomokuFeedback *feedback)
{
    gtk_label_set_text(self->heading, feedback->heading);
    gtk_label_set_text(self->text, feedback->text != NULL ? feedback->text : "");
    gomoku_set_css_class(self, "accented", feedback->kind == GOMOKU_FEEDBACK_PLAIN);
    gomoku_set_css_class(self, "good", feedback->kind == GOMOKU_FEEDBACK_GOOD);
    gomoku_set_css_class(self, "cautioning", feedback->kind == GOMOKU_FEEDBACK_WRONG);
}

/* A long translation wraps instead of widening the window. */
static void let_wrap(GtkWidget *button)
{
    GtkLabel *label = GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button)));
    gtk_label_set_wrap(label, TRUE);
    gtk_label_set_justify(label, GTK_JUSTIFY_CENTER);
}

void gomoku_challenge_panel_show_buttons(GomokuChallengePanel *self,
                                         const GomokuInstructions *instructions,
                                         const GomokuAttempt *attempt, bool has_pending_point)
{
    const bool is_wrong = gomoku_attempt_is_wrong(attempt) && attempt->phase != GOMOKU_PHASE_ASKING;
    const bool is_shown = attempt->help == GOMOKU_HELP_SHOW;
    const bool is_solved = gomoku_attempt_is_solved(attempt);
    self->default_button = is_wrong || is_shown ? self->retry_button : NULL;
    if (is_solved)
        self->default_button = self->next_button;

    gtk_button_set_label(GTK_BUTTON(self->next_button),
                         instructions->next_label != NULL ? instructions->next_label : _("_Done"));
    gtk_widget_set_visible(self->hint_button, self->default_button == NULL &&
                                                  attempt->challenge.goal != GOMOKU_GOAL_PLACE);
    gtk_widget_set_visible(self->show_button, !is_shown && !is_solved);
    gtk_widget_set_visible(self->place_button, has_pending_point);
    gtk_widget_set_visible(self->retry_button, is_wrong || is_shown);
    gtk_widget_set_visible(self->next_button, is_solved || is_shown);
    gomoku_set_css_class(self->next_button, "suggested-action", is_solved);
    let_wrap(self->next_button);
}

bool gomoku_challenge_panel_has_default_button(GomokuChallengePanel *self)
{
    return self->default_button != NULL;
}

bool gomoku_challenge_panel_focus_default_button(GomokuChallengePanel *self)
{
    return self->default_button != NULL && gtk_widget_grab_focus(self->default_button);
}

static void gomoku_challenge_panel_class_init(GomokuChallengePanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/gomoku/challenge/challenge-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, GomokuChallengePanel, heading);
    gtk_widget_class_bind_template_child(widget_class, GomokuChallengePanel, text);
    gtk_widget_class_bind_template_child(widget_class, GomokuChallengePanel, hint_button);
    gtk_widget_class_bind_template_child(widget_class, GomokuChallengePanel, show_button);
    gtk_widget_class_bind_template_child(widget_class, GomokuChallengePanel, place_button);
    gtk_widget_class_bind_template_child(widget_class, GomokuChallengePanel, retry_button);
    gtk_widget_class_bind_template_child(widget_class, GomokuChallengePanel, next_button);
}

static void gomoku_challenge_panel_init(GomokuChallengePanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gomoku_announce_changes(self->heading);
    gomoku_announce_changes(self->text);
    let_wrap(self->hint_button);
    let_wrap(self->show_button);
    let_wrap(self->place_button);
    let_wrap(self->retry_button);
}
