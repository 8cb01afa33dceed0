/* What the playing screen says about the game in progress. */
#pragma once

#include "app/wording/names.h"
#include "play/session.h"

/* The rule set, with the opening procedure if there is one. */
char *gomoku_describe_setup(const GomokuSetup *setup);

/* Whose turn it is, or who won. */
char *gomoku_describe_status(GomokuSession *session);
/* The result, a forced pass, a hint, a welcome, or nothing. */
GomokuMessage gomoku_describe_situation(GomokuSession *session);
GomokuMessage gomoku_describe_refusal(const GomokuGame *game, GomokuPoint point,
                                      const GError *error);
