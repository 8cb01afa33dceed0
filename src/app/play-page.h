/* The playing screen: the board between its two bars, showing a session. */
#pragma once

#include "play/session.h"

#include <gtk/gtk.h>

#define GOMOKU_TYPE_PLAY_PAGE (gomoku_play_page_get_type())
G_DECLARE_FINAL_TYPE(GomokuPlayPage, gomoku_play_page, GOMOKU, PLAY_PAGE, GtkWidget)

GomokuPlayPage *gomoku_play_page_new(GomokuSession *session, GSettings *settings);
/* undo, redo, hint and the others, for the window to offer under the prefix "game". */
GActionGroup *gomoku_play_page_get_actions(GomokuPlayPage *self);
/* Offers a key pressed anywhere in the window. True if it was part of typing a point. */
bool gomoku_play_page_handle_key(GomokuPlayPage *self, guint keyval, GdkModifierType modifiers);
