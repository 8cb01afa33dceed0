#include "app/study/details-dialog.h"

#include "app/wording/record.h"
#include "record/main-line.h"

#include <adwaita.h>
#include <glib/gi18n.h>

typedef struct {
    GomokuDocument *document;
    GtkEditable *names[2];
    GtkEditable *event;
    GtkEditable *date;
    AdwComboRow *result; /* in the order of GomokuResult */
} Form;

static void form_free(gpointer data, G_GNUC_UNUSED GClosure *closure)
{
    Form *form = data;
    g_object_unref(form->document);
    g_free(form);
}

static void on_apply(const Form *form)
{
    const GomokuGameInfo old = gomoku_record_get_info(gomoku_document_get_record(form->document));
    const GomokuGameInfo info = {
        .names = {gtk_editable_get_text(form->names[GOMOKU_BLACK]),
                  gtk_editable_get_text(form->names[GOMOKU_WHITE])},
        .event = gtk_editable_get_text(form->event),
        .date = gtk_editable_get_text(form->date),
        .result = gtk_widget_get_sensitive(GTK_WIDGET(form->result))
                      ? adw_combo_row_get_selected(form->result)
                      : old.result,
    };
    gomoku_document_set_info(form->document, &info);
}

static GtkEditable *fill_entry(GtkBuilder *builder, const char *id, const char *text)
{
    GtkEditable *entry = GTK_EDITABLE(gtk_builder_get_object(builder, id));
    gtk_editable_set_text(entry, text);
    gtk_text_set_activates_default(GTK_TEXT(gtk_editable_get_delegate(entry)), TRUE);
    return entry;
}

static void fill_result(const Form *form)
{
    const char *const titles[] = {
        [GOMOKU_RESULT_NONE] = C_("result", "None"),
        [GOMOKU_RESULT_BLACK] = gomoku_get_result_title(GOMOKU_RESULT_BLACK),
        [GOMOKU_RESULT_WHITE] = gomoku_get_result_title(GOMOKU_RESULT_WHITE),
        [GOMOKU_RESULT_DRAW] = gomoku_get_result_title(GOMOKU_RESULT_DRAW),
        NULL,
    };
    g_autoptr(GtkStringList) model = gtk_string_list_new(titles);
    adw_combo_row_set_model(form->result, G_LIST_MODEL(model));
    adw_combo_row_set_selected(form->result, gomoku_document_get_details(form->document)->result);

    const GomokuRecord *record = gomoku_document_get_record(form->document);
    GomokuGame game;
    gomoku_record_play_to_end(record, record->root, &game, NULL);
    if (game.result != GOMOKU_RESULT_NONE)
        g_object_set(form->result, "sensitive", FALSE, "subtitle", _("Decided on the board"), NULL);
}

void gomoku_details_dialog_present(GomokuPage *page, GomokuDocument *document)
{
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource("/gomoku/study/details-dialog.ui");
    GtkWindow *dialog = GTK_WINDOW(gtk_builder_get_object(builder, "dialog"));
    const GomokuGameInfo info = gomoku_record_get_info(gomoku_document_get_record(document));
    Form *form = g_new(Form, 1);
    *form = (Form){
        .document = g_object_ref(document),
        .names = {fill_entry(builder, "black", info.names[GOMOKU_BLACK]),
                  fill_entry(builder, "white", info.names[GOMOKU_WHITE])},
        .event = fill_entry(builder, "event", info.event),
        .date = fill_entry(builder, "date", info.date),
        .result = ADW_COMBO_ROW(gtk_builder_get_object(builder, "result")),
    };
    fill_result(form);
    g_signal_connect_data(dialog, "response::apply", G_CALLBACK(on_apply), form, form_free,
                          G_CONNECT_SWAPPED);
    gomoku_page_present_dialog(page, dialog);
    gtk_widget_grab_focus(GTK_WIDGET(form->names[GOMOKU_BLACK]));
}
