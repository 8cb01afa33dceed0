#include "app/playing/column-layout.h"

enum { GAP = 8 };

static int get_minimum(GtkWidget *child, GtkOrientation orientation, int for_size)
{
    int minimum = 0;
    gtk_widget_measure(child, orientation, for_size, &minimum, NULL, NULL, NULL);
    return minimum;
}

static bool is_fixed(GtkWidget *child)
{
    return gtk_widget_get_visible(child) && !gtk_widget_get_vexpand(child);
}

/* With a gap after each. */
static int get_fixed_height(GtkWidget *column, int width)
{
    int height = 0;
    for (GtkWidget *child = gtk_widget_get_first_child(column); child != NULL;
         child = gtk_widget_get_next_sibling(child))
        height += is_fixed(child) ? get_minimum(child, GTK_ORIENTATION_VERTICAL, width) + GAP : 0;
    return height;
}

static GtkSizeRequestMode get_request_mode(G_GNUC_UNUSED GtkWidget *column)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void measure(GtkWidget *column, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    int size = 0;
    if (orientation == GTK_ORIENTATION_VERTICAL)
        size = get_fixed_height(column, for_size) - GAP;
    for (GtkWidget *child = gtk_widget_get_first_child(column);
         child != NULL && orientation == GTK_ORIENTATION_HORIZONTAL;
         child = gtk_widget_get_next_sibling(child))
        size = MAX(size, get_minimum(child, orientation, -1));
    *minimum = *natural = MAX(size, 0);
    *minimum_baseline = *natural_baseline = -1;
}

static void allocate(GtkWidget *column, int width, int height, G_GNUC_UNUSED int baseline)
{
    const int spare = height - get_fixed_height(column, width);
    int unused = 0;
    int y = 0;
    for (GtkWidget *child = gtk_widget_get_first_child(column); child != NULL;
         child = gtk_widget_get_next_sibling(child)) {
        if (!gtk_widget_get_visible(child))
            continue;
        const int least = get_minimum(child, GTK_ORIENTATION_VERTICAL, width);
        GtkAllocation area = {0, y, width, is_fixed(child) ? least + unused : spare};
        gtk_widget_set_child_visible(child, area.height >= least);
        unused = area.height < least ? MAX(spare + GAP, 0) : 0;
        if (area.height < least)
            continue;
        gtk_widget_size_allocate(child, &area, -1);
        y += area.height + GAP;
    }
}

GtkLayoutManager *gomoku_column_layout_new(void)
{
    return gtk_custom_layout_new(get_request_mode, measure, allocate);
}
