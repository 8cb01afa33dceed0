#include "app/progress/progress-layout.h"

/* The first column holds ten rungs to a row. */
enum { GAP = 12, FIRST_WIDTH = 616, LEAST_SECOND_WIDTH = 340, MOST_SECOND_WIDTH = 440 };

typedef struct {
    GtkAllocation first;
    GtkAllocation second;
} Columns;

static int get_minimum(GtkWidget *child, GtkOrientation orientation, int for_size)
{
    int minimum = 0;
    gtk_widget_measure(child, orientation, for_size, &minimum, NULL, NULL, NULL);
    return minimum;
}

static int get_least_width(GtkWidget *widget)
{
    return MAX(get_minimum(gtk_widget_get_first_child(widget), GTK_ORIENTATION_HORIZONTAL, -1),
               get_minimum(gtk_widget_get_last_child(widget), GTK_ORIENTATION_HORIZONTAL, -1));
}

static GtkAllocation place(GtkWidget *child, int x, int y, int width)
{
    return (GtkAllocation){x, y, width, get_minimum(child, GTK_ORIENTATION_VERTICAL, width)};
}

static Columns arrange(GtkWidget *widget, int width)
{
    const int least = get_least_width(widget);
    const int first_width = MAX(MIN(width, FIRST_WIDTH), least);
    const int second_width = MIN(width - first_width - GAP, MOST_SECOND_WIDTH);
    const bool is_wide = second_width >= MAX(LEAST_SECOND_WIDTH, least);
    const int x = MAX(width - first_width - (is_wide ? GAP + second_width : 0), 0) / 2;
    const GtkAllocation first = place(gtk_widget_get_first_child(widget), x, 0, first_width);
    GtkWidget *second = gtk_widget_get_last_child(widget);
    return (Columns){first, is_wide ? place(second, x + first_width + GAP, 0, second_width)
                                    : place(second, x, first.height + GAP, first_width)};
}

static GtkSizeRequestMode get_request_mode(G_GNUC_UNUSED GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static int get_height(GtkWidget *widget, int width)
{
    const Columns columns = arrange(widget, width);
    return MAX(columns.first.height, columns.second.y + columns.second.height);
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    /* Without a width, GTK asks for the least height at any. */
    *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL
                              ? get_least_width(widget)
                              : get_height(widget, for_size < 0 ? G_MAXSHORT : for_size);
    *minimum_baseline = *natural_baseline = -1;
}

static void allocate(GtkWidget *widget, int width, G_GNUC_UNUSED int height,
                     G_GNUC_UNUSED int baseline)
{
    const Columns columns = arrange(widget, width);
    gtk_widget_size_allocate(gtk_widget_get_first_child(widget), &columns.first, -1);
    gtk_widget_size_allocate(gtk_widget_get_last_child(widget), &columns.second, -1);
}

GtkLayoutManager *gomoku_progress_layout_new(void)
{
    return gtk_custom_layout_new(get_request_mode, measure, allocate);
}
