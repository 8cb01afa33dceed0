#include "app/widgets/clipboard.h"

#include "record/formats.h"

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
