/* One game of a move text, gathered bit by bit, since its board size is known only at its end. */
#pragma once

#include "record/record.h"

typedef struct {
    GomokuRecord *record;
    GArray *moves; /* GomokuPoints, one for each node after the root */
    GomokuNode *last;
    GString *comment; /* for that node */
} GomokuTypedGame;

GomokuTypedGame *gomoku_typed_game_new(void);
void gomoku_typed_game_free(GomokuTypedGame *game);

/* Reads a line such as [Black "Ann"]. With `game` NULL it only says whether the line is one. */
bool gomoku_typed_game_read_tag(GomokuTypedGame *game, const char *line);
void gomoku_typed_game_add_move(GomokuTypedGame *game, GomokuPoint point);
/* The first text before the moves is the title. The rest comments on the last move. */
void gomoku_typed_game_add_text(GomokuTypedGame *game, const char *start, const char *end);
/* Frees the game and returns its record. */
GomokuRecord *gomoku_typed_game_finish(GomokuTypedGame *game);
