/* The foot of the result card after a game against the computer: the new rating, a first win, and
 * the next opponent to try. It follows the session, and is hidden when it has nothing to say. */
#pragma once

#include "app/services.h"

#include <gtk/gtk.h>

GtkWidget *gomoku_rating_news_new(const GomokuServices *services);
