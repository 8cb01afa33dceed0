#include "app/look.h"

#include <adwaita.h>

static GSettings *followed; /* weak */

void gomoku_look_follow(GSettings *settings)
{
    g_set_weak_pointer(&followed, settings);
}

GomokuStyle gomoku_look_find_style(const char *look, bool is_dark, bool is_high_contrast)
{
    const bool is_automatic = g_str_equal(look, "automatic");
    if (g_str_equal(look, "paper") || (is_automatic && is_high_contrast))
        return GOMOKU_STYLE_PAPER;
    if (g_str_equal(look, "slate") || (is_automatic && is_dark))
        return GOMOKU_STYLE_SLATE;
    return is_dark ? GOMOKU_STYLE_DIM_WOOD : GOMOKU_STYLE_WOOD;
}

GomokuStyle gomoku_look_get_style(void)
{
    AdwStyleManager *manager = adw_style_manager_get_default();
    g_autofree char *look = followed != NULL ? g_settings_get_string(followed, "board-look") : NULL;
    return gomoku_look_find_style(look != NULL ? look : "automatic",
                                  adw_style_manager_get_dark(manager),
                                  adw_style_manager_get_high_contrast(manager));
}

GdkRGBA gomoku_look_get_accent(void)
{
    GdkRGBA accent = {0.21F, 0.52F, 0.89F, 1}; /* Adwaita's blue */
#if ADW_CHECK_VERSION(1, 6, 0)
    G_GNUC_BEGIN_IGNORE_DEPRECATIONS
    adw_accent_color_to_rgba(adw_style_manager_get_accent_color(adw_style_manager_get_default()),
                             &accent);
    G_GNUC_END_IGNORE_DEPRECATIONS
#endif
    return accent;
}

void gomoku_look_watch(gpointer widget)
{
    g_signal_connect_object(adw_style_manager_get_default(), "notify",
                            G_CALLBACK(gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
    if (followed != NULL)
        g_signal_connect_object(followed, "changed::board-look", G_CALLBACK(gtk_widget_queue_draw),
                                widget, G_CONNECT_SWAPPED);
}
