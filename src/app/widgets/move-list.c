#include "app/widgets/move-list.h"

#include "app/widgets/css.h"
#include "app/wording/names.h"

#include <adwaita.h>
#include <glib/gi18n.h>

typedef struct {
    GtkWidget *box;
    GtkWidget *number;
    GtkWidget *stone;
    GtkWidget *text;
    GtkWidget *tag; /* NULL until there is one */
    char *name;     /* for screen readers; it says all that the cell shows */
} Cell;

struct _GomokuMoveList {
    GtkWidget parent_instance;

    GtkWidget *scroller;
    GtkGrid *grid;
    GtkWidget *content; /* the scroller, and under it the variations */
    GtkWidget *footer;  /* NULL until there are some */
    GtkWidget *variations;
    GtkWidget *current_variation;
    GArray *cells;
    int current;
    bool needs_scrolling;
    int height; /* as last allocated */
};

G_DEFINE_FINAL_TYPE(GomokuMoveList, gomoku_move_list, GTK_TYPE_WIDGET)

static guint move_chosen_signal;
static guint variation_chosen_signal;

static int count_cells(const GomokuMoveList *self)
{
    return (int)self->cells->len;
}

/* NULL for an index that no item has. */
static Cell *get_cell(const GomokuMoveList *self, int index)
{
    return index >= 0 && index < count_cells(self) ? &g_array_index(self->cells, Cell, index)
                                                   : NULL;
}

static bool has_focus(GomokuMoveList *self)
{
    return gtk_widget_get_focus_child(self->scroller) != NULL;
}

static void clear_cell(gpointer cell)
{
    g_free(((Cell *)cell)->name);
}

