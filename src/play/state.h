/* Everything about a game in progress that a restart brings back. Plain data. */
#pragma once

#include "engine/engine.h"

enum { GOMOKU_N_SEATS = 2 };

typedef struct {
    bool is_computer;
    GomokuLevel level; /* when it is the computer */
    int thinking_ms;   /* when it is Master */
} GomokuSeat;

/* What is settled before the first move. Against the computer, the person has seat 0. */
typedef struct {
    GomokuRules rules;
    GomokuSeat seats[GOMOKU_N_SEATS];
    int black_seat;
    bool allow_undo;
} GomokuSetup;

typedef struct {
    GomokuSetup setup;
    GomokuGame game;
    gint64 started; /* Unix time */
    bool from_position;
    int n_given; /* the moves that came with that position, which nobody takes back */
    int n_hints;
    int n_undos;
    int n_redo;
    GomokuPoint redo[GOMOKU_MAX_MOVES]; /* moves taken back; the last is the next to return */
} GomokuState;

static inline const GomokuSeat *gomoku_setup_get_seat(const GomokuSetup *setup, GomokuColor color)
{
    return &setup->seats[color == GOMOKU_BLACK ? setup->black_seat : 1 - setup->black_seat];
}

static inline GomokuColor gomoku_setup_get_color(const GomokuSetup *setup, int seat)
{
    return seat == setup->black_seat ? GOMOKU_BLACK : GOMOKU_WHITE;
}

static inline bool gomoku_setup_has_computer(const GomokuSetup *setup)
{
    return setup->seats[0].is_computer || setup->seats[1].is_computer;
}

/* False for a board that nobody has played on, which is not worth keeping. */
static inline bool gomoku_state_has_moves(const GomokuState *state)
{
    return state->game.n_moves > state->n_given || state->n_redo > 0;
}

static inline bool gomoku_state_began_from_position(const GomokuState *state)
{
    return state->from_position;
}
