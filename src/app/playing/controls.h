/* Which buttons the playing screen offers at each moment. */
#pragma once

#include "app/playing/button-row.h"
#include "play/session.h"

/* What the screen knows, and the session does not. */
typedef struct {
    bool is_stacked;
    bool is_looking_back;
    bool has_pending_point;
    bool shows_line;   /* of a hint that wins, or of a warning */
    bool hint_is_slow; /* so that it is worth offering to cancel */
} GomokuScreenState;

/* At the foot of the column: Undo and Hint, or what stands in for them for a moment. */
GomokuButtons gomoku_choose_main_buttons(GomokuSession *session, const GomokuScreenState *screen);
/* At its head: Pause, Offer Draw and Resign. */
GomokuButtons gomoku_choose_game_buttons(GomokuSession *session);
/* On the result card: how to go on. */
GomokuButtons gomoku_choose_result_buttons(const GomokuState *state);

/* Whether the Hint button now shows and hides the hint's winning line. */
bool gomoku_hint_offers_line(GomokuSession *session);
