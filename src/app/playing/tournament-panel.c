#include "app/playing/tournament-panel.h"

#include "app/widgets/announcer.h"
#include "app/wording/tournament.h"

struct _GomokuTournamentPanel {
    AdwBin parent_instance;

    GtkStack *stack;
    GtkLabel *explanation;
    GtkWidget *take_black;
    GtkLabel *after_black;
    GtkWidget *take_white;
    GtkLabel *after_white;
    GtkWidget *add_two;
    GtkLabel *after_two;
    GtkLabel *colors;
    GtkLabel *match_result;
    GtkLabel *verdict;
};

G_DEFINE_FINAL_TYPE(GomokuTournamentPanel, gomoku_tournament_panel, ADW_TYPE_BIN)

static void take_text(GtkLabel *label, char *text)
{
    if (g_strcmp0(text, gtk_label_get_text(label)) != 0)
        gomoku_announce(gtk_widget_get_ancestor(GTK_WIDGET(label), GOMOKU_TYPE_TOURNAMENT_PANEL),
                        text);
    gtk_label_set_text(label, text != NULL ? text : "");
    gtk_widget_set_visible(GTK_WIDGET(label), text != NULL);
    g_free(text);
}

static void explain_button(GtkWidget *button, GtkLabel *label, char *text)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   text, -1);
    take_text(label, text);
}

static void show_choices(GomokuTournamentPanel *self, GomokuSession *session)
{
    const GomokuState *state = gomoku_session_get_state(session);
    explain_button(self->take_black, self->after_black,
                   gomoku_explain_decision(state, GOMOKU_TAKE_BLACK));
    explain_button(self->take_white, self->after_white,
                   gomoku_explain_decision(state, GOMOKU_TAKE_WHITE));
    explain_button(self->add_two, self->after_two, gomoku_explain_decision(state, GOMOKU_ADD_TWO));
    gtk_widget_set_visible(self->add_two, gomoku_session_check(session, GOMOKU_ADD_TWO, NULL));
}

void gomoku_tournament_panel_show(GomokuTournamentPanel *self, GomokuSession *session)
{
    const GomokuState *state = gomoku_session_get_state(session);
    const GomokuStepKind step = gomoku_state_get_step(state);
    const GomokuVerdict *verdict = gomoku_session_get_verdict(session);
    const char *page = NULL;
    if (gomoku_state_is_over(state)) {
        page = "over";
        take_text(self->match_result, gomoku_describe_match_result(state));
        take_text(self->verdict, verdict != NULL ? gomoku_describe_verdict(state, verdict) : NULL);
    } else if (step == GOMOKU_STEP_PLAY) {
        page = "playing";
        take_text(self->colors, gomoku_describe_colors(state));
    } else if (step == GOMOKU_STEP_SWAP && gomoku_session_is_persons_turn(session)) {
        page = "choosing";
        show_choices(self, session);
    } else {
        page = "placing";
        take_text(self->explanation, gomoku_explain_step(state));
    }
    gtk_stack_set_visible_child_name(self->stack, page);
}

static void gomoku_tournament_panel_class_init(GomokuTournamentPanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/gomoku/playing/tournament-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, GomokuTournamentPanel, stack);
    gtk_widget_class_bind_template_child(widget_class, GomokuTournamentPanel, explanation);
    gtk_widget_class_bind_template_child(widget_class, GomokuTournamentPanel, take_black);
    gtk_widget_class_bind_template_child(widget_class, GomokuTournamentPanel, after_black);
    gtk_widget_class_bind_template_child(widget_class, GomokuTournamentPanel, take_white);
    gtk_widget_class_bind_template_child(widget_class, GomokuTournamentPanel, after_white);
    gtk_widget_class_bind_template_child(widget_class, GomokuTournamentPanel, add_two);
    gtk_widget_class_bind_template_child(widget_class, GomokuTournamentPanel, after_two);
    gtk_widget_class_bind_template_child(widget_class, GomokuTournamentPanel, colors);
    gtk_widget_class_bind_template_child(widget_class, GomokuTournamentPanel, match_result);
    gtk_widget_class_bind_template_child(widget_class, GomokuTournamentPanel, verdict);
}

static void gomoku_tournament_panel_init(GomokuTournamentPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
