/* The sentences about clocks and matches. */
#pragma once

#include "app/wording/names.h"
#include "play/match.h"

/* "5 min + 3 s". */
char *gomoku_describe_time_control(const GomokuTimeControl *control);
/* "4:59", rounded up, so that only a fallen flag shows "0:00". */
char *gomoku_format_time_left(int ms);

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
