#include "app/learn/learn-page.h"

struct _GomokuLearnPage {
    GomokuPage parent_instance;
};

G_DEFINE_FINAL_TYPE(GomokuLearnPage, gomoku_learn_page, GOMOKU_TYPE_PAGE)

static void gomoku_learn_page_class_init(G_GNUC_UNUSED GomokuLearnPageClass *klass)
{
}

static void gomoku_learn_page_init(G_GNUC_UNUSED GomokuLearnPage *self)
{
}

GomokuPage *gomoku_learn_page_new(const GomokuServices *services)
{
    return gomoku_page_new(GOMOKU_TYPE_LEARN_PAGE, services);
}
