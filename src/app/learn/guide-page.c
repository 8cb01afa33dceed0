#include "app/learn/guide-page.h"

#include <glib/gi18n.h>

struct _GomokuGuidePage {
    GomokuPage parent_instance;
};

G_DEFINE_FINAL_TYPE(GomokuGuidePage, gomoku_guide_page, GOMOKU_TYPE_PAGE)

static void gomoku_guide_page_class_init(GomokuGuidePageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_layout_manager_type(widget_class, GTK_TYPE_BIN_LAYOUT);
    gtk_widget_class_set_template_from_resource(widget_class, "/gomoku/learn/guide-page.ui");
}

static void gomoku_guide_page_init(GomokuGuidePage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gomoku_page_set_titles(self, _("About the Game"), NULL);
}
