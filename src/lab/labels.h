/* Training data: a self-play game, with the search's best move and score for each position. */
#pragma once

#include "engine/board/position.h"

typedef struct {
    GomokuPoint played;
    GomokuPoint best; /* GOMOKU_NO_POINT where there was no search, and then the rest is unset */
    int score;
    float target; /* the mover's chance of winning: the score's, blended with later ones */
    int result;   /* the mover's half-points in the end. A game that stopped undecided is drawn. */
} GomokuLabel;

typedef struct {
    GomokuRules rules;
    bool held_out; /* used for validation, not for training */
    int n_moves;
    GomokuLabel labels[];
} GomokuLabelledGame;

/* By the number that starts the game's line. */
bool gomoku_game_is_held_out(gint64 number);
/* NULL if the line is damaged. Free it with g_free(). */
GomokuLabelledGame *gomoku_labelled_game_parse(const char *line);

typedef void GomokuPositionVisitor(GomokuPosition *board, const GomokuLabel *label, gpointer data);
/* Replays the game on `board`, and visits each labelled position that tactics do not decide. */
void gomoku_visit_positions(const GomokuLabelledGame *game, GomokuPosition *board,
                            GomokuPositionVisitor *visit, gpointer data);
