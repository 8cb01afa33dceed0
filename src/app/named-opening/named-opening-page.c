#include "app/named-opening/named-opening-page.h"

#include "app/board/view.h"
#include "app/widgets/announcer.h"
#include "app/widgets/board-frame.h"
#include "app/widgets/result-bar.h"
#include "app/wording/named-openings.h"
#include "coach/opening-figures.h"
#include "record/main-line.h"

#include <glib/gi18n.h>

struct _GomokuNamedOpeningPage {
    GomokuPage parent_instance;

    GtkLabel *name;
    GtkLabel *verdict;
    GomokuBoardView *board;
    GtkWidget *play_button;
    GtkLabel *heading;
    GtkListBox *figures; /* a row for each number of offers */

    const GomokuNamedOpening *opening;
    GomokuGame game;
};

G_DEFINE_FINAL_TYPE(GomokuNamedOpeningPage, gomoku_named_opening_page, GOMOKU_TYPE_PAGE)

static void show_board(GomokuNamedOpeningPage *self)
{
    GtkListBoxRow *row =
        self->figures != NULL ? gtk_list_box_get_selected_row(self->figures) : NULL;
    if (row == NULL)
        return; /* the page is being torn down */
    const GomokuPoint fourth =
        gomoku_opening_figure_get(self->opening, gtk_list_box_row_get_index(row) + 1).fourth;
    GomokuScene scene;
    gomoku_scene_init(&scene, &self->game);
    scene.signs[fourth] = GOMOKU_SIGN_FUTURE_WHITE;
    scene.numbers[fourth] = GOMOKU_NAMED_OPENING_STONES + 1;
    scene.last_stone = GOMOKU_NO_POINT;
    scene.show_numbers = true;
    scene.show_coordinates =
        g_settings_get_boolean(gomoku_page_get_services(self)->settings, "show-coordinates");
    gomoku_board_view_set_scene(self->board, &scene);
}

static GtkWidget *create_cell(const char *text, int width_chars, float xalign)
{
    return g_object_new(GTK_TYPE_LABEL, "label", text, "width-chars", width_chars, "xalign", xalign,
                        "css-classes", (const char *[]){"numeric", NULL}, NULL);
}

static void show_figure(GtkListBoxRow *row, const GomokuNamedOpening *opening, int n_offers)
{
    const GomokuOpeningFigure figure = gomoku_opening_figure_get(opening, n_offers);
    const int chance = gomoku_evaluation_get_chance((GomokuEvaluation){.score = figure.score});
    const GomokuPointName fourth = gomoku_point_label(figure.fourth);
    g_autofree char *number = g_strdup_printf("%d", n_offers);
    g_autofree char *name = g_strdup_printf(
        /* Translators: for screen readers. %s is White's best fourth move, such as H8. */
        ngettext("%d fifth move: Black %d%% after %s", "%d fifth moves: Black %d%% after %s",
                 n_offers),
        n_offers, chance, fourth.text);

    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10));
    gtk_box_append(box, create_cell(number, 1, 0));
    gtk_box_append(box, gomoku_result_bar_new(chance, 0, 100 - chance));
    gtk_box_append(box, create_cell(fourth.text, 3, 1));
    gtk_list_box_row_set_child(row, GTK_WIDGET(box));
    gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void show_opening(GomokuNamedOpeningPage *self, const GomokuNamedOpening *opening)
{
    const int fairest = gomoku_opening_figure_find_fairest(opening);
    g_autofree char *name = gomoku_describe_named_opening(opening);
    g_autofree char *heading = g_strdup_printf(
        ngettext("Fairest with %d fifth move", "Fairest with %d fifth moves", fairest), fairest);
    self->opening = opening;
    gomoku_named_opening_play(opening, &self->game);
    gtk_label_set_text(self->name, name);
    gtk_label_set_text(self->verdict, gomoku_get_named_opening_verdict(opening));
    gtk_label_set_text(self->heading, heading);
    for (int i = 0; i < GOMOKU_MAX_RATED_OFFERS; i++)
        show_figure(gtk_list_box_get_row_at_index(self->figures, i), opening, i + 1);
    gtk_list_box_select_row(self->figures,
                            gtk_list_box_get_row_at_index(self->figures, fairest - 1));
    show_board(self);
}

/* It goes round, so that an arrow with the focus never becomes insensitive. */
static void move_by(GomokuNamedOpeningPage *self, int offset)
{
    const int index = gomoku_named_opening_get_index(self->opening) + offset;
    show_opening(self, gomoku_named_opening_get((index + GOMOKU_N_NAMED_OPENINGS) %
                                                GOMOKU_N_NAMED_OPENINGS));
}

static void go_to_previous(GomokuNamedOpeningPage *self)
{
    move_by(self, -1);
}

static void go_to_next(GomokuNamedOpeningPage *self)
{
    move_by(self, 1);
}

static void play(GomokuNamedOpeningPage *self)
{
    gomoku_page_open(self, (GomokuRoute){GOMOKU_ROUTE_PLAY_FROM_HERE, .game = &self->game});
}

static void study(GomokuNamedOpeningPage *self)
{
    gomoku_page_open(self, (GomokuRoute){GOMOKU_ROUTE_RECORD,
                                         .record = gomoku_record_new_from_game(&self->game)});
}

static void gomoku_named_opening_page_class_init(GomokuNamedOpeningPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    g_type_ensure(GOMOKU_TYPE_BOARD_FRAME);
    g_type_ensure(GOMOKU_TYPE_BOARD_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/gomoku/named-opening/named-opening-page.ui");
    gtk_widget_class_bind_template_child(widget_class, GomokuNamedOpeningPage, name);
    gtk_widget_class_bind_template_child(widget_class, GomokuNamedOpeningPage, verdict);
    gtk_widget_class_bind_template_child(widget_class, GomokuNamedOpeningPage, board);
    gtk_widget_class_bind_template_child(widget_class, GomokuNamedOpeningPage, play_button);
    gtk_widget_class_bind_template_child(widget_class, GomokuNamedOpeningPage, heading);
    gtk_widget_class_bind_template_child(widget_class, GomokuNamedOpeningPage, figures);
    gtk_widget_class_bind_template_callback(widget_class, show_board);
}

static void gomoku_named_opening_page_init(GomokuNamedOpeningPage *self)
{
    static const GomokuPageAction actions[] = {
        {"previous", G_CALLBACK(go_to_previous)},
        {"next", G_CALLBACK(go_to_next)},
        {"play-from-here", G_CALLBACK(play)},
        {"study", G_CALLBACK(study)},
    };
    gomoku_page_add_actions(self, actions, G_N_ELEMENTS(actions));
    gtk_widget_init_template(GTK_WIDGET(self));
    gomoku_announce_changes(self->name);
    gomoku_announce_changes(self->verdict);
    gomoku_page_set_titles(self, _("Openings"), gomoku_get_preset_title(GOMOKU_PRESET_RENJU));
    gomoku_page_set_default_widget(self, self->play_button);
    for (int i = 0; i < GOMOKU_MAX_RATED_OFFERS; i++)
        gtk_list_box_append(self->figures, gtk_list_box_row_new());
}

GomokuPage *gomoku_named_opening_page_new(const GomokuServices *services,
                                          const GomokuNamedOpening *opening)
{
    GomokuNamedOpeningPage *self = gomoku_page_new(GOMOKU_TYPE_NAMED_OPENING_PAGE, services);
    show_opening(self, opening);
    return GOMOKU_PAGE(self);
}
