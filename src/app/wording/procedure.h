/* The sentences that guide the players through an opening procedure, and tell of it afterwards. */
#pragma once

#include "app/wording/names.h"
#include "play/assess.h"
#include "record/procedure.h"

/* Who acts and how or, just after the procedure, how it ended. Later the title is NULL. */
GomokuMessage gomoku_describe_step(const GomokuState *state);
/* What a step that asks for a point is for. NULL for one that asks for a decision. */
char *gomoku_explain_step(const GomokuState *state);
/* For its button at a step that swaps, with a mnemonic. */
const char *gomoku_get_decision_title(const GomokuState *state, GomokuAct decision);
/* What follows from a decision that is open now, in a few words. */
char *gomoku_explain_decision(const GomokuState *state, GomokuAct decision);
/* A hint within the procedure. */
GomokuMessage gomoku_advise_act(const GomokuState *state, GomokuAct act);
char *gomoku_describe_verdict(const GomokuState *state, const GomokuVerdict *verdict);

/* The swaps, the declaration and the offers, a line each. NULL if nothing is known of them. */
char *gomoku_describe_recorded_opening(const GomokuRecordedOpening *opening);
/* A word for the list of moves, beside the move with this number, or NULL. */
char *gomoku_tag_opening_move(const GomokuRecordedOpening *opening, int number);
