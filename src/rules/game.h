/* A position with the moves that led to it and how it ended. Plain data: copy it by assignment. */
#pragma once

#include "rules/board.h"

/* A pass before every stone, and two more to end the game. */
enum { GOMOKU_MAX_MOVES = 2 * GOMOKU_MAX_STONES + 2 };

typedef enum {
    GOMOKU_ENDING_NONE,
    GOMOKU_ENDING_ROW,
    GOMOKU_ENDING_FORBIDDEN_MOVE,
    GOMOKU_ENDING_FULL_BOARD,
    GOMOKU_ENDING_TWO_PASSES,
    /* These three are declared: the board does not show them. */
    GOMOKU_ENDING_RESIGNATION,
    GOMOKU_ENDING_TIME,
    GOMOKU_ENDING_AGREEMENT,
} GomokuEnding;

static inline bool gomoku_ending_is_declared(GomokuEnding ending)
{
    return ending >= GOMOKU_ENDING_RESIGNATION;
}

struct GomokuGame {
    GomokuBoard board;
    GomokuColor turn;
    GomokuResult result;
    GomokuEnding ending;
    GomokuRow winning_row;
    int n_moves;
    GomokuPoint moves[GOMOKU_MAX_MOVES];
};

void gomoku_game_init(GomokuGame *game, const GomokuRules *rules);
/* Starts from stones set up freely, which may already have decided the game. */
void gomoku_game_init_from_board(GomokuGame *game, const GomokuBoard *board, GomokuColor turn);
/* As gomoku_game_play(), for a move that was already made elsewhere: a forbidden one loses. */
bool gomoku_game_replay(GomokuGame *game, GomokuPoint point, GError **error);
/* Plays points that are joined or spaced, as "h8i9 j10", up to the first that is refused. */
bool gomoku_game_play_text(GomokuGame *game, const char *text, GError **error);
/* Whether the game goes on with every empty point forbidden to the side to move. */
bool gomoku_game_must_pass(const GomokuGame *game);
/* Ends a game that the board has not decided. */
void gomoku_game_declare(GomokuGame *game, GomokuResult result, GomokuEnding ending);
/* Withdraws a declared result. False if there was none. */
bool gomoku_game_reopen(GomokuGame *game);
/* Takes back moves until at most `n_moves` are left. */
void gomoku_game_rewind(GomokuGame *game, int n_moves);
/* Turns or mirrors the whole game, as gomoku_point_transform() does a point. */
void gomoku_game_transform(GomokuGame *game, int symmetry);
/* Whether the rules, the stones, the turn and the result are the same, whatever the moves. */
bool gomoku_game_has_same_position(const GomokuGame *a, const GomokuGame *b);
/* GOMOKU_NO_POINT before the first move. */
GomokuPoint gomoku_game_get_last_move(const GomokuGame *game);
GomokuColor gomoku_game_get_mover(const GomokuGame *game, int move_index);
/* GOMOKU_EMPTY while nobody has won. */
GomokuColor gomoku_game_get_winner(const GomokuGame *game);
