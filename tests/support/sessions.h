/* Sessions for tests, in which the computer does not pause. */
#pragma once

#include "play/session.h"
#include "support/support.h"

GomokuSetup friends_setup(const char *rules);
/* The person plays `color` against Hard. */
GomokuSetup computer_setup(GomokuColor color);
GomokuSession *start_session(GomokuSetup setup);
void play_moves(GomokuSession *session, const char *moves);
void wait_for_computer(GomokuSession *session);
void assert_moves(GomokuSession *session, const char *moves);
