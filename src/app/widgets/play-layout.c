#include "app/widgets/play-layout.h"

enum {
    GAP = 8,
    WIDE_MARGIN = 12,
    NARROW_MARGIN = 6,
    COLUMN_WIDTH = 336,
    COLUMN_GAP = 72,
    SMALL_BOARD = 440
};
enum { ROW_PERCENT = 235 };

typedef enum { TOP, BOARD, START, MESSAGE, END, PANEL, N_PARTS } Part;

typedef struct {
    GtkWidget *widget;
    int min_width;
    int width;
    int height;
} Child;

static void measure_children(GtkWidget *parent, Child children[N_PARTS])
{
    GtkWidget *widget = gtk_widget_get_first_child(parent);
    memset(children, 0, N_PARTS * sizeof *children);
    for (Part part = TOP; part < N_PARTS && widget != NULL && gtk_widget_should_layout(widget);
         part++, widget = gtk_widget_get_next_sibling(widget)) {
        Child *child = &children[part];
        child->widget = widget;
        gtk_widget_measure(widget, GTK_ORIENTATION_HORIZONTAL, -1, &child->min_width, &child->width,
                           NULL, NULL);
        gtk_widget_measure(widget, GTK_ORIENTATION_VERTICAL, -1, &child->height, NULL, NULL, NULL);
    }
}

/* With its gap. Where it is narrow, room is kept for its words to wrap. */
static int get_panel_height(const Child *panel, bool narrow)
{
    if (panel->widget == NULL)
        return 0;
    const int width = narrow ? COLUMN_WIDTH : GOMOKU_NARROW_WIDTH - 2 * WIDE_MARGIN;
    int wrapped = 0;
    gtk_widget_measure(panel->widget, GTK_ORIENTATION_VERTICAL, MAX(width, panel->min_width),
                       &wrapped, NULL, NULL, NULL);
    return GAP + MAX(wrapped, narrow ? panel->height * 3 / 2 : panel->height);
}

static int get_buttons_height(const Child children[N_PARTS])
{
    return MAX(children[START].height, children[END].height);
}

/* At the result the message has a button beside it, and must not grow. */
static int get_message_height(const Child children[N_PARTS])
{
    return MAX(children[MESSAGE].height, get_buttons_height(children));
}

static int get_footer_height(const Child children[N_PARTS], bool narrow)
{
    const int buttons = get_buttons_height(children);
    return get_panel_height(&children[PANEL], narrow) + get_message_height(children) +
           (narrow ? GAP + buttons : 0);
}

static int get_height_beside_board(const Child children[N_PARTS], bool narrow)
{
    return children[TOP].height + GAP + WIDE_MARGIN + get_footer_height(children, narrow) +
           WIDE_MARGIN;
}

static int get_least_bar_width(const Child children[N_PARTS])
{
    return MAX(children[TOP].min_width, children[START].width + GAP + children[END].min_width);
}

static void measure(GtkWidget *widget, GtkOrientation orientation, G_GNUC_UNUSED int for_size,
                    int *minimum, int *natural, int *minimum_baseline, int *natural_baseline)
{
    Child children[N_PARTS];
    measure_children(widget, children);
    if (orientation == GTK_ORIENTATION_HORIZONTAL)
        *minimum = MAX(children[BOARD].min_width, get_least_bar_width(children)) + 2 * WIDE_MARGIN;
    else
        *minimum = children[BOARD].height + get_height_beside_board(children, true);
    *natural = MAX(*minimum, children[BOARD].width);
    *minimum_baseline = *natural_baseline = -1;
}

static void place(const Child *child, GtkAllocation area)
{
    GtkWidget *parent = gtk_widget_get_parent(child->widget);
    if (gtk_widget_get_direction(parent) == GTK_TEXT_DIR_RTL)
        area.x = gtk_widget_get_width(parent) - area.x - area.width;
    area.width = MAX(area.width, child->min_width);
    gtk_widget_size_allocate(child->widget, &area, -1);
}

/* A message that wraps reaches into the gaps above and below it, so that nothing else moves. */
static void place_message(const Child *message, GtkAllocation area)
{
    int height = 0;
    gtk_widget_measure(message->widget, GTK_ORIENTATION_VERTICAL,
                       MAX(area.width, message->min_width), &height, NULL, NULL, NULL);
    height = MAX(height, area.height);
    place(message,
          (GtkAllocation){area.x, area.y - (height - area.height) / 2, area.width, height});
}

