/* The questions that end a game, and a match's table. Each closes if its game moves on. */
#pragma once

#include "play/session.h"

#include <adwaita.h>

void gomoku_ask_about_resigning(GtkWidget *parent, GomokuSession *session);
/* Puts the offer to the computer, or asks the friend. */
void gomoku_ask_about_draw(GtkWidget *parent, GomokuSession *session);
void gomoku_ask_about_resetting(GtkWidget *parent, GomokuSession *session);
void gomoku_show_match_table(GtkWidget *parent, GomokuSession *session);
