/* Where the screen's own pixels lie in a widget. At a scale of 125% or 150%, a widget's corner is
 * mostly between two of them, and a picture drawn from there would be blurred. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
    double scale;            /* device pixels in a logical one */
    graphene_point_t corner; /* of the device pixel nearest to the widget's corner */
} GomokuPixelGrid;

GomokuPixelGrid gomoku_pixel_grid_find(GtkWidget *widget);
/* Has the widget laid out and drawn anew whenever its grid changes. */
void gomoku_pixel_grid_watch(GtkWidget *widget);
