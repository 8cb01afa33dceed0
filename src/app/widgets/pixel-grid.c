#include "app/widgets/pixel-grid.h"

#include <math.h>

#define GRID_KEY "gomoku-pixel-grid"

static GdkSurface *get_surface(GtkWidget *widget)
{
    GtkNative *native = gtk_widget_get_native(widget);
    return native != NULL ? gtk_native_get_surface(native) : NULL;
}

static double get_scale(GdkSurface *surface)
{
#if GTK_CHECK_VERSION(4, 12, 0)
    G_GNUC_BEGIN_IGNORE_DEPRECATIONS
    return gdk_surface_get_scale(surface);
    G_GNUC_END_IGNORE_DEPRECATIONS
#else
    return gdk_surface_get_scale_factor(surface);
#endif
}

static float measure_to_pixel(double position, double scale)
{
    return (float)(round(position * scale) / scale - position);
}

GomokuPixelGrid gomoku_pixel_grid_find(GtkWidget *widget)
{
    GtkNative *native = gtk_widget_get_native(widget);
    GdkSurface *surface = get_surface(widget);
    GomokuPixelGrid grid = {.scale = surface != NULL ? get_scale(surface) : 1};
    graphene_point_t in_window;
    if (surface == NULL || !gtk_widget_compute_point(widget, GTK_WIDGET(native),
                                                     &GRAPHENE_POINT_INIT(0, 0), &in_window))
        return grid;
    double shadow_x = 0;
    double shadow_y = 0;
    gtk_native_get_surface_transform(native, &shadow_x, &shadow_y);
    grid.corner.x = measure_to_pixel(shadow_x + in_window.x, grid.scale);
    grid.corner.y = measure_to_pixel(shadow_y + in_window.y, grid.scale);
    return grid;
}

/* GTK does not tell a widget that it has only moved, nor that 125% has become 150%. */
static void check_grid(GtkWidget *widget)
{
    if (!gtk_widget_get_mapped(widget))
        return;
    GomokuPixelGrid *last = g_object_get_data(G_OBJECT(widget), GRID_KEY);
    const GomokuPixelGrid grid = gomoku_pixel_grid_find(widget);
    if (grid.scale != last->scale || !graphene_point_equal(&grid.corner, &last->corner))
        gtk_widget_queue_draw(widget);
    *last = grid;
}

static void on_realize(GtkWidget *widget)
{
    g_signal_connect_data(get_surface(widget), "layout", G_CALLBACK(check_grid), widget, NULL,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    g_signal_connect_swapped(get_surface(widget), "notify::scale",
                             G_CALLBACK(gtk_widget_queue_allocate), widget);
}

static void on_unrealize(GtkWidget *widget)
{
    g_signal_handlers_disconnect_by_func(get_surface(widget), check_grid, widget);
    g_signal_handlers_disconnect_by_func(get_surface(widget), gtk_widget_queue_allocate, widget);
}

void gomoku_pixel_grid_watch(GtkWidget *widget)
{
    g_object_set_data_full(G_OBJECT(widget), GRID_KEY, g_new0(GomokuPixelGrid, 1), g_free);
    g_signal_connect(widget, "realize", G_CALLBACK(on_realize), NULL);
    g_signal_connect(widget, "unrealize", G_CALLBACK(on_unrealize), NULL);
    g_signal_connect(widget, "notify::scale-factor", G_CALLBACK(gtk_widget_queue_allocate), NULL);
}
