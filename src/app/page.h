/* One screen of the window. Pages lie on a stack, with the game in progress at the bottom.
 * The window shows the top page's titles, and offers its actions as "page.NAME".
 *
 * A page knows neither the window nor any other page. The functions below emit these signals, and
 * the shell acts on them:
 *   open (const GomokuRoute *route)
 *   leave-answered (gboolean may_leave)
 *   toast (const char *text, gboolean has_undo)
 *   notice (const char *text) */
#pragma once

#include "app/route.h"
#include "app/services.h"

#include <adwaita.h>
#include <stdbool.h>

#define GOMOKU_TYPE_PAGE (gomoku_page_get_type())
G_DECLARE_DERIVABLE_TYPE(GomokuPage, gomoku_page, GOMOKU, PAGE, GtkWidget)

struct _GomokuPageClass {
    GtkWidgetClass parent_class;

    /* Sees every key first, unless a menu or a text field has the focus. True if it took it. */
    bool (*handle_key)(GomokuPage *self, guint keyval, GdkModifierType modifiers);
    /* A page that can have unsaved work has both. It later calls gomoku_page_answer_leaving(). */
    bool (*has_unsaved_work)(GomokuPage *self);
    void (*ask_about_leaving)(GomokuPage *self);
};

typedef struct {
    const char *name;
    GCallback activate; /* void (*)(ThePage *self) */
} GomokuPageAction;

/* Makes a page of a derived type. */
gpointer gomoku_page_new(GType type, const GomokuServices *services);
const GomokuServices *gomoku_page_get_services(gpointer page);

/* Plain text. `subtitle` may be NULL. */
void gomoku_page_set_titles(gpointer page, const char *title, const char *subtitle);
/* What gets the focus when the page does. Without one, it is the first widget that takes it. */
void gomoku_page_set_default_widget(gpointer page, gpointer widget);

void gomoku_page_add_actions(gpointer page, const GomokuPageAction *actions, size_t n_actions);
void gomoku_page_enable_action(gpointer page, const char *name, bool enabled);
GActionMap *gomoku_page_get_actions(gpointer page);

void gomoku_page_open(gpointer page, GomokuRoute route);
/* For a dialog that has no use without the page: it closes when the page goes. */
void gomoku_page_present_dialog(gpointer page, GtkWindow *dialog);
void gomoku_page_go_back(gpointer page);
void gomoku_page_answer_leaving(gpointer page, bool may_leave);
/* One passing line of plain text. The Undo button activates "page.undo". */
void gomoku_page_toast(gpointer page, const char *text);
void gomoku_page_toast_with_undo(gpointer page, const char *text);
/* Plain text of any length, which stays until it is dismissed or the page is left. */
void gomoku_page_notify(gpointer page, const char *format, ...) G_GNUC_PRINTF(2, 3);
