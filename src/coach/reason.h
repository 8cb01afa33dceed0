/* Why a move is worth playing, and which stones that is about. */
#pragma once

#include "engine/engine.h"
#include "rules/shapes.h"

/* The first that is true of a move is its reason. */
typedef enum {
    GOMOKU_REASON_PASS,
    GOMOKU_REASON_FIVE,
    GOMOKU_REASON_BLOCKS_FOUR,
    GOMOKU_REASON_BLOCKS_ONE_FIVE, /* the opponent has another point that wins */
    GOMOKU_REASON_BLOCK_FORBIDDEN, /* it does not block the four, because that is forbidden */
    GOMOKU_REASON_BLOCKS_THREE,
    GOMOKU_REASON_BLOCKS_SPLIT_THREE,
    GOMOKU_REASON_BLOCKS_ONE_THREE, /* the opponent has another */
    GOMOKU_REASON_OPEN_FOUR,
    GOMOKU_REASON_DOUBLE_FOUR,
    GOMOKU_REASON_FORCES_FORBIDDEN,
    GOMOKU_REASON_FOUR_THREE,
    GOMOKU_REASON_CHAIN, /* proved */
    GOMOKU_REASON_DOUBLE_THREE,
    GOMOKU_REASON_FORCED_WIN, /* proved */
    GOMOKU_REASON_FOUR,
    GOMOKU_REASON_PREVENTS_FORK, /* the opponent would make two threats on this point */
    GOMOKU_REASON_THREE,
    GOMOKU_REASON_DEFENDS_AND_BUILDS,
    GOMOKU_REASON_JOINS,
    GOMOKU_REASON_DEFENDS, /* the opponent would make a threat on this point */
    GOMOKU_REASON_EXTENDS,
    GOMOKU_REASON_STARTS,
    GOMOKU_REASON_WAITS, /* no five can pass through this point */
    GOMOKU_N_REASONS,
} GomokuReasonKind;

typedef struct {
    GomokuPoint move;
    GomokuColor color;
    GomokuReasonKind kind;
    GomokuShapes shapes; /* the rows it speaks of, of either colour */
    GomokuLine proof;    /* that the move wins, from the move on; its kind is NONE without one */
} GomokuReason;

/* "wins", "blocks-three" and so on, as the command line prints them. */
const char *gomoku_reason_get_code(GomokuReasonKind kind);

/* For a legal move, with no search. `proof` starts with that move, or is NULL. */
void gomoku_reason_init(GomokuReason *reason, const GomokuGame *game, GomokuPoint move,
                        const GomokuLine *proof);
