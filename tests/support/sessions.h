/* Sessions for tests, in which the computer does not pause. */
#pragma once

#include "play/session.h"
#include "support/support.h"

GomokuSetup friends_setup(const char *rules);
/* The person plays `color` against Hard. */
GomokuSetup computer_setup(GomokuColor color);
GomokuSession *start_session(GomokuSetup setup);
/* A point, a number to declare, "black", "white", "two" or "ten". */
GomokuAct parse_act(const char *word);
/* Such acts, between spaces. */
void play_moves(GomokuSession *session, const char *moves);
void wait_for_computer(GomokuSession *session);
void wait_for_hint(GomokuSession *session);
void assert_moves(GomokuSession *session, const char *moves);
/* Saves the game, checks that nothing is lost by it, and restores what was saved. */
void restart_session(GomokuSession *session);
