/* Opening procedures: who acts, and what they may do, until the game is an ordinary one.
 * They speak of the opener, who places the first stone and holds Black unless there is a swap. */
#pragma once

#include "rules/game.h"

typedef enum {
    GOMOKU_OPENING_NONE,
    GOMOKU_OPENING_SWAP2,
    GOMOKU_OPENING_SWAP,
    GOMOKU_OPENING_PRO,
    GOMOKU_OPENING_LONG_PRO,
    GOMOKU_N_OPENINGS,
} GomokuOpening;

enum { GOMOKU_OFFER_STONES = 3, GOMOKU_COUNTER_OFFER_STONES = 5, GOMOKU_MAX_DECISIONS = 2 };

/* What a player does: a GomokuPoint, or one of these decisions. */
typedef int GomokuAct;
enum { GOMOKU_TAKE_BLACK = -3, GOMOKU_TAKE_WHITE = -4, GOMOKU_ADD_TWO = -5 };

typedef enum {
    GOMOKU_STEP_PLAY,         /* the procedure asks for nothing more */
    GOMOKU_STEP_OFFER,        /* the opener places black, white, black */
    GOMOKU_STEP_CHOOSE,       /* the other player decides */
    GOMOKU_STEP_ADD,          /* and, having decided to, adds white and black */
    GOMOKU_STEP_CHOOSE_AGAIN, /* after which the opener takes a colour */
    GOMOKU_STEP_CENTRE,       /* Pro's first stone */
    GOMOKU_STEP_OUTSIDE,      /* Pro's third */
} GomokuStep;

/* With a game's moves, this is all there is to know about its opening. */
typedef struct {
    GomokuOpening opening;
    int n_decisions;
    GomokuAct decisions[GOMOKU_MAX_DECISIONS];
} GomokuProcedure;

static inline bool gomoku_act_is_decision(GomokuAct act)
{
    return act <= GOMOKU_TAKE_BLACK && act >= GOMOKU_ADD_TWO;
}

static inline bool gomoku_opening_has_swap(GomokuOpening opening)
{
    return opening == GOMOKU_OPENING_SWAP2 || opening == GOMOKU_OPENING_SWAP;
}

static inline bool gomoku_step_is_choice(GomokuStep step)
{
    return step == GOMOKU_STEP_CHOOSE || step == GOMOKU_STEP_CHOOSE_AGAIN;
}

/* "none", "swap2", "swap", "pro" or "long-pro". */
const char *gomoku_opening_get_name(GomokuOpening opening);
bool gomoku_opening_parse(const char *text, GomokuOpening *opening);
/* The side of the central square that the third stone must keep out of, or 0. */
int gomoku_opening_get_closed_side(GomokuOpening opening);

GomokuStep gomoku_procedure_get_step(const GomokuProcedure *procedure, const GomokuGame *game);
bool gomoku_procedure_is_openers_turn(const GomokuProcedure *procedure, const GomokuGame *game);
/* False while a swap may still come. */
bool gomoku_procedure_has_settled_colors(const GomokuProcedure *procedure);
/* Whether the opener has ended up with White. */
bool gomoku_procedure_has_swapped(const GomokuProcedure *procedure);
/* How many stones the opening has, as far as is decided. */
int gomoku_procedure_count_stones(const GomokuProcedure *procedure);
/* Whether Pro keeps the next stone off this point. */
bool gomoku_procedure_closes(const GomokuProcedure *procedure, const GomokuGame *game,
                             GomokuPoint point);

/* Fails as gomoku_game_play() does, or with GOMOKU_ERROR_INVALID, and then changes nothing. */
bool gomoku_procedure_act(GomokuProcedure *procedure, GomokuGame *game, GomokuAct act,
                          GError **error);
/* Takes back the last act and returns it, or GOMOKU_NO_POINT when there is none. */
GomokuAct gomoku_procedure_undo(GomokuProcedure *procedure, GomokuGame *game);
