#include "app/widgets/panel-layout.h"

#include "app/widgets/play-layout.h"

enum { MARGIN = 12, NARROW_MARGIN = 6, PANEL_WIDTH = 336, WIDE_PANEL_WIDTH = 420 };

static int get_least(GtkWidget *widget, GtkOrientation orientation, int for_size)
{
    int least = 0;
    gtk_widget_measure(widget, orientation, for_size, &least, NULL, NULL, NULL);
    return least;
}

static int get_panel_width(GtkWidget *panel)
{
    return MAX(PANEL_WIDTH, get_least(panel, GTK_ORIENTATION_HORIZONTAL, -1));
}

static int get_panel_height(GtkWidget *panel)
{
    return get_least(panel, GTK_ORIENTATION_VERTICAL, get_panel_width(panel));
}

static void measure(GtkWidget *widget, GtkOrientation orientation, G_GNUC_UNUSED int for_size,
                    int *minimum, int *natural, int *minimum_baseline, int *natural_baseline)
{
    GtkWidget *panel = gtk_widget_get_last_child(widget);
    const int board = get_least(gtk_widget_get_first_child(widget), orientation, -1);
    *minimum =
        2 * MARGIN + (orientation == GTK_ORIENTATION_HORIZONTAL ? MAX(board, get_panel_width(panel))
                                                                : board + get_panel_height(panel));
    *natural = *minimum;
    *minimum_baseline = *natural_baseline = -1;
}

static void place(GtkWidget *child, GtkAllocation area)
{
    GtkWidget *parent = gtk_widget_get_parent(child);
    if (gtk_widget_get_direction(parent) == GTK_TEXT_DIR_RTL)
        area.x = gtk_widget_get_width(parent) - area.x - area.width;
    get_least(child, GTK_ORIENTATION_HORIZONTAL, -1); /* GTK wants a measurement first */
    gtk_widget_size_allocate(child, &area, -1);
}

static void allocate(GtkWidget *widget, int width, int height, G_GNUC_UNUSED int baseline)
{
    GtkWidget *board = gtk_widget_get_first_child(widget);
    GtkWidget *panel = gtk_widget_get_last_child(widget);
    const int panel_width = get_panel_width(panel);
    const int panel_height = get_panel_height(panel);
    const int edge = width < GOMOKU_NARROW_WIDTH ? NARROW_MARGIN : MARGIN;
    const int side_above = MIN(width - 2 * edge, height - panel_height - 2 * MARGIN);
    const int side_beside = MIN(height - MARGIN, width - panel_width - 4 * MARGIN);

    if (side_beside >= side_above) {
        const int column =
            MAX(panel_width, MIN(width - side_beside - 4 * MARGIN, WIDE_PANEL_WIDTH));
        const int tall = MAX(side_beside, panel_height);
        const int x = (width - side_beside - 2 * MARGIN - column) / 2;
        const int y = (height - MARGIN - tall) / 2;
        place(board, (GtkAllocation){x, y, side_beside, side_beside});
        place(panel, (GtkAllocation){x + side_beside + 2 * MARGIN, y, column, tall});
    } else {
        const int bar =
            MAX(panel_width, MIN(MAX(side_above, GOMOKU_NARROW_WIDTH), width - 2 * MARGIN));
        place(board, (GtkAllocation){(width - side_above) / 2, 0, side_above, side_above});
        place(panel, (GtkAllocation){(width - bar) / 2, side_above + MARGIN, bar,
                                     height - side_above - 2 * MARGIN});
    }
}

GtkLayoutManager *gomoku_panel_layout_new(void)
{
    return gtk_custom_layout_new(NULL, measure, allocate);
}
