/* A point being typed, such as "h8". */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

typedef struct {
    char text[7];
} GomokuTyping;

typedef enum {
    GOMOKU_TYPING_IGNORED, /* the key is someone else's */
    GOMOKU_TYPING_EDITED,
    GOMOKU_TYPING_ENTERED, /* the text is complete; the caller takes it and clears it */
} GomokuTypingEvent;

GomokuTypingEvent gomoku_typing_feed(GomokuTyping *typing, guint keyval, GdkModifierType modifiers);
bool gomoku_is_enter_key(guint keyval);
/* The arrows, Home, End and the page keys. */
bool gomoku_is_arrow_key(guint keyval);
/* The key's Latin letter or digit in another of the keyboard's layouts, where the active one types
 * another script. Otherwise `keyval` itself. */
guint gomoku_latinise_key(GdkDisplay *display, guint keyval, guint keycode);
