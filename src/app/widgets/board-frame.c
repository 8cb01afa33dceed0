#include "app/widgets/board-frame.h"

#include "app/widgets/css.h"

#include <adwaita.h>

enum {
    GAP = 8,
    MARGIN = 12,
    NARROW_MARGIN = 6,
    TOP_MARGIN = 2, /* the header bar has a padding of its own */
    COLUMN_WIDTH = 336,
    WIDE_COLUMN_WIDTH = 520,
    LARGE_WIDTH = 1500,
    LARGE_HEIGHT = 900,
    SMALL_BOARD = 360,
};

struct _GomokuBoardFrame {
    GtkWidget parent_instance;

    GtkWidget *bar; /* an AdwBin, whose height style.css sets */
    GtkWidget *board;
    GtkWidget *column; /* a GtkScrolledWindow */
    bool is_stacked;
};

G_DEFINE_FINAL_TYPE(GomokuBoardFrame, gomoku_board_frame, GTK_TYPE_WIDGET)

enum { PROP_BAR = 1, PROP_BOARD, PROP_COLUMN, PROP_STACKED, N_PROPERTIES };
static GParamSpec *properties[N_PROPERTIES];

typedef struct {
    GtkAllocation bar;
    GtkAllocation board;
    GtkAllocation column;
} Areas;

bool gomoku_board_frame_is_stacked(GomokuBoardFrame *self)
{
    return self->is_stacked;
}

static int get_minimum(GtkWidget *widget, GtkOrientation orientation)
{
    int minimum = 0;
    gtk_widget_measure(widget, orientation, -1, &minimum, NULL, NULL, NULL);
    return minimum;
}

static int get_column_width(const GomokuBoardFrame *self)
{
    return MAX(COLUMN_WIDTH, MAX(get_minimum(self->column, GTK_ORIENTATION_HORIZONTAL),
                                 get_minimum(self->bar, GTK_ORIENTATION_HORIZONTAL)));
}

/* All but the board. The column is sure of three bars' height, which grows with the font. */
static int get_stacked_height(int bar)
{
    return TOP_MARGIN + bar + GAP + GAP + 3 * bar + MARGIN;
}

static Areas stack(int width, int height, int bar, int column)
{
    const int margin = width < GOMOKU_NARROW_WIDTH ? NARROW_MARGIN : MARGIN;
    const int side = MIN(width - 2 * margin, height - get_stacked_height(bar));
    const int span = MAX(side, MIN(column + 2 * NARROW_MARGIN, width - 2 * margin));
    const int x = (width - span) / 2;
    const int board_y = TOP_MARGIN + bar + GAP;
    const int column_y = board_y + side + GAP;
    return (Areas){
        .bar = {x, TOP_MARGIN, span, bar},
        .board = {(width - side) / 2, board_y, side, side},
        .column = {x, column_y, span, height - column_y - margin},
    };
}

static Areas spread(int width, int height, int bar, int column)
{
    const int room = height - TOP_MARGIN - MARGIN;
    /* In a low window the board needs all of the height, and the bar heads the column. */
    const bool is_low = room - bar - GAP < SMALL_BOARD;
    const int above = is_low ? 0 : bar + GAP;
    const int side = MIN(room - above, width - column - 3 * MARGIN);
    const int span =
        MAX(column, MIN(width - side - 3 * MARGIN, MIN(side * 3 / 5, WIDE_COLUMN_WIDTH)));
    const int x = (width - side - MARGIN - span) / 2;
    const int y = TOP_MARGIN + (room - above - side) / 2;
    const int column_x = x + side + MARGIN;
    if (is_low)
        return (Areas){
            .bar = {column_x, TOP_MARGIN, span, bar},
            .board = {x, y, side, side},
            .column = {column_x, TOP_MARGIN + bar + GAP, span, room - bar - GAP},
        };
    return (Areas){
        .bar = {x, y, side, bar},
        .board = {x, y + above, side, side},
        .column = {column_x, y, span, above + side},
    };
}

static void place(GomokuBoardFrame *self, GtkWidget *child, GtkAllocation area)
{
    if (gtk_widget_get_direction(GTK_WIDGET(self)) == GTK_TEXT_DIR_RTL)
        area.x = gtk_widget_get_width(GTK_WIDGET(self)) - area.x - area.width;
    area.width = MAX(area.width, get_minimum(child, GTK_ORIENTATION_HORIZONTAL));
    area.height = MAX(area.height, get_minimum(child, GTK_ORIENTATION_VERTICAL));
    gtk_widget_size_allocate(child, &area, -1);
}

