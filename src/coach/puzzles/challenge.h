/* A position with something to do in it. Plain data: copy it by assignment. */
#pragma once

#include "engine/request.h"
#include "rules/opening.h"

typedef enum {
    GOMOKU_GOAL_WIN,     /* by force, against the best defence, up to the five */
    GOMOKU_GOAL_DEFEND,  /* any move that leaves the opponent no proven win */
    GOMOKU_GOAL_IMPROVE, /* any move that the search rates about as well as the answer */
    /* The lessons' goals. */
    GOMOKU_GOAL_PLAY,  /* one of the answers */
    GOMOKU_GOAL_PICK,  /* point at one of the answers, which may be a stone or forbidden */
    GOMOKU_GOAL_PLACE, /* as many stones or offers as there are answers, wherever they may go */
    GOMOKU_GOAL_LOOK,  /* nothing */
} GomokuGoal;

enum { GOMOKU_MAX_ANSWERS = 8 };

typedef struct {
    GomokuGame game;
    GomokuGoal goal;
    int n_answers;
    GomokuPoint answers[GOMOKU_MAX_ANSWERS]; /* known to be good; the engine's goals need one */
    GomokuLine proof; /* of a win, from the first answer to the five, if it is known already */
    GomokuProcedure procedure; /* that led to the game and governs its next moves, if any */
} GomokuChallenge;

void gomoku_challenge_init(GomokuChallenge *challenge, const GomokuGame *game, GomokuGoal goal,
                           GomokuPoint answer);
/* The colour that the person holds, which in a procedure need not be the side to move. */
GomokuColor gomoku_challenge_get_player(const GomokuChallenge *challenge);
bool gomoku_challenge_has_answer(const GomokuChallenge *challenge, GomokuPoint point);

/* Appends points that are separated by spaces. False if there are too many, or one is no point. */
bool gomoku_line_parse(GomokuLine *list, const char *text);

/* Sets up stones, given as points separated by spaces. False if one has no free point to go to. */
bool gomoku_board_put_stones(GomokuBoard *board, const char *points, GomokuColor color);
/* The stones of the side to move that `point` would join: in each direction, from the first to the
 * last of two or more that have room for a five with it. Returns how many rows. */
int gomoku_find_joined_rows(const GomokuGame *game, GomokuPoint point,
                            GomokuRow rows[GOMOKU_N_DIRECTIONS]);
/* A point where the opponent would complete a five and the side to move may not block; else
 * GOMOKU_NO_POINT. */
GomokuPoint gomoku_find_trap(const GomokuGame *game);
/* Whether a win by fours from this position ends with such a point. */
bool gomoku_proof_ends_in_trap(const GomokuGame *game, const GomokuLine *proof);
