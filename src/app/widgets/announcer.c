#include "app/widgets/announcer.h"

/* Long enough for the focus to settle, since a change of focus cuts speech short. */
enum { GATHER_MS = 80 };

typedef struct {
    GtkRoot *window;
    GPtrArray *waiting;
    guint timer;
} Announcer;

#define ANNOUNCER_KEY "gomoku-announcer"

#if GTK_CHECK_VERSION(4, 14, 0)

static void say(GtkRoot *window, const char *text)
{
    G_GNUC_BEGIN_IGNORE_DEPRECATIONS
    gtk_accessible_announce(GTK_ACCESSIBLE(window), text,
                            GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
    G_GNUC_END_IGNORE_DEPRECATIONS
}

#else

/* An old announcement must not be read out again when the focus comes back. */
static void withdraw(GtkWidget *described, G_GNUC_UNUSED GParamSpec *property, GtkRoot *window)
{
    gtk_accessible_reset_property(GTK_ACCESSIBLE(described), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
    g_signal_handlers_disconnect_by_func(window, withdraw, described);
}

/* A screen reader speaks a change in the description of whatever has the focus. */
static void say(GtkRoot *window, const char *text)
{
    GtkWidget *focus = gtk_root_get_focus(window);
    GtkWidget *described = focus != NULL ? focus : GTK_WIDGET(window);
    withdraw(described, NULL, window);
    gtk_accessible_update_property(GTK_ACCESSIBLE(described), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   text, -1);
    g_signal_connect_object(window, "notify::focus-widget", G_CALLBACK(withdraw), described,
                            G_CONNECT_SWAPPED);
}

#endif

static gboolean speak(gpointer data)
{
    Announcer *announcer = data;
    g_ptr_array_add(announcer->waiting, NULL);
    g_autofree char *text = g_strjoinv("\n", (GStrv)announcer->waiting->pdata);
    g_ptr_array_set_size(announcer->waiting, 0);
    announcer->timer = 0;
    say(announcer->window, text);
    return G_SOURCE_REMOVE;
}

static void announcer_free(gpointer data)
{
    Announcer *announcer = data;
    g_clear_handle_id(&announcer->timer, g_source_remove);
    g_ptr_array_unref(announcer->waiting);
    g_free(announcer);
}

static Announcer *get_announcer(GtkRoot *window)
{
    Announcer *announcer = g_object_get_data(G_OBJECT(window), ANNOUNCER_KEY);
    if (announcer == NULL) {
        announcer = g_new(Announcer, 1);
        *announcer = (Announcer){window, g_ptr_array_new_with_free_func(g_free), 0};
        g_object_set_data_full(G_OBJECT(window), ANNOUNCER_KEY, announcer, announcer_free);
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
