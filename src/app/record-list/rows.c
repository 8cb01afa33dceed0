#include "app/record-list/rows.h"

struct _GomokuRows {
    GObject parent_instance;

    guint n_rows;
};

static GType get_item_type(G_GNUC_UNUSED GListModel *model)
{
    return G_TYPE_OBJECT;
}

static guint get_n_items(GListModel *model)
{
    return GOMOKU_ROWS(model)->n_rows;
}

static gpointer get_item(GListModel *model, guint position)
{
    return position < get_n_items(model) ? g_object_new(G_TYPE_OBJECT, NULL) : NULL;
}

static void list_model_init(GListModelInterface *iface)
{
    iface->get_item_type = get_item_type;
    iface->get_n_items = get_n_items;
    iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(GomokuRows, gomoku_rows, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

static void gomoku_rows_class_init(G_GNUC_UNUSED GomokuRowsClass *klass)
{
}

static void gomoku_rows_init(G_GNUC_UNUSED GomokuRows *self)
{
}

GListModel *gomoku_rows_new(guint n_rows)
{
    GomokuRows *self = g_object_new(GOMOKU_TYPE_ROWS, NULL);
    self->n_rows = n_rows;
    return G_LIST_MODEL(self);
}
