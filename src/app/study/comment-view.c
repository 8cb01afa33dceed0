#include "app/study/comment-view.h"

#include <glib/gi18n.h>

enum { MARGIN = 8 };

struct _GomokuCommentView {
    GtkTextView parent_instance;

    GomokuDocument *document;
    GomokuCursor *cursor; /* the document's */
    bool is_copying;      /* from the buffer to the document, or back */
};

G_DEFINE_FINAL_TYPE(GomokuCommentView, gomoku_comment_view, GTK_TYPE_TEXT_VIEW)

static void on_buffer_changed(GomokuCommentView *self, GtkTextBuffer *buffer)
{
    if (self->is_copying)
        return;
    g_autofree char *text = NULL;
    g_object_get(buffer, "text", &text, NULL);
    self->is_copying = true;
    gomoku_document_set_comment(self->document, text);
    self->is_copying = false;
}

static void on_document_changed(GomokuCommentView *self)
{
    if (self->is_copying)
        return;
    self->is_copying = true;
    gtk_text_buffer_set_text(gtk_text_view_get_buffer(GTK_TEXT_VIEW(self)),
                             gomoku_cursor_get_comment(self->cursor), -1);
    self->is_copying = false;
}

void gomoku_comment_view_set_document(GomokuCommentView *self, GomokuDocument *document)
{
    self->document = g_object_ref(document);
    self->cursor = gomoku_document_get_cursor(document);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_document_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(gtk_text_view_get_buffer(GTK_TEXT_VIEW(self)), "changed",
                            G_CALLBACK(on_buffer_changed), self, G_CONNECT_SWAPPED);
    on_document_changed(self);
}

/* GtkTextView has no placeholder text of its own. */
static void gomoku_comment_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    static const GdkRGBA grey = {0.55F, 0.55F, 0.55F, 1};
    GTK_WIDGET_CLASS(gomoku_comment_view_parent_class)->snapshot(widget, snapshot);
    if (gtk_text_buffer_get_char_count(gtk_text_view_get_buffer(GTK_TEXT_VIEW(widget))) > 0)
        return;
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, _("Write a comment…"));
    pango_layout_set_width(layout, (gtk_widget_get_width(widget) - 2 * MARGIN) * PANGO_SCALE);
    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(MARGIN, MARGIN));
    gtk_snapshot_append_layout(snapshot, layout, &grey);
}

static void gomoku_comment_view_dispose(GObject *object)
{
    GomokuCommentView *self = GOMOKU_COMMENT_VIEW(object);
    g_clear_object(&self->document);
    G_OBJECT_CLASS(gomoku_comment_view_parent_class)->dispose(object);
}

static void gomoku_comment_view_class_init(GomokuCommentViewClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = gomoku_comment_view_dispose;
    GTK_WIDGET_CLASS(klass)->snapshot = gomoku_comment_view_snapshot;
}

static void gomoku_comment_view_init(GomokuCommentView *self)
{
    g_object_set(self, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE, "left-margin", MARGIN,
                 "right-margin", MARGIN, "top-margin", MARGIN, "bottom-margin", MARGIN, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Comment on this move"), -1);
}
