#include "app/study/export-dialog.h"

#include "app/study/saving.h"

typedef struct {
    GomokuPage *page;
    GomokuDocument *document;
    GomokuScene scene;
    GtkPicture *preview;
    GtkSwitch *crops;
    GtkSwitch *is_black_and_white;
    GtkSpinButton *first_number;
} Export;

static void export_free(gpointer data, G_GNUC_UNUSED GClosure *closure)
{
    Export *export = data;
    g_object_unref(export->page);
    g_object_unref(export->document);
    g_free(export);
}

static GomokuPictureOptions get_options(const Export *export)
{
    return (GomokuPictureOptions){
        .crops = gtk_switch_get_active(export->crops),
        .unnumbered = gtk_spin_button_get_value_as_int(export->first_number) - 1,
        .is_black_and_white = gtk_switch_get_active(export->is_black_and_white),
    };
}

static void show_preview(const Export *export)
{
    g_autoptr(GBytes) png =
        gomoku_export_picture(&export->scene, GOMOKU_PICTURE_PNG, get_options(export), NULL);
    g_autoptr(GdkTexture) texture = png != NULL ? gdk_texture_new_from_bytes(png, NULL) : NULL;
    gtk_picture_set_paintable(export->preview, GDK_PAINTABLE(texture));
}

static void on_export(const Export *export)
{
    gtk_spin_button_update(export->first_number);
    gomoku_export_as(export->page, export->document, &export->scene, get_options(export));
}

void gomoku_export_dialog_present(GomokuPage *page, GomokuDocument *document)
{
    GomokuCursor *cursor = gomoku_document_get_cursor(document);
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource("/gomoku/study/export-dialog.ui");
    GtkWindow *dialog = GTK_WINDOW(gtk_builder_get_object(builder, "dialog"));
    const GomokuGame *game = gomoku_cursor_get_game(cursor);
    Export *export = g_new(Export, 1);
    *export = (Export){
        .page = g_object_ref(page),
        .document = g_object_ref(document),
        .preview = GTK_PICTURE(gtk_builder_get_object(builder, "preview")),
        .crops = GTK_SWITCH(gtk_builder_get_object(builder, "crops")),
        .is_black_and_white = GTK_SWITCH(gtk_builder_get_object(builder, "is_black_and_white")),
        .first_number = GTK_SPIN_BUTTON(gtk_builder_get_object(builder, "first_number")),
    };
    gomoku_scene_init(&export->scene, game);
    gomoku_cursor_read_markup(cursor, &export->scene.markup);
    /* One beyond the last move numbers none. */
    gtk_spin_button_set_range(export->first_number, 1, game->n_moves + 1);
    show_preview(export);

    const GCallback on_option = G_CALLBACK(show_preview);
    g_signal_connect_swapped(export->crops, "notify::active", on_option, export);
    g_signal_connect_swapped(export->is_black_and_white, "notify::active", on_option, export);
    g_signal_connect_swapped(export->first_number, "value-changed", on_option, export);
    g_signal_connect_data(dialog, "response::export", G_CALLBACK(on_export), export, export_free,
                          G_CONNECT_SWAPPED);
    gomoku_page_present_dialog(page, dialog);
}