static GtkWidget *add_part(GtkWidget *box, GType type, const char *css_class)
{
    GtkWidget *part = g_object_new(type, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                   "valign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(part, css_class);
    gtk_box_append(GTK_BOX(box), part);
    return part;
}

static void append_cell(GomokuMoveList *self)
{
    Cell cell = {.box = g_object_new(GTK_TYPE_BOX, "css-name", "move", "focusable", TRUE,
                                     "accessible-role", GTK_ACCESSIBLE_ROLE_LIST_ITEM, NULL)};
    cell.number = add_part(cell.box, GTK_TYPE_LABEL, "number");
    cell.stone = add_part(cell.box, ADW_TYPE_BIN, "stone-icon");
    cell.text = add_part(cell.box, GTK_TYPE_LABEL, "point");
    gtk_label_set_xalign(GTK_LABEL(cell.number), 1);
    gtk_grid_attach(self->grid, cell.box, 0, 0, 1, 1);
    g_array_append_val(self->cells, cell);
}

static void show_tag(Cell *cell, const GomokuMoveItem *item)
{
    if (cell->tag == NULL && item->tag == NULL)
        return;
    if (cell->tag == NULL) {
        cell->tag = add_part(cell->box, GTK_TYPE_LABEL, "tag");
        g_object_set(cell->tag, "hexpand", TRUE, "halign", GTK_ALIGN_END, "ellipsize",
                     PANGO_ELLIPSIZE_END, NULL);
    }
    gtk_widget_set_visible(cell->tag, item->tag != NULL);
    gtk_label_set_text(GTK_LABEL(cell->tag), item->tag);
    gtk_widget_set_css_classes(cell->tag, (const char *[]){"tag", item->tag_class, NULL});
}

static char *name_item(const GomokuMoveItem *item)
{
    const char *color =
        item->color == GOMOKU_BLACK ? C_("a point holds", "black") : C_("a point holds", "white");
    const char *const remarks[] = {item->tag, item->has_variations ? _("has variations") : NULL,
                                   item->has_comment ? _("has a comment") : NULL};
    GString *name = g_string_new(item->text);
    if (item->color != GOMOKU_EMPTY)
        g_string_printf(name, "%d. %s, %s", item->number, item->text, color);
    for (size_t i = 0; i < G_N_ELEMENTS(remarks); i++) {
        if (remarks[i] != NULL)
            g_string_append_printf(name, ", %s", remarks[i]);
    }
    return g_string_free(name, FALSE);
}

static void show_item(Cell *cell, const GomokuMoveItem *item)
{
    g_autofree char *name = name_item(item);
    if (g_strcmp0(name, cell->name) == 0)
        return;
    g_autofree char *number = g_strdup_printf("%d", item->number);
    g_autofree char *text = g_strconcat(item->text, item->has_comment ? "…" : "", NULL);
    gtk_label_set_text(GTK_LABEL(cell->number), number);
    gtk_label_set_text(GTK_LABEL(cell->text), text);
    gomoku_set_css_class(cell->text, "branches", item->has_variations);
    gtk_widget_set_visible(cell->number, item->color != GOMOKU_EMPTY);
    gtk_widget_set_visible(cell->stone, item->color != GOMOKU_EMPTY);
    gomoku_set_css_class(cell->stone, "black", item->color == GOMOKU_BLACK);
    show_tag(cell, item);
    gtk_accessible_update_property(GTK_ACCESSIBLE(cell->box), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                   -1);
    g_free(cell->name);
    cell->name = g_steal_pointer(&name);
}

static void place_cell(GomokuMoveList *self, const Cell *cell, GomokuColor color, int row)
{
    GtkGridLayoutChild *place = GTK_GRID_LAYOUT_CHILD(gtk_layout_manager_get_layout_child(
        gtk_widget_get_layout_manager(GTK_WIDGET(self->grid)), cell->box));
    gtk_grid_layout_child_set_row(place, row);
    gtk_grid_layout_child_set_column(place, color == GOMOKU_WHITE);
    gtk_grid_layout_child_set_column_span(place, color == GOMOKU_EMPTY ? 2 : 1);
}

void gomoku_move_list_set_items(GomokuMoveList *self, const GomokuMoveItem *items, int n_items)
{
    if (self->current >= n_items)
        gomoku_move_list_set_current(self, n_items - 1);
    while (count_cells(self) > n_items) {
        gtk_grid_remove(self->grid, get_cell(self, count_cells(self) - 1)->box);
        g_array_set_size(self->cells, self->cells->len - 1);
    }
    for (int i = 0, row = 0; i < n_items; i++) {
        if (i == count_cells(self))
            append_cell(self);
        row += i > 0 && (items[i].color != GOMOKU_WHITE || items[i - 1].color != GOMOKU_BLACK);
        place_cell(self, get_cell(self, i), items[i].color, row);
        show_item(get_cell(self, i), &items[i]);
    }
}

void gomoku_move_list_set_game(GomokuMoveList *self, const GomokuGame *game)
{
    g_autofree GomokuMoveItem *items = g_new(GomokuMoveItem, game->n_moves);
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < game->n_moves; i++) {
        g_ptr_array_add(texts, gomoku_describe_move(game->moves[i]));
        items[i] = (GomokuMoveItem){
            .color = gomoku_game_get_mover(game, i), .number = i + 1, .text = texts->pdata[i]};
    }
    gomoku_move_list_set_items(self, items, game->n_moves);
}

static void mark_cell(const Cell *cell, bool is_current)
{
    if (cell == NULL)
        return;
    gomoku_set_css_class(cell->box, "current", is_current);
    gtk_accessible_update_state(GTK_ACCESSIBLE(cell->box), GTK_ACCESSIBLE_STATE_SELECTED,
                                is_current, -1);
}

void gomoku_move_list_set_current(GomokuMoveList *self, int index)
{
    g_return_if_fail(index >= -1 && index < count_cells(self));
    if (index == self->current)
        return;
    mark_cell(get_cell(self, self->current), false);
    mark_cell(get_cell(self, index), true);
    self->current = index;
    self->needs_scrolling = true;
    gtk_widget_queue_allocate(GTK_WIDGET(self));
    if (has_focus(self))
        gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void on_variation_clicked(GomokuMoveList *self, GtkWidget *button)
{
    int index = 0;
    while ((button = gtk_widget_get_prev_sibling(button)) != NULL)
        index++;
    g_signal_emit(self, variation_chosen_signal, 0, index);
}

static void add_footer(GomokuMoveList *self)
{
    self->variations = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
    self->footer = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    gtk_widget_add_css_class(self->footer, "variations");
    gtk_label_set_text(GTK_LABEL(add_part(self->footer, GTK_TYPE_LABEL, "detail")),
                       _("Variations"));
    gtk_box_append(GTK_BOX(self->footer),
                   g_object_new(GTK_TYPE_SCROLLED_WINDOW, "vscrollbar-policy", GTK_POLICY_NEVER,
                                "hexpand", TRUE, "child", self->variations, NULL));
    gtk_box_append(GTK_BOX(self->content), self->footer);
}

/* Up and Down reach them all, so Tab need not stop at each. */
static GtkWidget *add_variation(GomokuMoveList *self)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "focusable", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_variation_clicked), self);
    gtk_box_append(GTK_BOX(self->variations), button);
    return button;
}

