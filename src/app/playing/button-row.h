/* A row of buttons that follows the game. It builds only those that show. */
#pragma once

#include "rules/opening.h"

#include <gtk/gtk.h>

enum { GOMOKU_MAX_BUTTONS = 4 };

/* The strings are translated and static, but for the caption. */
typedef struct {
    const char *label; /* with a mnemonic */
    const char *action;
    const char *tooltip;
    const char *caption; /* a second line */
    GomokuAct decision;  /* the action's parameter, if it is one */
    bool is_suggested;
} GomokuButton;

typedef struct {
    int count;
    GomokuButton items[GOMOKU_MAX_BUTTONS];
} GomokuButtons;

void gomoku_buttons_add(GomokuButtons *buttons, GomokuButton button);
/* Fills a box with them, and hides it if there are none. */
void gomoku_button_row_show(GtkBox *row, const GomokuButtons *buttons);
