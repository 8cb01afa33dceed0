#include "app/learn/guide.h"

struct _GomokuGuide {
    AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE(GomokuGuide, gomoku_guide, ADW_TYPE_BIN)

static void gomoku_guide_class_init(GomokuGuideClass *klass)
{
    gtk_widget_class_set_template_from_resource(GTK_WIDGET_CLASS(klass), "/gomoku/learn/guide.ui");
}

static void gomoku_guide_init(GomokuGuide *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