void gomoku_move_list_set_variations(GomokuMoveList *self, const char *const *names, int n_names,
                                     int current)
{
    if (self->footer == NULL && n_names == 0)
        return;
    if (self->footer == NULL)
        add_footer(self);
    gtk_widget_set_visible(self->footer, n_names > 0);
    self->current_variation = NULL;
    GtkWidget *button = gtk_widget_get_first_child(self->variations);
    for (int i = 0; i < n_names || button != NULL; i++) {
        if (button == NULL)
            button = add_variation(self);
        gtk_widget_set_visible(button, i < n_names);
        gtk_button_set_label(GTK_BUTTON(button), i < n_names ? names[i] : "");
        gomoku_set_css_class(button, "current", i == current);
        if (i == current)
            self->current_variation = button;
        button = gtk_widget_get_next_sibling(button);
    }
    self->needs_scrolling = true;
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

static void reveal_variation(const GomokuMoveList *self)
{
    GtkWidget *scroller = gtk_widget_get_last_child(self->footer);
    graphene_rect_t area;
    if (gtk_widget_compute_bounds(self->current_variation, self->variations, &area))
        gtk_adjustment_clamp_page(
            gtk_scrolled_window_get_hadjustment(GTK_SCROLLED_WINDOW(scroller)), area.origin.x,
            area.origin.x + area.size.width);
}

static void on_released(GomokuMoveList *self, G_GNUC_UNUSED int n_presses, double x, double y)
{
    GtkWidget *picked = gtk_widget_pick(GTK_WIDGET(self->grid), x, y, GTK_PICK_DEFAULT);
    for (int i = 0; picked != NULL && i < count_cells(self); i++) {
        GtkWidget *box = get_cell(self, i)->box;
        if (picked == box || gtk_widget_is_ancestor(picked, box)) {
            g_signal_emit(self, move_chosen_signal, 0, i);
            return;
        }
    }
}

static gboolean on_step_key(GtkWidget *widget, GVariant *arguments, G_GNUC_UNUSED gpointer data)
{
    GomokuMoveList *self = GOMOKU_MOVE_LIST(widget);
    int steps = g_variant_get_int32(arguments);
    if (ABS(steps) == 1 && gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL)
        steps = -steps;
    g_signal_emit(self, move_chosen_signal, 0,
                  CLAMP(self->current + steps, 0, count_cells(self) - 1));
    return TRUE;
}

static gboolean gomoku_move_list_grab_focus(GtkWidget *widget)
{
    const GomokuMoveList *self = GOMOKU_MOVE_LIST(widget);
    const Cell *cell = get_cell(self, MAX(self->current, 0));
    return cell != NULL && gtk_widget_grab_focus(cell->box);
}

static gboolean gomoku_move_list_focus(GtkWidget *widget, G_GNUC_UNUSED GtkDirectionType direction)
{
    return !has_focus(GOMOKU_MOVE_LIST(widget)) && gtk_widget_grab_focus(widget);
}

static void gomoku_move_list_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    GomokuMoveList *self = GOMOKU_MOVE_LIST(widget);
    const Cell *cell = get_cell(self, MAX(self->current, 0));
    graphene_rect_t area;
    gtk_widget_allocate(self->content, width, height, baseline, NULL);
    /* Only now is the cell's place known. */
    if ((self->needs_scrolling || height != self->height) && cell != NULL &&
        gtk_widget_compute_bounds(cell->box, GTK_WIDGET(self->grid), &area)) {
        gtk_adjustment_clamp_page(
            gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self->scroller)), area.origin.y,
            area.origin.y + area.size.height +
                2.0 * gtk_widget_get_margin_top(GTK_WIDGET(self->grid)));
        if (self->current_variation != NULL)
            reveal_variation(self);
        gtk_widget_allocate(self->content, width, height, baseline, NULL);
    }
    self->needs_scrolling = false;
    self->height = height;
}

