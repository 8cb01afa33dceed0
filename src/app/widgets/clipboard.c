#include "app/widgets/clipboard.h"

#include "app/shell/open-file.h"
#include "record/formats.h"
#include "record/main-line.h"

#include <glib/gi18n.h>

void gomoku_copy_record(GomokuPage *page, const GomokuRecord *record)
{
    const bool is_set_up =
        gomoku_formats_get_losses(record, GOMOKU_FORMAT_MOVES) & GOMOKU_LOSS_SETUP;
    if (record->root->first_child == NULL && !is_set_up) {
        gomoku_page_toast(page, _("No moves to copy"));
        return;
    }
    g_autofree char *text =
        gomoku_formats_write(record, is_set_up ? GOMOKU_FORMAT_SGF : GOMOKU_FORMAT_MOVES);
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(page)), g_strchomp(text));
    gomoku_page_toast(page, is_set_up ? _("Position copied as SGF") : _("Moves copied"));
}

void gomoku_copy_game(GomokuPage *page, const GomokuGame *game)
{
    g_autoptr(GomokuRecord) record = gomoku_record_new_from_game(game);
    gomoku_copy_record(page, record);
}

static gboolean open_value(GomokuWindow *window, const GValue *value)
{
    if (G_VALUE_HOLDS(value, GDK_TYPE_FILE_LIST))
        gomoku_open_files(window, g_value_get_boxed(value));
    else if (g_value_get_string(value) != NULL)
        gomoku_open_text(window, g_value_get_string(value));
    return TRUE;
}

static void on_pasted(GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
    g_autoptr(GomokuWindow) window = user_data;
    const GValue *value = gdk_clipboard_read_value_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (!gtk_widget_get_visible(GTK_WIDGET(window)))
        return;
    if (value != NULL)
        open_value(window, value);
    else
        gomoku_window_toast(window, _("No moves to paste"));
}

void gomoku_paste(GomokuWindow *window)
{
    GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(window));
    const bool has_files =
        gdk_content_formats_contain_gtype(gdk_clipboard_get_formats(clipboard), GDK_TYPE_FILE_LIST);
    gdk_clipboard_read_value_async(clipboard, has_files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING,
                                   G_PRIORITY_DEFAULT, NULL, on_pasted, g_object_ref(window));
}

void gomoku_accept_drops(GomokuWindow *window)
{
    GType types[] = {GDK_TYPE_FILE_LIST, G_TYPE_STRING};
    GtkDropTarget *target = gtk_drop_target_new(G_TYPE_INVALID, GDK_ACTION_COPY);
    gtk_drop_target_set_gtypes(target, types, G_N_ELEMENTS(types));
    g_signal_connect_swapped(target, "drop", G_CALLBACK(open_value), window);
    gtk_widget_add_controller(GTK_WIDGET(window), GTK_EVENT_CONTROLLER(target));
}
