/* What a record's first node says about the whole game. */
#pragma once

#include "record/record.h"

/* Freestyle is assumed where the record names no rules, and where it names rules unknown to us:
 * `unknown_rules` then borrows their name, and is NULL otherwise. Fails for other games. */
bool gomoku_record_read_rules(const GomokuRecord *record, GomokuRules *rules,
                              const char **unknown_rules, GError **error);
/* The same for a record that is known to be of five in a row, as all from formats.h are. */
GomokuRules gomoku_record_get_rules(const GomokuRecord *record);
/* Otherwise they are assumed. */
bool gomoku_record_states_rules(const GomokuRecord *record);
/* The board keeps its size. A stated result that only echoed the board follows the board. */
void gomoku_record_set_rules(GomokuRecord *record, const GomokuRules *rules);
/* The most stones that the opening procedure places, if the record or its rules name one, or
 * fifth moves were offered. */
int gomoku_record_count_opening_stones(const GomokuRecord *record);
/* The rules that a word such as "Soosyrv-8" or "Standard1" stands for, less the size. */
bool gomoku_rules_guess(const char *name, GomokuRules *rules);

/* The result the record states, which may be a resignation that the board does not show. */
GomokuResult gomoku_record_read_result(const GomokuRecord *record);
/* Ends the main line's `game` with that result, unless the board has ended it. */
void gomoku_record_declare_result(const GomokuRecord *record, GomokuGame *game);
void gomoku_record_set_result(GomokuRecord *record, GomokuResult result);

/* Puts FF[4], GM[4], CA[UTF-8] and SZ first in the root, in place of any it has. */
void gomoku_record_set_header(GomokuRecord *record, int size);

/* Each text is one trimmed line of plain text, not markup, or NULL when the record has none. */
typedef struct {
    char *names[2]; /* by colour */
    char *date;     /* as the file spells it, mostly 2026-12-25 */
    char *title;    /* the game's name, or else the event's */
    GomokuRules rules;
    bool rules_are_stated; /* otherwise they are assumed */
    GomokuResult result;   /* the board's at the end of the main line, or else the stated one */
    int n_moves;           /* on the main line, as far as it is legal */
} GomokuDetails;

/* One of the names, which takes no replay of the game. */
char *gomoku_record_dup_player(const GomokuRecord *record, GomokuColor color);
/* Use as: g_auto(GomokuDetails) details = gomoku_record_dup_details(record); */
GomokuDetails gomoku_record_dup_details(const GomokuRecord *record);
void gomoku_details_clear(GomokuDetails *details);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GomokuDetails, gomoku_details_clear)

/* Translated sentences, perhaps none: what the reader passed over, rules that are unknown, and
 * where the main line goes wrong under the present rules. */
GStrv gomoku_record_dup_warnings(const GomokuRecord *record);
/* Only those about the file as a whole, which the first of several records has. */
GStrv gomoku_record_dup_file_warnings(const GomokuRecord *record);
