#include "app/learn/opening-gallery.h"

#include "app/widgets/result-bar.h"
#include "app/widgets/thumbnail.h"
#include "app/wording/named-openings.h"
#include "coach/opening-figures.h"

enum { SPAN = 5 };

struct _GomokuOpeningGallery {
    AdwBin parent_instance;

    GtkFlowBox *direct;
    GtkFlowBox *indirect;

    GtkWidget *last_card; /* gets the focus back, so that the gallery stays where it was */
};

G_DEFINE_FINAL_TYPE(GomokuOpeningGallery, gomoku_opening_gallery, ADW_TYPE_BIN)

static guint chosen_signal;

static void on_card_activated(GomokuOpeningGallery *self, GtkFlowBoxChild *card,
                              const GtkFlowBox *group)
{
    const int first = group == self->direct ? 0 : GOMOKU_N_DIRECT_OPENINGS;
    self->last_card = GTK_WIDGET(card);
    g_signal_emit(self, chosen_signal, 0, first + gtk_flow_box_child_get_index(card));
}

static void add_label(GtkBox *box, const char *text, const char *css_class)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "justify",
                                    GTK_JUSTIFY_CENTER, NULL);
    gtk_widget_add_css_class(label, css_class);
    gtk_box_append(box, label);
}

static GtkWidget *create_card(const GomokuNamedOpening *opening)
{
    const int first_line = (GOMOKU_STANDARD_SIZE - SPAN) / 2;
    const char *verdict = gomoku_get_named_opening_verdict(opening);
    const int chance = gomoku_evaluation_get_chance(
        (GomokuEvaluation){.score = gomoku_opening_figure_get(opening, 1).score});
    g_autofree char *name = gomoku_describe_named_opening(opening);
    GomokuGame game;
    gomoku_named_opening_play(opening, &game);

    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    GomokuThumbnail *diagram =
        g_object_new(GOMOKU_TYPE_THUMBNAIL, "halign", GTK_ALIGN_CENTER, "margin-bottom", 6, NULL);
    gomoku_thumbnail_show_diagram(diagram, &game, (GomokuRegion){first_line, first_line, SPAN});
    gtk_box_append(box, GTK_WIDGET(diagram));
    add_label(box, name, "heading");
    add_label(box, verdict, "detail");
    gtk_box_append(box, gomoku_result_bar_new(chance, 0, 100 - chance));

    GtkWidget *card = g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", box, NULL);
    gtk_widget_add_css_class(card, "board-card");
    gtk_accessible_update_property(GTK_ACCESSIBLE(card), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, verdict, -1);
    return card;
}

static gboolean gomoku_opening_gallery_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GOMOKU_OPENING_GALLERY(widget)->last_card);
}

static void gomoku_opening_gallery_class_init(GomokuOpeningGalleryClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    widget_class->grab_focus = gomoku_opening_gallery_grab_focus;
    gtk_widget_class_set_template_from_resource(widget_class, "/gomoku/learn/opening-gallery.ui");
    gtk_widget_class_bind_template_child(widget_class, GomokuOpeningGallery, direct);
    gtk_widget_class_bind_template_child(widget_class, GomokuOpeningGallery, indirect);
    gtk_widget_class_bind_template_callback(widget_class, on_card_activated);
    chosen_signal = g_signal_new("chosen", GOMOKU_TYPE_OPENING_GALLERY, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void gomoku_opening_gallery_init(GomokuOpeningGallery *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (int i = 0; i < GOMOKU_N_NAMED_OPENINGS; i++)
        gtk_flow_box_append(i < GOMOKU_N_DIRECT_OPENINGS ? self->direct : self->indirect,
                            create_card(gomoku_named_opening_get(i)));
    self->last_card = GTK_WIDGET(gtk_flow_box_get_child_at_index(self->direct, 0));
}
