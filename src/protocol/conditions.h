/* What a tournament manager sets with INFO, and the limits that follow for a move. */
#pragma once

#include "engine/request.h"

/* The table of INFO hash_size takes at most 2 to the power of so many KiB. */
enum { GOMOKU_PROTOCOL_MAX_THREADS = 64, GOMOKU_PROTOCOL_MAX_HASH_BITS = 20 };

typedef enum {
    GOMOKU_INFO_TIMEOUT_TURN,
    GOMOKU_INFO_TIMEOUT_MATCH,
    GOMOKU_INFO_TIME_LEFT,
    GOMOKU_INFO_MAX_MEMORY,
    GOMOKU_INFO_RULE,
    GOMOKU_INFO_MAX_NODE,
    GOMOKU_INFO_MAX_DEPTH,
    GOMOKU_INFO_THREAD_NUM,
    GOMOKU_INFO_TIME_INCREMENT,
    GOMOKU_INFO_HASH_SIZE,
    GOMOKU_INFO_SHOW_DETAIL,
    GOMOKU_N_INFOS,
} GomokuInfo;

typedef struct {
    gint64 values[GOMOKU_N_INFOS];
    bool is_given[GOMOKU_N_INFOS];
    bool is_impossible[GOMOKU_N_INFOS];
    bool has_spent; /* the time left is our own count, not the manager's */
} GomokuConditions;

/* Takes "key value". Unknown keys are ignored. */
void gomoku_conditions_set(GomokuConditions *conditions, const char *text);
/* A key that was given an impossible value, or NULL. Each is reported once, except for the rule:
 * no move is right under rules we do not know. */
const char *gomoku_conditions_take_fault(GomokuConditions *conditions);
/* Resets the clock for a new game. */
void gomoku_conditions_restart(GomokuConditions *conditions);
/* Keeps the clock, in case the manager does not say what is left. */
void gomoku_conditions_spend(GomokuConditions *conditions, gint64 microseconds);

GomokuRules gomoku_conditions_get_rules(const GomokuConditions *conditions, int size);
gsize gomoku_conditions_get_table_bytes(const GomokuConditions *conditions);
GomokuRequest gomoku_conditions_make_request(const GomokuConditions *conditions, gint64 start,
                                             int n_empty);
