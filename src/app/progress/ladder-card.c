#include "app/progress/ladder-card.h"

#include "app/widgets/css.h"
#include "app/wording/ladder.h"
#include "app/wording/names.h"

#include <glib/gi18n.h>

typedef struct {
    GtkFlowBoxChild *cell;
    GtkWidget *badge;
    GtkWidget *tick;
} Step;

struct _GomokuLadderCard {
    GtkBox parent_instance;

    GtkFlowBox *rungs;
    GtkLabel *title;
    GtkLabel *summary;
    GtkLabel *record;
    GtkWidget *play;

    Step steps[GOMOKU_RUNG_MASTER + 1];
    GomokuStanding standing;
    GomokuRung chosen;
};

G_DEFINE_FINAL_TYPE(GomokuLadderCard, gomoku_ladder_card, GTK_TYPE_BOX)

static guint play_signal;

static void show_chosen(GomokuLadderCard *self)
{
    const char *name = gomoku_get_rung_title(self->chosen);
    /* Translators: an opponent, such as "Hard" or "Rung 6", and its strength. */
    g_autofree char *title =
        g_strdup_printf(_("%s · Rating %d"), name, gomoku_rung_get_rating(self->chosen));
    g_autofree char *summary = gomoku_describe_rung(self->chosen);
    g_autofree char *record = gomoku_describe_rung_record(&self->standing.records[self->chosen]);
    /* Translators: %s is an opponent, such as "Hard" or "Rung 6". */
    g_autofree char *action = g_strdup_printf(_("Play against %s"), name);
    gtk_label_set_text(self->title, title);
    gtk_label_set_text(self->summary, summary);
    gtk_label_set_text(self->record, record != NULL ? record : _("Not played yet"));
    gtk_widget_set_tooltip_text(self->play, action);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->play), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   action, -1);
}

static void on_chosen(GomokuLadderCard *self)
{
    g_autoptr(GList) cells = gtk_flow_box_get_selected_children(self->rungs);
    if (cells == NULL)
        return;
    self->chosen = GOMOKU_RUNG_EASY + gtk_flow_box_child_get_index(cells->data);
    show_chosen(self);
}

static void on_play(GomokuLadderCard *self)
{
    g_signal_emit(self, play_signal, 0, self->chosen);
}

static void on_activated(GomokuLadderCard *self, GtkFlowBoxChild *cell)
{
    gtk_flow_box_select_child(self->rungs, cell);
    on_play(self);
}

static void show_step(GomokuLadderCard *self, GomokuRung rung, bool is_mine)
{
    const Step *step = &self->steps[rung];
    const GomokuRungRecord *record = &self->standing.records[rung];
    const bool is_beaten = record->alone[GOMOKU_WON] > 0;
    gomoku_set_css_class(step->badge, "current", is_mine);
    gomoku_set_css_class(step->badge, "beaten", is_beaten && !is_mine);
    gtk_widget_set_visible(step->tick, is_beaten);

    g_autoptr(GString) spoken = g_string_new(NULL);
    g_autofree char *games = gomoku_describe_rung_record(record);
    g_string_printf(spoken, _("Rung %d"), rung);
    if (gomoku_rung_is_named(rung))
        g_string_append_printf(spoken, " · %s", gomoku_get_rung_title(rung));
    if (is_mine)
        g_string_append_printf(spoken, " · %s", _("My Level"));
    if (games != NULL)
        g_string_append_printf(spoken, " · %s", games);
    gtk_accessible_update_property(GTK_ACCESSIBLE(step->cell), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   spoken->str, -1);
}

void gomoku_ladder_card_show(GomokuLadderCard *self, const GomokuStanding *standing)
{
    const GomokuRung mine = gomoku_standing_get_rung(standing);
    const bool follows_mine = self->chosen == gomoku_standing_get_rung(&self->standing);
    self->standing = *standing;
    for (GomokuRung rung = GOMOKU_RUNG_EASY; rung <= GOMOKU_RUNG_MASTER; rung++)
        show_step(self, rung, rung == mine);
    if (follows_mine)
        gtk_flow_box_select_child(self->rungs, self->steps[mine].cell);
    show_chosen(self);
}

static Step create_step(GomokuRung rung)
{
    g_autofree char *number = g_strdup_printf("%d", rung);
    const Step step = {
        .cell = GTK_FLOW_BOX_CHILD(gtk_flow_box_child_new()),
        .badge = g_object_new(GTK_TYPE_LABEL, "label", number, "css-classes",
                              (const char *[]){"learn-badge", "numeric", NULL}, NULL),
        .tick = g_object_new(GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic", "halign",
                             GTK_ALIGN_END, "valign", GTK_ALIGN_START, "accessible-role",
                             GTK_ACCESSIBLE_ROLE_PRESENTATION, "visible", FALSE, NULL),
    };
    GtkOverlay *marks =
        g_object_new(GTK_TYPE_OVERLAY, "child", step.badge, "halign", GTK_ALIGN_CENTER, NULL);
    gtk_overlay_add_overlay(marks, step.tick);
    GtkBox *column = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 2));
    gtk_box_append(column, GTK_WIDGET(marks));
    gtk_box_append(column,
                   g_object_new(GTK_TYPE_LABEL, "label",
                                gomoku_rung_is_named(rung) ? gomoku_get_rung_title(rung) : "",
                                "css-classes", (const char *[]){"level-name", NULL}, NULL));
    gtk_flow_box_child_set_child(step.cell, GTK_WIDGET(column));
    return step;
}

static void gomoku_ladder_card_class_init(GomokuLadderCardClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, "/gomoku/progress/ladder-card.ui");
    gtk_widget_class_bind_template_child(widget_class, GomokuLadderCard, rungs);
    gtk_widget_class_bind_template_child(widget_class, GomokuLadderCard, title);
    gtk_widget_class_bind_template_child(widget_class, GomokuLadderCard, summary);
    gtk_widget_class_bind_template_child(widget_class, GomokuLadderCard, record);
    gtk_widget_class_bind_template_child(widget_class, GomokuLadderCard, play);
    gtk_widget_class_bind_template_callback(widget_class, on_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_activated);
    gtk_widget_class_bind_template_callback(widget_class, on_play);
    play_signal = g_signal_new("play", GOMOKU_TYPE_LADDER_CARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void gomoku_ladder_card_init(GomokuLadderCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->standing = gomoku_standing_make();
    for (GomokuRung rung = GOMOKU_RUNG_EASY; rung <= GOMOKU_RUNG_MASTER; rung++) {
        self->steps[rung] = create_step(rung);
        gtk_flow_box_append(self->rungs, GTK_WIDGET(self->steps[rung].cell));
    }
    gtk_flow_box_select_child(self->rungs, self->steps[GOMOKU_RUNG_EASY].cell);
}
