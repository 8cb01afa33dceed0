#include "app/widgets/result-bar.h"

#include <glib/gi18n.h>
#include <math.h>

enum { N_PARTS = 3, PADDING = 4 };

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    static const double fills[N_PARTS] = {0.22, 0.68, 0.96};
    static const double inks[N_PARTS] = {1, 0.1, 0.1};
    const guint *counts = data;
    const double total = (double)counts[0] + counts[1] + counts[2];
    double left = 0;
    for (int i = 0; i < N_PARTS && total > 0; i++) {
        const double span = width * (counts[i] / total);
        cairo_set_source_rgb(cr, fills[i], fills[i], fills[i]);
        cairo_rectangle(cr, left, 0, span, height);
        cairo_fill(cr);

        /* Translators: a share of the games. */
        g_autofree char *text = g_strdup_printf(_("%d%%"), (int)lround(100 * (counts[i] / total)));
        g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(area), text);
        int text_width = 0;
        int text_height = 0;
        pango_layout_get_pixel_size(layout, &text_width, &text_height);
        if (text_width + PADDING <= span) {
            cairo_set_source_rgb(cr, inks[i], inks[i], inks[i]);
            cairo_move_to(cr, round(left + (span - text_width) / 2), (height - text_height) / 2.0);
            pango_cairo_show_layout(cr, layout);
            cairo_new_path(cr);
        }
        left += span;
    }
}

GtkWidget *gomoku_result_bar_new(guint n_black_wins, guint n_draws, guint n_white_wins)
{
    const guint counts[N_PARTS] = {n_black_wins, n_draws, n_white_wins};
    GtkWidget *bar =
        g_object_new(GTK_TYPE_DRAWING_AREA, "hexpand", TRUE, "overflow", GTK_OVERFLOW_HIDDEN,
                     "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_widget_add_css_class(bar, "result-bar");
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(bar), draw, g_memdup2(counts, sizeof counts),
                                   g_free);
    return bar;
}
