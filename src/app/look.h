/* The look of every board and stone on screen: the one chosen in Preferences, or else the one that
 * suits the desktop's style. */
#pragma once

#include "draw/style.h"

#include <gtk/gtk.h>

/* Without this, the look always follows the desktop. */
void gomoku_look_follow(GSettings *settings);
GomokuStyle gomoku_look_get_style(void);
/* The desktop's accent colour, for what cairo draws beside the board. Marks on the board keep their
 * own colours, which mean something. */
GdkRGBA gomoku_look_get_accent(void);
/* Redraws the widget whenever the look or the accent may have changed. */
void gomoku_look_watch(gpointer widget);

/* `look` is a value of the "board-look" setting. */
GomokuStyle gomoku_look_find_style(const char *look, bool is_dark, bool is_high_contrast);
