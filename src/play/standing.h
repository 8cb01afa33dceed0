/* Where a person stands on the ladder: a rating and a record, worked out from their games. */
#pragma once

#include "coach/glicko.h"
#include "play/state.h"

/* In half-points. */
typedef enum { GOMOKU_LOST, GOMOKU_DRAWN, GOMOKU_WON, GOMOKU_N_OUTCOMES } GomokuPersonsOutcome;

/* A finished game against the computer that began on an empty board. */
typedef struct {
    gint64 started; /* Unix time */
    GomokuRung rung;
    GomokuPersonsOutcome outcome;
    bool had_help;   /* a hint or an undo, so that it is not rated */
    double opponent; /* the rung's rating, allowing for its colour and Master's time */
} GomokuLadderGame;

typedef struct {
    int alone[GOMOKU_N_OUTCOMES];
    int with_help[GOMOKU_N_OUTCOMES];
} GomokuRungRecord;

typedef struct {
    GomokuRating rating; /* Easy's, until a game is rated */
    int n_rated;
    gint64 last_rated;
    bool is_placed;            /* the opening run of wins is over */
    GomokuRung highest_beaten; /* in that run */
    int climb;                 /* how far above that rung the win put the rating, at least */
    GomokuRungRecord records[GOMOKU_RUNG_MASTER + 1];
    GomokuLadderGame last;
    int run; /* the games in a row, up to `last`, with its rung and its outcome */
} GomokuStanding;

/* False if the game has no place on the ladder. */
bool gomoku_ladder_game_init(GomokuLadderGame *game, const GomokuState *state);

GomokuStanding gomoku_standing_make(void);
/* Games are added in the order in which they were played. */
void gomoku_standing_add(GomokuStanding *standing, const GomokuLadderGame *game);
/* The rating as it is shown. */
int gomoku_standing_get_rating(const GomokuStanding *standing);
/* My Level: the rung nearest that rating. */
GomokuRung gomoku_standing_get_rung(const GomokuStanding *standing);
/* Whether the last game was the first win over its rung without help. */
bool gomoku_standing_has_first_win(const GomokuStanding *standing);
/* The rung above the last opponent after wins, the one below after losses, or GOMOKU_NO_RUNG. */
GomokuRung gomoku_standing_suggest(const GomokuStanding *standing);
