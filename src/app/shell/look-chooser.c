#include "app/shell/look-chooser.h"

#include "app/look.h"
#include "app/widgets/pixel-grid.h"
#include "draw/painter.h"

#include <adwaita.h>
#include <glib/gi18n.h>

enum { PREVIEW_SIDE = 80, PREVIEW_SPAN = 4 };

static const struct {
    const char *name;
    const char *title;
} looks[] = {
    {"wood", NC_("board look", "Wood")},
    {"slate", NC_("board look", "Slate")},
    {"paper", NC_("board look", "Paper")},
};

typedef struct {
    GSettings *settings;
    GtkSwitch *automatic;
    GtkToggleButton *buttons[G_N_ELEMENTS(looks)];
    bool is_showing; /* the widgets are being set to match the setting */
} Chooser;

static GomokuStyle get_style(size_t index)
{
    return gomoku_look_find_style(
        looks[index].name, adw_style_manager_get_dark(adw_style_manager_get_default()), false);
}

static void paint_preview(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer index)
{
    static const char *const moves[] = {"h8", "i9", "g7", "h7", "i8"};
    const GomokuRules rules = gomoku_rules_from_preset(GOMOKU_PRESET_FREESTYLE);
    GomokuGame game;
    gomoku_game_init(&game, &rules);
    for (size_t i = 0; i < G_N_ELEMENTS(moves); i++)
        gomoku_game_play(&game, gomoku_point_parse(moves[i]), NULL);
    GomokuScene scene;
    gomoku_scene_init(&scene, &game);

    const GomokuPixelGrid grid = gomoku_pixel_grid_find(GTK_WIDGET(area));
    const GomokuStyle style = get_style(GPOINTER_TO_SIZE(index));
    const GomokuGeometry geometry =
        gomoku_geometry_make_region(rules.size, gomoku_scene_find_region(&scene, 0, PREVIEW_SPAN),
                                    (int)(MIN(width, height) * grid.scale), grid.scale, false);
    cairo_translate(cr, grid.corner.x, grid.corner.y);
    cairo_scale(cr, 1 / grid.scale, 1 / grid.scale);
    /* The board cuts its corners out of whatever lies beneath. */
    cairo_push_group(cr);
    gomoku_paint_board(cr, &geometry, style);
    gomoku_paint_scene(cr, &geometry, style, &scene);
    cairo_pop_group_to_source(cr);
    cairo_paint(cr);
}

static Chooser *get_chooser(GObject *box)
{
    return g_object_get_data(box, "chooser");
}

static void show_setting(GObject *box)
{
    Chooser *chooser = get_chooser(box);
    g_autofree char *look = g_settings_get_string(chooser->settings, "board-look");
    chooser->is_showing = true;
    gtk_switch_set_active(chooser->automatic, g_str_equal(look, "automatic"));
    for (size_t i = 0; i < G_N_ELEMENTS(looks); i++) {
        if (get_style(i) == gomoku_look_get_style())
            gtk_toggle_button_set_active(chooser->buttons[i], TRUE);
    }
    chooser->is_showing = false;
}

static void keep_active_look(GObject *box)
{
    const Chooser *chooser = get_chooser(box);
    for (size_t i = 0; i < G_N_ELEMENTS(looks) && !chooser->is_showing; i++) {
        if (gtk_toggle_button_get_active(chooser->buttons[i]))
            g_settings_set_string(chooser->settings, "board-look", looks[i].name);
    }
}

static void on_switched(GObject *box)
{
    const Chooser *chooser = get_chooser(box);
    if (!gtk_switch_get_active(chooser->automatic))
        keep_active_look(box);
    else if (!chooser->is_showing)
        g_settings_reset(chooser->settings, "board-look");
}

static GtkToggleButton *create_button(size_t index, GtkToggleButton *group)
{
    const char *title = g_dpgettext2(NULL, "board look", looks[index].title);
    GtkDrawingArea *preview =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", PREVIEW_SIDE, "content-height",
                     PREVIEW_SIDE, "halign", GTK_ALIGN_CENTER, NULL);
    gtk_drawing_area_set_draw_func(preview, paint_preview, GSIZE_TO_POINTER(index), NULL);
    gomoku_look_watch(preview);

    GtkBox *content = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 6));
    gtk_box_append(content, GTK_WIDGET(preview));
    gtk_box_append(content, gtk_label_new(title));
    GtkToggleButton *button =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", content, "group", group, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(button), "flat");
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                   -1);
    return button;
}

void gomoku_look_chooser_set_up(GtkBox *box, GtkSwitch *automatic, GSettings *settings)
{
    const GConnectFlags swapped = G_CONNECT_SWAPPED;
    Chooser *chooser = g_new0(Chooser, 1);
    *chooser = (Chooser){.settings = settings, .automatic = automatic};
    g_object_set_data_full(G_OBJECT(box), "chooser", chooser, g_free);
    for (size_t i = 0; i < G_N_ELEMENTS(looks); i++) {
        chooser->buttons[i] = create_button(i, chooser->buttons[0]);
        gtk_box_append(box, GTK_WIDGET(chooser->buttons[i]));
        g_signal_connect_object(chooser->buttons[i], "clicked", G_CALLBACK(keep_active_look), box,
                                swapped | G_CONNECT_AFTER);
    }
    g_signal_connect_object(automatic, "notify::active", G_CALLBACK(on_switched), box, swapped);
    g_signal_connect_object(settings, "changed::board-look", G_CALLBACK(show_setting), box,
                            swapped);
    g_signal_connect_object(adw_style_manager_get_default(), "notify", G_CALLBACK(show_setting),
                            box, swapped);
    show_setting(G_OBJECT(box));
    /* A focus ring on another preview would look like a second choice. */
    for (size_t i = 0; i < G_N_ELEMENTS(looks); i++) {
        if (gtk_toggle_button_get_active(chooser->buttons[i]))
            gtk_widget_grab_focus(GTK_WIDGET(chooser->buttons[i]));
    }
}
