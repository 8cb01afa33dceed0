#include "app/study/markup-tools.h"

#include "app/widgets/announcer.h"

#include <glib/gi18n.h>

/* The buttons are in this order: playing, each GomokuSymbol, and the label. */
enum { TOOL_PLAY = GOMOKU_SYMBOL_NONE, TOOL_LABEL = GOMOKU_SYMBOL_CROSS + 1 };

struct _GomokuMarkupTools {
    GtkBox parent_instance;

    GtkWidget *buttons;
    GtkToggleButton *label_button;
    GtkEditable *text;
};

G_DEFINE_FINAL_TYPE(GomokuMarkupTools, gomoku_markup_tools, GTK_TYPE_BOX)

static guint changed_signal;

static int get_tool(GomokuMarkupTools *self)
{
    int tool = TOOL_PLAY;
    for (GtkWidget *button = gtk_widget_get_first_child(self->buttons);
         tool < TOOL_LABEL && !gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(button));
         button = gtk_widget_get_next_sibling(button))
        tool++;
    return tool;
}

bool gomoku_markup_tools_are_marking(GomokuMarkupTools *self)
{
    return gtk_widget_get_visible(GTK_WIDGET(self)) && get_tool(self) != TOOL_PLAY;
}

/* A leads to B, and 9 to 10. Any other text stays. */
static void advance_label(GomokuMarkupTools *self)
{
    const char *text = gtk_editable_get_text(self->text);
    guint64 number = 0;
    g_autofree char *next = NULL;
    if (g_ascii_string_to_unsigned(text, 10, 0, G_MAXINT - 1, &number, NULL))
        next = g_strdup_printf("%d", (int)number + 1);
    else if (g_ascii_isalpha(text[0]) && text[1] == '\0' && g_ascii_isalpha(text[0] + 1))
        next = g_strdup_printf("%c", text[0] + 1);
    if (next != NULL)
        gtk_editable_set_text(self->text, next);
}

void gomoku_markup_tools_apply(GomokuMarkupTools *self, GomokuDocument *document, GomokuPoint point)
{
    const int tool = get_tool(self);
    GomokuMarkup markup;
    gomoku_cursor_read_markup(gomoku_document_get_cursor(document), &markup);
    const bool removes =
        tool == TOOL_LABEL ? markup.labels[point][0] != '\0' : markup.symbols[point] == tool;
    if (tool != TOOL_LABEL) {
        gomoku_document_set_symbol(document, point, removes ? GOMOKU_SYMBOL_NONE : tool);
    } else if (removes) {
        gomoku_document_set_label(document, point, "");
    } else if (gtk_editable_get_text(self->text)[0] != '\0') {
        gomoku_document_set_label(document, point, gtk_editable_get_text(self->text));
        advance_label(self);
    } else {
        gtk_widget_grab_focus(GTK_WIDGET(self->text));
        return;
    }
    /* Translators: for screen readers. %s is a point, such as H8. */
    g_autofree char *news = g_strdup_printf(removes ? _("Mark removed from %s") : _("%s marked"),
                                            gomoku_point_label(point).text);
    gomoku_announce(self, news);
}

static void on_tool_toggled(GomokuMarkupTools *self)
{
    g_signal_emit(self, changed_signal, 0);
}

static void on_text_changed(GomokuMarkupTools *self)
{
    gtk_toggle_button_set_active(self->label_button, TRUE);
}

static void gomoku_markup_tools_class_init(GomokuMarkupToolsClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    changed_signal = g_signal_new("changed", GOMOKU_TYPE_MARKUP_TOOLS, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource(widget_class, "/gomoku/study/markup-tools.ui");
    gtk_widget_class_bind_template_child(widget_class, GomokuMarkupTools, buttons);
    gtk_widget_class_bind_template_child(widget_class, GomokuMarkupTools, label_button);
    gtk_widget_class_bind_template_child(widget_class, GomokuMarkupTools, text);
    gtk_widget_class_bind_template_callback(widget_class, on_tool_toggled);
    gtk_widget_class_bind_template_callback(widget_class, on_text_changed);
}

static void gomoku_markup_tools_init(GomokuMarkupTools *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_entry_set_max_length(GTK_ENTRY(self->text), GOMOKU_MAX_LABEL_LENGTH);
    /* A newer GTK would read out the sign on a button rather than its name. */
    for (GtkWidget *button = gtk_widget_get_first_child(self->buttons); button != NULL;
         button = gtk_widget_get_next_sibling(button))
        gtk_accessible_reset_relation(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
}