static void gomoku_board_frame_size_allocate(GtkWidget *widget, int width, int height,
                                             G_GNUC_UNUSED int baseline)
{
    GomokuBoardFrame *self = GOMOKU_BOARD_FRAME(widget);
    gomoku_set_css_class(self, "large", width >= LARGE_WIDTH && height >= LARGE_HEIGHT);
    const int bar = get_minimum(self->bar, GTK_ORIENTATION_VERTICAL);
    const int column = get_column_width(self);
    const Areas stacked = stack(width, height, bar, column);
    const Areas beside = spread(width, height, bar, column);
    const bool is_stacked = stacked.board.width > beside.board.width || beside.bar.width < column;
    if (is_stacked != self->is_stacked) {
        self->is_stacked = is_stacked;
        gomoku_set_css_class(self, "stacked", is_stacked);
        g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_STACKED]);
    }
    const Areas *areas = is_stacked ? &stacked : &beside;
    place(self, self->bar, areas->bar);
    place(self, self->board, areas->board);
    place(self, self->column, areas->column);
}

static void gomoku_board_frame_measure(GtkWidget *widget, GtkOrientation orientation,
                                       G_GNUC_UNUSED int for_size, int *minimum, int *natural,
                                       int *minimum_baseline, int *natural_baseline)
{
    const GomokuBoardFrame *self = GOMOKU_BOARD_FRAME(widget);
    if (orientation == GTK_ORIENTATION_HORIZONTAL)
        *minimum = get_column_width(self) + 2 * NARROW_MARGIN;
    else
        *minimum = get_minimum(self->board, orientation) +
                   get_stacked_height(get_minimum(self->bar, orientation));
    *natural = *minimum;
    *minimum_baseline = *natural_baseline = -1;
}

static void gomoku_board_frame_set_property(GObject *object, guint id, const GValue *value,
                                            G_GNUC_UNUSED GParamSpec *property)
{
    GomokuBoardFrame *self = GOMOKU_BOARD_FRAME(object);
    GtkWidget *child = g_value_get_object(value);
    if (id == PROP_BAR) {
        adw_bin_set_child(ADW_BIN(self->bar), child);
    } else if (id == PROP_BOARD) {
        g_clear_pointer(&self->board, gtk_widget_unparent);
        self->board = child;
        gtk_widget_insert_after(child, GTK_WIDGET(self), self->bar);
    } else {
        GtkWidget *viewport = gtk_scrolled_window_get_child(GTK_SCROLLED_WINDOW(self->column));
        gtk_viewport_set_child(GTK_VIEWPORT(viewport), child);
    }
}

static void gomoku_board_frame_get_property(GObject *object, G_GNUC_UNUSED guint id, GValue *value,
                                            G_GNUC_UNUSED GParamSpec *property)
{
    g_value_set_boolean(value, GOMOKU_BOARD_FRAME(object)->is_stacked);
}

static void gomoku_board_frame_dispose(GObject *object)
{
    GomokuBoardFrame *self = GOMOKU_BOARD_FRAME(object);
    g_clear_pointer(&self->bar, gtk_widget_unparent);
    g_clear_pointer(&self->board, gtk_widget_unparent);
    g_clear_pointer(&self->column, gtk_widget_unparent);
    G_OBJECT_CLASS(gomoku_board_frame_parent_class)->dispose(object);
}

static void gomoku_board_frame_class_init(GomokuBoardFrameClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    object_class->set_property = gomoku_board_frame_set_property;
    object_class->get_property = gomoku_board_frame_get_property;
    object_class->dispose = gomoku_board_frame_dispose;
    widget_class->measure = gomoku_board_frame_measure;
    widget_class->size_allocate = gomoku_board_frame_size_allocate;
    gtk_widget_class_set_css_name(widget_class, "boardframe");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

    const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
    properties[PROP_BAR] = g_param_spec_object("bar", NULL, NULL, GTK_TYPE_WIDGET, flags);
    properties[PROP_BOARD] = g_param_spec_object("board", NULL, NULL, GTK_TYPE_WIDGET, flags);
    properties[PROP_COLUMN] = g_param_spec_object("column", NULL, NULL, GTK_TYPE_WIDGET, flags);
    properties[PROP_STACKED] = g_param_spec_boolean("stacked", NULL, NULL, FALSE,
                                                    G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
    g_object_class_install_properties(object_class, N_PROPERTIES, properties);
}

static void gomoku_board_frame_init(GomokuBoardFrame *self)
{
    self->bar = adw_bin_new();
    gtk_widget_add_css_class(self->bar, "bar");
    gtk_widget_set_parent(self->bar, GTK_WIDGET(self));

    GtkWidget *viewport = g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, NULL);
    self->column = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                "focusable", FALSE, "child", viewport, NULL);
    gtk_widget_set_parent(self->column, GTK_WIDGET(self));
}
