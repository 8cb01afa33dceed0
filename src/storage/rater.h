/* The person's standing on the ladder, from the stored games and the one on the board. Nothing else
 * is kept of it. A worker thread reads the games once, and later only the files that have changed.
 *
 * Signal:
 *   changed  the stored games have been read again. For the game on the board, see the session. */
#pragma once

#include "play/standing.h"
#include "storage/store.h"

#define GOMOKU_TYPE_RATER (gomoku_rater_get_type())
G_DECLARE_FINAL_TYPE(GomokuRater, gomoku_rater, GOMOKU, RATER, GObject)

typedef struct {
    gint64 time; /* Unix time */
    int rating;
} GomokuRatingPoint;

/* The store must already follow the session. */
GomokuRater *gomoku_rater_new(const char *folder, GomokuSession *session, GomokuStore *store);
/* Looks for games that came or went. It does so by itself whenever a game is replaced. */
void gomoku_rater_refresh(GomokuRater *self);
/* Whether the games have been read. Until then, the functions below block to read them. */
bool gomoku_rater_is_ready(GomokuRater *self);

GomokuStanding gomoku_rater_get_standing(GomokuRater *self);
/* Without the game on the board. */
GomokuStanding gomoku_rater_get_earlier_standing(GomokuRater *self);
/* A GomokuRatingPoint from before the first rated game, and one after each. Empty without any. */
GArray *gomoku_rater_list_ratings(GomokuRater *self);
/* Starts a game in the session. Against My Level, it first picks the rung. */
void gomoku_rater_start_game(GomokuRater *self, const GomokuSetup *setup);
/* As gomoku_session_play_again(), and picks My Level anew. */
void gomoku_rater_play_again(GomokuRater *self, bool swap_seats);
