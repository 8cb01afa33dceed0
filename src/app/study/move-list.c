#include "app/study/move-list.h"

#include "app/widgets/css.h"
#include "app/wording/record.h"
#include "record/tree.h"

#include <glib/gi18n.h>

/* A longer line, which no real game has, shows in parts. */
enum { MAX_CHIPS = 500 };

struct _GomokuLineList {
    GtkWidget parent_instance;

    GtkScrolledWindow *scroller;
    GtkFlowBox *moves;
    GtkScrolledWindow *variations_scroller;
    GtkWidget *variations_bar;
    GtkBox *variations;

    GomokuDocument *document;
    guint first_index; /* in the line, of the first chip */
    bool needs_scrolling;
    GtkWidget *current_variation;
};

G_DEFINE_FINAL_TYPE(GomokuLineList, gomoku_line_list, GTK_TYPE_WIDGET)

static void set_text(GtkWidget *label, const char *text)
{
    if (!g_str_equal(gtk_label_get_text(GTK_LABEL(label)), text))
        gtk_label_set_text(GTK_LABEL(label), text);
}

/* The number on a stone, the point, and the sign of a comment. */
static GtkWidget *create_chip(void)
{
    GtkBox *box = g_object_new(GTK_TYPE_BOX, "spacing", 5, NULL);
    gtk_box_append(
        box, g_object_new(GTK_TYPE_LABEL, "valign", GTK_ALIGN_CENTER, "css-name", "stone", NULL));
    gtk_box_append(box, gtk_label_new(NULL));
    gtk_box_append(
        box, g_object_new(GTK_TYPE_LABEL, "css-classes", (const char *[]){"mark", NULL}, NULL));
    /* The arrow keys step from anywhere, so Tab need not stop at each move. */
    return g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", box, "focusable", FALSE, NULL);
}

static bool has_siblings(const GomokuNode *node)
{
    return node->parent != NULL && node->parent->first_child != node->parent->last_child;
}

static void name_chip(GtkWidget *chip, const GomokuNode *node, const char *move)
{
    g_autoptr(GString) name = g_string_new(move);
    if (has_siblings(node))
        g_string_append_printf(name, ", %s", _("has variations"));
    if (gomoku_node_get_comment(node)[0] != '\0')
        g_string_append_printf(name, ", %s", _("has a comment"));
    gtk_accessible_update_property(GTK_ACCESSIBLE(chip), GTK_ACCESSIBLE_PROPERTY_LABEL, name->str,
                                   -1);
}

static void show_chip(GomokuLineList *self, GtkWidget *chip, const GomokuNode *node, int number)
{
    GtkWidget *stone = gtk_widget_get_first_child(gtk_widget_get_first_child(chip));
    GtkWidget *point = gtk_widget_get_next_sibling(stone);
    GtkWidget *mark = gtk_widget_get_next_sibling(point);
    const GomokuColor mover = gomoku_node_get_mover(node);
    g_autofree char *digits = g_strdup_printf("%d", number);
    g_autofree char *name =
        gomoku_describe_node(node, gomoku_document_get_details(self->document)->rules.size);
    g_autofree char *numbered = g_strdup_printf("%d. %s", number, name);

    gtk_widget_set_visible(stone, mover != GOMOKU_EMPTY);
    set_text(stone, digits);
    gomoku_set_css_class(stone, "black", mover == GOMOKU_BLACK);
    set_text(point, name);
    gomoku_set_css_class(point, "branches", has_siblings(node));
    set_text(mark, gomoku_node_get_comment(node)[0] != '\0' ? "…" : "");
    name_chip(chip, node, mover != GOMOKU_EMPTY ? numbered : name);
}

static void show_moves(GomokuLineList *self)
{
    const GPtrArray *line = gomoku_document_get_line(self->document);
    const guint index = gomoku_document_get_index(self->document);
    self->first_index = index - index % MAX_CHIPS;
    const guint end = MIN(line->len, self->first_index + MAX_CHIPS);

    int number = 0;
    for (guint i = 0; i < end; i++) {
        const GomokuNode *node = line->pdata[i];
        number = (gomoku_node_sets_up(node) ? 0 : number) +
                 (gomoku_node_get_mover(node) != GOMOKU_EMPTY);
        if (i < self->first_index)
            continue;
        const int position = (int)(i - self->first_index);
        if (gtk_flow_box_get_child_at_index(self->moves, position) == NULL)
            gtk_flow_box_append(self->moves, create_chip());
        GtkFlowBoxChild *chip = gtk_flow_box_get_child_at_index(self->moves, position);
        show_chip(self, GTK_WIDGET(chip), node, number);
        if (i == index)
            gtk_flow_box_select_child(self->moves, chip);
    }
    GtkFlowBoxChild *spare = NULL;
    while ((spare = gtk_flow_box_get_child_at_index(self->moves, (int)(end - self->first_index))) !=
           NULL)
        gtk_flow_box_remove(self->moves, GTK_WIDGET(spare));
}

static void on_chip_activated(GomokuLineList *self, GtkFlowBoxChild *chip)
{
    const GPtrArray *line = gomoku_document_get_line(self->document);
    gomoku_document_go_to(self->document,
                          line->pdata[self->first_index + gtk_flow_box_child_get_index(chip)]);
}

