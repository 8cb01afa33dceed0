/* What the two halves of the saved format share: save.c, and save-contest.c for version 2's
 * opening, clocks, match, names and declared results. */
#pragma once

#include "play/save.h"
#include "record/record.h"

enum { GOMOKU_SAVE_MAX_COUNT = 1000000000 };

void gomoku_save_add_text(GomokuRecord *record, const char *name, const char *value);
void gomoku_save_add_number(GomokuRecord *record, const char *name, gint64 number);
/* Reports a property as missing or wrong, and returns false. */
bool gomoku_save_fail_on(const char *name, GError **error);

/* A point as SGF has it, or "black", "white" or "two" for a decision. */
GomokuPointName gomoku_save_format_act(GomokuAct act, int size);
GomokuAct gomoku_save_parse_act(const char *value, int size);

/* Adds nothing for a game that version 1 can hold. */
void gomoku_save_add_contest(GomokuRecord *record, const GomokuState *state);
/* Into a state that has its seats and its moves. */
bool gomoku_save_read_contest(const GomokuRecord *record, GomokuState *state, GError **error);