static void place_footer(const Child children[N_PARTS], GtkAllocation area, bool narrow)
{
    /* The panel belongs to the message, so it comes straight after it. */
    const int panel = get_panel_height(&children[PANEL], narrow);
    if (panel > 0) {
        const int above = narrow ? get_message_height(children) : area.height - panel;
        place(&children[PANEL],
              (GtkAllocation){area.x, area.y + above + GAP, area.width, panel - GAP});
        area.height -= narrow ? 0 : panel;
    }

    const int height = get_buttons_height(children);
    const int y = area.y + (area.height - height) / (narrow ? 1 : 2);
    const int start = children[START].width;
    const int rest = area.width - start - GAP;
    const int end = narrow ? rest : MIN(children[END].width, rest);
    place(&children[START], (GtkAllocation){area.x, y, start, height});
    place(&children[END], (GtkAllocation){area.x + area.width - end, y, end, height});

    if (narrow) {
        area.height = get_message_height(children);
    } else {
        /* Under the middle of the board if it can be, or else midway between the buttons. */
        const int inset = MAX(start, end) + GAP;
        const bool centred = children[MESSAGE].width <= area.width - 2 * inset;
        area.x += centred ? inset : start + GAP;
        area.width -= centred ? 2 * inset : start + end + 2 * GAP;
    }
    place_message(&children[MESSAGE], area);
}

/* In a low window, or a wide one with a panel, the bars move into a column, and leave the board all
 * of the height. */
static void place_side_by_side(const Child children[N_PARTS], int width, int height, int side)
{
    const int x = (width - side - 2 * WIDE_MARGIN - COLUMN_WIDTH) / 2;
    const int y = (height - side) / 2;
    const int column_x = x + side + 2 * WIDE_MARGIN;
    const int footer = get_footer_height(children, true);
    place(&children[BOARD], (GtkAllocation){x, y, side, side});
    /* Beside a tall board the two bars keep together, in the middle. */
    const int column = MIN(side, children[TOP].height + COLUMN_GAP + footer);
    const int column_y = (height - column) / 2;
    place(&children[TOP], (GtkAllocation){column_x, column_y, COLUMN_WIDTH, children[TOP].height});
    place_footer(children,
                 (GtkAllocation){column_x, column_y + column - footer, COLUMN_WIDTH, footer}, true);
}

/* What one row needs for the fullest set of end buttons, shown now or not, with Review and a
 * message. All of those grow with the font and the language, so that set is the yardstick. */
static int get_row_width(const Child *end)
{
    int widest = 0;
    for (GtkWidget *set = gtk_widget_get_first_child(end->widget); set != NULL;
         set = gtk_widget_get_next_sibling(set)) {
        int width = 0;
        gtk_widget_measure(set, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &width, NULL, NULL);
        widest = MAX(widest, width);
    }
    return MAX(widest * ROW_PERCENT / 100, GOMOKU_NARROW_WIDTH - 2 * WIDE_MARGIN);
}

static void allocate(GtkWidget *widget, int width, int height, G_GNUC_UNUSED int baseline)
{
    Child children[N_PARTS];
    measure_children(widget, children);
    const int row = get_row_width(&children[END]);
    const bool narrow = width - 2 * WIDE_MARGIN < row;
    const int beside = get_height_beside_board(children, narrow);
    const int side = MIN(width - 2 * (narrow ? NARROW_MARGIN : WIDE_MARGIN), height - beside);
    const int side_beside_column =
        MIN(height - 2 * NARROW_MARGIN, width - COLUMN_WIDTH - 4 * WIDE_MARGIN);
    if ((side < SMALL_BOARD || children[PANEL].widget != NULL) && side_beside_column > side) {
        place_side_by_side(children, width, height, side_beside_column);
        return;
    }

    const int bar = MIN(MAX(side, row), width - 2 * WIDE_MARGIN);
    const int bar_x = (width - bar) / 2;

    int y = (height - beside - side) / 2;
    place(&children[TOP], (GtkAllocation){bar_x, y, bar, children[TOP].height});
    y += children[TOP].height + GAP;
    place(&children[BOARD], (GtkAllocation){(width - side) / 2, y, side, side});
    y += side + WIDE_MARGIN;
    place_footer(children, (GtkAllocation){bar_x, y, bar, get_footer_height(children, narrow)},
                 narrow);
}

GtkLayoutManager *gomoku_play_layout_new(void)
{
    return gtk_custom_layout_new(NULL, measure, allocate);
}
