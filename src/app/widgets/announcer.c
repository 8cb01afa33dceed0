#include "app/widgets/announcer.h"

/* Long enough for the focus to settle, since a change of focus cuts speech short. */
enum { GATHER_MS = 80 };

typedef struct {
    GtkRoot *window;
    GPtrArray *waiting;
    guint timer;
    GtkWidget *described; /* weak; it has the last announcement as its description */
} Announcer;

#define ANNOUNCER_KEY "gomoku-announcer"

/* An old announcement must not be read out again when the focus comes back. */
static void withdraw(Announcer *announcer)
{
    if (announcer->described != NULL)
        gtk_accessible_reset_property(GTK_ACCESSIBLE(announcer->described),
                                      GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
    g_clear_weak_pointer(&announcer->described);
}

static gboolean speak(gpointer data)
{
    Announcer *announcer = data;
    GtkWidget *focus = gtk_root_get_focus(announcer->window);
    g_ptr_array_add(announcer->waiting, NULL);
    g_autofree char *text = g_strjoinv("\n", (GStrv)announcer->waiting->pdata);
    g_ptr_array_set_size(announcer->waiting, 0);
    announcer->timer = 0;

    withdraw(announcer);
    g_set_weak_pointer(&announcer->described,
                       focus != NULL ? focus : GTK_WIDGET(announcer->window));
    gtk_accessible_update_property(GTK_ACCESSIBLE(announcer->described),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
    return G_SOURCE_REMOVE;
}

static void announcer_free(gpointer data)
{
    Announcer *announcer = data;
    g_clear_handle_id(&announcer->timer, g_source_remove);
    g_clear_weak_pointer(&announcer->described);
    g_ptr_array_unref(announcer->waiting);
    g_free(announcer);
}

static Announcer *get_announcer(GtkRoot *window)
{
    Announcer *announcer = g_object_get_data(G_OBJECT(window), ANNOUNCER_KEY);
    if (announcer == NULL) {
        announcer = g_new(Announcer, 1);
        *announcer = (Announcer){window, g_ptr_array_new_with_free_func(g_free), 0, NULL};
        g_object_set_data_full(G_OBJECT(window), ANNOUNCER_KEY, announcer, announcer_free);
        g_signal_connect_swapped(window, "notify::focus-widget", G_CALLBACK(withdraw), announcer);
    }
    return announcer;
}

void gomoku_announce(gpointer source, const char *text)
{
    if (text == NULL || text[0] == '\0' || !gtk_widget_get_mapped(source))
        return;
    Announcer *announcer = get_announcer(gtk_widget_get_root(source));
    if (!g_ptr_array_find_with_equal_func(announcer->waiting, text, g_str_equal, NULL))
        g_ptr_array_add(announcer->waiting, g_strdup(text));
    if (announcer->timer == 0)
        announcer->timer = g_timeout_add(GATHER_MS, speak, announcer);
}

static void on_label_changed(GtkLabel *label)
{
    gomoku_announce(label, gtk_label_get_text(label));
}

void gomoku_announce_changes(GtkLabel *label)
{
    g_signal_connect(label, "notify::label", G_CALLBACK(on_label_changed), NULL);
}
