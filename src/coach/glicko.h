/* Mark Glickman's rating system, with one game to a rating period. */
#pragma once

typedef struct {
    double value;     /* on the Elo scale */
    double deviation; /* how far off the value may be: one standard deviation */
} GomokuRating;

/* The expected score, from 0 to 1, of a player who is this many points the stronger. */
double gomoku_glicko_expect(double lead);
/* After a game against an opponent of known strength. A win scores 1, a draw 0.5 and a loss 0. */
GomokuRating gomoku_glicko_update(GomokuRating rating, double opponent, double score);
/* Less sure, as people change between games: by a little for each game, and more for each day. */
GomokuRating gomoku_glicko_age(GomokuRating rating, double days);
