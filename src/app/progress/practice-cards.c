#include "app/progress/practice-cards.h"

#include "app/course/puzzle-card.h"
#include "app/page.h"
#include "study/fault-finder.h"

#include <glib/gi18n.h>

enum { SPACING = 12 };

struct _GomokuPracticeCards {
    GtkBox parent_instance;

    GomokuProgress *progress;
    GomokuFaultFinder *finder;
    GError *load_error; /* until there is a window to tell it in */
};

G_DEFINE_FINAL_TYPE(GomokuPracticeCards, gomoku_practice_cards, GTK_TYPE_BOX)

/* It comes last, so that nothing moves when it does. */
static void add_work_on_card(GomokuPracticeCards *self)
{
    gtk_box_append(GTK_BOX(self),
                   gomoku_puzzle_card_new_work_on(self->progress,
                                                  gomoku_fault_finder_get_weakness(self->finder)));
}

static void tell_load_error(GomokuPracticeCards *self)
{
    g_autoptr(GError) error = g_steal_pointer(&self->load_error);
    if (error != NULL)
        gomoku_page_notify(gtk_widget_get_ancestor(GTK_WIDGET(self), GOMOKU_TYPE_PAGE),
                           /* Translators: %s is the cause. */
                           _("Not all of your progress could be read. %s."), error->message);
}

static void gomoku_practice_cards_finalize(GObject *object)
{
    GomokuPracticeCards *self = GOMOKU_PRACTICE_CARDS(object);
    g_object_unref(self->finder);
    gomoku_progress_free(self->progress);
    g_clear_error(&self->load_error);
    G_OBJECT_CLASS(gomoku_practice_cards_parent_class)->finalize(object);
}

static void gomoku_practice_cards_class_init(GomokuPracticeCardsClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = gomoku_practice_cards_finalize;
}

static void gomoku_practice_cards_init(GomokuPracticeCards *self)
{
    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", SPACING, NULL);
    g_signal_connect(self, "map", G_CALLBACK(tell_load_error), NULL);
}

GtkWidget *gomoku_practice_cards_new(const GomokuServices *services)
{
    GomokuPracticeCards *self = g_object_new(GOMOKU_TYPE_PRACTICE_CARDS, NULL);
    self->progress = gomoku_progress_new(services->folder);
    gomoku_progress_load(self->progress, &self->load_error);
    gtk_box_append(GTK_BOX(self), gomoku_puzzle_card_new_daily(self->progress));
    gtk_box_append(GTK_BOX(self), gomoku_puzzle_card_new_next(self->progress));

    self->finder = gomoku_fault_finder_new(services->folder, services->session, services->store,
                                           services->queue);
    g_signal_connect_object(self->finder, "found", G_CALLBACK(add_work_on_card), self,
                            G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