static void on_variation_clicked(GomokuLineList *self, GtkWidget *button)
{
    GomokuNode *node = gomoku_document_get_node(self->document)->parent->first_child;
    while ((button = gtk_widget_get_prev_sibling(button)) != NULL)
        node = node->next_sibling;
    gomoku_document_go_to(self->document, node);
}

static void show_variations(GomokuLineList *self)
{
    const GomokuNode *current = gomoku_document_get_node(self->document);
    const GomokuNode *node = has_siblings(current) ? current->parent->first_child : NULL;
    const int size = gomoku_document_get_details(self->document)->rules.size;
    GtkWidget *button = gtk_widget_get_first_child(GTK_WIDGET(self->variations));
    gtk_widget_set_visible(self->variations_bar, node != NULL);
    self->current_variation = NULL;
    for (int i = 0; node != NULL && i < MAX_CHIPS; i++, node = node->next_sibling) {
        if (button == NULL) {
            button = g_object_new(GTK_TYPE_BUTTON, "focus-on-click", FALSE, NULL);
            g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_variation_clicked), self);
            gtk_box_append(self->variations, button);
        }
        g_autofree char *name = gomoku_describe_node(node, size);
        gtk_button_set_label(GTK_BUTTON(button), name);
        gtk_widget_set_visible(button, TRUE);
        gomoku_set_css_class(button, "current", node == current);
        if (node == current)
            self->current_variation = button;
        button = gtk_widget_get_next_sibling(button);
    }
    for (; button != NULL; button = gtk_widget_get_next_sibling(button))
        gtk_widget_set_visible(button, FALSE);
}

static void on_document_changed(GomokuLineList *self)
{
    show_moves(self);
    show_variations(self);
    self->needs_scrolling = true;
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

void gomoku_line_list_set_document(GomokuLineList *self, GomokuDocument *document)
{
    self->document = g_object_ref(document);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_document_changed), self,
                            G_CONNECT_SWAPPED);
    on_document_changed(self);
}

static void scroll_to_current(GomokuLineList *self)
{
    const guint index = gomoku_document_get_index(self->document) - self->first_index;
    GtkWidget *chip = GTK_WIDGET(gtk_flow_box_get_child_at_index(self->moves, (int)index));
    graphene_rect_t area;
    if (gtk_widget_compute_bounds(chip, GTK_WIDGET(self->moves), &area))
        gtk_adjustment_clamp_page(gtk_scrolled_window_get_vadjustment(self->scroller),
                                  area.origin.y, area.origin.y + area.size.height);
    if (self->current_variation != NULL &&
        gtk_widget_compute_bounds(self->current_variation, GTK_WIDGET(self->variations), &area))
        gtk_adjustment_clamp_page(gtk_scrolled_window_get_hadjustment(self->variations_scroller),
                                  area.origin.x, area.origin.x + area.size.width);
}

static void gomoku_line_list_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    GomokuLineList *self = GOMOKU_LINE_LIST(widget);
    GtkWidget *content = gtk_widget_get_first_child(widget);
    gtk_widget_allocate(content, width, height, baseline, NULL);
    if (self->needs_scrolling) { /* only now are the chips' places known */
        self->needs_scrolling = false;
        scroll_to_current(self);
        gtk_widget_allocate(content, width, height, baseline, NULL);
    }
}

static void gomoku_line_list_measure(GtkWidget *widget, GtkOrientation orientation,
                                     G_GNUC_UNUSED int for_size, int *minimum, int *natural,
                                     G_GNUC_UNUSED int *minimum_baseline,
                                     G_GNUC_UNUSED int *natural_baseline)
{
    gtk_widget_measure(gtk_widget_get_first_child(widget), orientation, -1, minimum, NULL, NULL,
                       NULL);
    *natural = *minimum;
}

static void gomoku_line_list_dispose(GObject *object)
{
    GtkWidget *content = gtk_widget_get_first_child(GTK_WIDGET(object));
    g_clear_pointer(&content, gtk_widget_unparent);
    g_clear_object(&GOMOKU_LINE_LIST(object)->document);
    G_OBJECT_CLASS(gomoku_line_list_parent_class)->dispose(object);
}

static void gomoku_line_list_class_init(GomokuLineListClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = gomoku_line_list_dispose;
    widget_class->measure = gomoku_line_list_measure;
    widget_class->size_allocate = gomoku_line_list_size_allocate;
    gtk_widget_class_set_css_name(widget_class, "linelist");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
    gtk_widget_class_set_template_from_resource(widget_class, "/gomoku/study/move-list.ui");
    gtk_widget_class_bind_template_child(widget_class, GomokuLineList, scroller);
    gtk_widget_class_bind_template_child(widget_class, GomokuLineList, moves);
    gtk_widget_class_bind_template_child(widget_class, GomokuLineList, variations_scroller);
    gtk_widget_class_bind_template_child(widget_class, GomokuLineList, variations_bar);
    gtk_widget_class_bind_template_child(widget_class, GomokuLineList, variations);
    gtk_widget_class_bind_template_callback(widget_class, on_chip_activated);
}

static void gomoku_line_list_init(GomokuLineList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
