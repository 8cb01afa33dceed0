/* What the protocol's commands share: the position, the engine, and reading and answering. */
#pragma once

#include "engine/engine.h"
#include "protocol/conditions.h"
#include "protocol/requests.h"

/* The protocol speaks of our stones and theirs. Which are black follows from the counts. */
typedef enum { GOMOKU_NOBODY, GOMOKU_OURS, GOMOKU_THEIRS } GomokuOwner;

typedef struct {
    guint8 owners[GOMOKU_POINT_LIMIT];
    int counts[3]; /* by GomokuOwner */
    int n_stones;
    GomokuPoint order[GOMOKU_MAX_STONES];
} GomokuStones;

typedef struct {
    GomokuRequests *requests;
    GomokuEngine *engine;
    gsize table_bytes;
    GomokuConditions conditions;
    int size; /* 0 before START */
    GomokuStones stones;
    bool has_set_opening; /* the manager placed stones in this game */
    gint64 clock_started; /* when the line arrived, or the move before it was sent */
} GomokuBrain;

/* `text` is the line after the command's name. */
typedef void GomokuHandler(GomokuBrain *brain, const char *text);

/* Prints a line, unless END has cut a search short. */
void gomoku_brain_reply(const GomokuBrain *brain, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Prints ERROR, and returns false. Whatever else returns false here has done so too. */
bool gomoku_brain_refuse(const GomokuBrain *brain, const char *cause);

/* Exactly `count` whole numbers between separators. Prints nothing. */
bool gomoku_parse_numbers(const char *text, const char *separator, int count, int *numbers);
/* "X,Y", and ",F" after it if `owner` is not NULL. */
bool gomoku_brain_parse_point(const GomokuBrain *brain, const char *text, GomokuPoint *point,
                              GomokuOwner *owner);
/* "X,Y". */
GomokuPointName gomoku_brain_format_point(const GomokuBrain *brain, GomokuPoint point);

/* The point must be empty. */
void gomoku_stones_add(GomokuStones *stones, GomokuPoint point, GomokuOwner owner);
GomokuGame gomoku_brain_make_game(const GomokuBrain *brain, const GomokuStones *stones,
                                  GomokuOwner black);

/* The limits for a move that is asked for now. False while an INFO value is wrong. */
bool gomoku_brain_make_request(GomokuBrain *brain, int n_stones, GomokuRequest *request);
/* That, and the game with us to move. False too if it is over. */
bool gomoku_brain_start_turn(GomokuBrain *brain, const GomokuStones *stones, GomokuGame *game,
                             GomokuRequest *request);
/* Prints our move, and makes the position after it ours. */
void gomoku_brain_play(GomokuBrain *brain, GomokuStones stones, GomokuPoint move);
/* Stops our clock, with these stones on the board. */
void gomoku_brain_finish_turn(GomokuBrain *brain, const GomokuStones *stones);
