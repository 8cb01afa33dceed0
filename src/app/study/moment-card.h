/* The review's one card: its progress, then what there is to say of the move on the board, or else
 * the moments worth a look. It activates "page.try-it" and "page.show-me". */
#pragma once

#include "study/grading.h"

#include <gtk/gtk.h>

#define GOMOKU_TYPE_MOMENT_CARD (gomoku_moment_card_get_type())
G_DECLARE_FINAL_TYPE(GomokuMomentCard, gomoku_moment_card, GOMOKU, MOMENT_CARD, GtkBox)

/* Call it again whenever the grading or its document changes. There must be a review. */
void gomoku_moment_card_show(GomokuMomentCard *self, GomokuGrading *grading);
