/* The sentences about openings, clocks and matches. */
#pragma once

#include "app/wording/names.h"
#include "play/match.h"
#include "play/session.h"

/* "5 min + 3 s". */
char *gomoku_describe_time_control(const GomokuTimeControl *control);
/* "4:59", rounded up, so that only a fallen flag shows "0:00". */
char *gomoku_format_time_left(int ms);

/* Who acts in the opening, a draw offer's fate, or low time. The title is NULL for none of them. */
GomokuMessage gomoku_describe_conditions(GomokuSession *session);
/* What a step that places stones is for. */
char *gomoku_explain_step(const GomokuState *state);
/* For its button, with a mnemonic. NULL for a decision that the window cannot offer. */
const char *gomoku_get_decision_title(GomokuAct decision);
/* What follows from a decision, in a few words. */
char *gomoku_explain_decision(const GomokuState *state, GomokuAct decision);
char *gomoku_describe_verdict(const GomokuState *state, const GomokuVerdict *verdict);

/* "1½". */
char *gomoku_format_points(int half_points);
/* "Game 2 of 4 · 1–0". */
char *gomoku_describe_score(const GomokuState *state);
/* "Best of 5", or "4 games". */
char *gomoku_describe_match_length(int n_games);
/* "Mina leads 3–2 · 1 draw": a running score, or a head-to-head record. */
char *gomoku_describe_running_score(const GomokuSetup *setup, const GomokuScore *score);
/* "You lead 1½–½". */
char *gomoku_describe_match_lead(const GomokuState *state);
/* Who has won the match, or NULL while it goes on. */
char *gomoku_describe_match_result(const GomokuState *state);
/* Whether hints and undo were switched on, and how often they were used. */
char *gomoku_describe_aids(const GomokuSetup *setup, int n_hints, int n_undos);
