/* The stack of pages, which libadwaita 1.2 lacks. Only the top one shows.
 *
 * Signal:
 *   changed  another page is on top */
#pragma once

#include "app/page.h"

#define GOMOKU_TYPE_NAVIGATOR (gomoku_navigator_get_type())
G_DECLARE_FINAL_TYPE(GomokuNavigator, gomoku_navigator, GOMOKU, NAVIGATOR, GtkWidget)

GomokuPage *gomoku_navigator_get_top(GomokuNavigator *self);
bool gomoku_navigator_is_home(GomokuNavigator *self);
void gomoku_navigator_push(GomokuNavigator *self, GomokuPage *page);

/* These wait for each page with unsaved work to answer, and give up if one says no. */
void gomoku_navigator_pop(GomokuNavigator *self);
/* Returns to the bottom page and then invokes `then`, which takes no arguments and may be NULL. */
void gomoku_navigator_go_home(GomokuNavigator *self, GClosure *then);
/* The same, but only until no page has unsaved work. Another game must never cover such a page, or
 * the question about it would turn up later, when the person is busy with something else. */
void gomoku_navigator_leave_unsaved_work(GomokuNavigator *self, GClosure *then);
