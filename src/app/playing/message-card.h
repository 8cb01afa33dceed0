/* The card under the moves: a hint, a warning, a step of the opening with its choices, or the
 * result. It is as tall as its words, and hidden when there are none. */
#pragma once

#include "app/wording/names.h"
#include "play/session.h"

#include <gtk/gtk.h>

#define GOMOKU_TYPE_MESSAGE_CARD (gomoku_message_card_get_type())
G_DECLARE_FINAL_TYPE(GomokuMessageCard, gomoku_message_card, GOMOKU, MESSAGE_CARD, GtkBox)

/* What there is to say about the game, unless `news` has a title. Under the board it says less. */
void gomoku_message_card_show(GomokuMessageCard *self, GomokuSession *session,
                              const GomokuMessage *news, bool is_stacked);
/* Has the screen reader say the title and the detail once more. */
void gomoku_message_card_repeat(GomokuMessageCard *self);