static void gomoku_move_list_measure(GtkWidget *widget, GtkOrientation orientation,
                                     G_GNUC_UNUSED int for_size, int *minimum, int *natural,
                                     int *minimum_baseline, int *natural_baseline)
{
    gtk_widget_measure(GOMOKU_MOVE_LIST(widget)->content, orientation, -1, minimum, NULL, NULL,
                       NULL);
    *natural = *minimum;
    *minimum_baseline = *natural_baseline = -1;
}

static void gomoku_move_list_dispose(GObject *object)
{
    GomokuMoveList *self = GOMOKU_MOVE_LIST(object);
    g_array_set_size(self->cells, 0);
    g_clear_pointer(&self->content, gtk_widget_unparent);
    G_OBJECT_CLASS(gomoku_move_list_parent_class)->dispose(object);
}

static void gomoku_move_list_finalize(GObject *object)
{
    g_array_unref(GOMOKU_MOVE_LIST(object)->cells);
    G_OBJECT_CLASS(gomoku_move_list_parent_class)->finalize(object);
}

static void gomoku_move_list_class_init(GomokuMoveListClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = gomoku_move_list_dispose;
    G_OBJECT_CLASS(klass)->finalize = gomoku_move_list_finalize;
    widget_class->grab_focus = gomoku_move_list_grab_focus;
    widget_class->focus = gomoku_move_list_focus;
    widget_class->measure = gomoku_move_list_measure;
    widget_class->size_allocate = gomoku_move_list_size_allocate;
    gtk_widget_class_set_css_name(widget_class, "movelist");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_LIST);
    move_chosen_signal = g_signal_new("move-chosen", GOMOKU_TYPE_MOVE_LIST, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
    variation_chosen_signal =
        g_signal_new("variation-chosen", GOMOKU_TYPE_MOVE_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                     NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

/* Before the scrolled window, which would take some of these keys to scroll. */
static void add_keys(GtkWidget *widget)
{
    static const struct {
        const char *keys;
        int steps;
    } bindings[] = {
        {"Left|KP_Left", -1}, {"Right|KP_Right", 1},         {"Up|KP_Up", -2},
        {"Down|KP_Down", 2},  {"Home|KP_Home", -G_MAXINT16}, {"End|KP_End", G_MAXINT16},
    };
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    for (size_t i = 0; i < G_N_ELEMENTS(bindings); i++)
        gtk_shortcut_controller_add_shortcut(
            GTK_SHORTCUT_CONTROLLER(keys),
            gtk_shortcut_new_with_arguments(gtk_shortcut_trigger_parse_string(bindings[i].keys),
                                            gtk_callback_action_new(on_step_key, NULL, NULL), "i",
                                            bindings[i].steps));
    gtk_widget_add_controller(widget, keys);
}

static void gomoku_move_list_init(GomokuMoveList *self)
{
    self->current = -1;
    self->cells = g_array_new(FALSE, FALSE, sizeof(Cell));
    g_array_set_clear_func(self->cells, clear_cell);

    self->grid = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 4,
                              "valign", GTK_ALIGN_START, "margin-top", 4, "margin-bottom", 4,
                              "margin-start", 4, "margin-end", 4, NULL);
    /* Keeps White's column open before White has moved. */
    gtk_grid_attach(self->grid, adw_bin_new(), 1, 0, 1, 1);
    GtkGesture *click = gtk_gesture_click_new();
    g_signal_connect_swapped(click, "released", G_CALLBACK(on_released), self);
    gtk_widget_add_controller(GTK_WIDGET(self->grid), GTK_EVENT_CONTROLLER(click));

    self->scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                  "vexpand", TRUE, "child", self->grid, NULL);
    self->content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_widget_set_vexpand(self->content, FALSE);
    gtk_box_append(GTK_BOX(self->content), self->scroller);
    gtk_widget_set_parent(self->content, GTK_WIDGET(self));
    gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
    add_keys(GTK_WIDGET(self));
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Move list"), -1);
}
