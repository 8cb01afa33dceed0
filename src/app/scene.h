/* What a board shows, with nothing of how it is drawn or where it came from. */
#pragma once

#include "rules/game.h"

typedef struct {
    int size;
    guint8 stones[GOMOKU_POINT_LIMIT];   /* a GomokuColor each */
    guint8 bans[GOMOKU_POINT_LIMIT];     /* a GomokuBan each */
    guint16 numbers[GOMOKU_POINT_LIMIT]; /* the move that put a stone there, or 0 */
    GomokuPoint last_stone;
    GomokuPoint hint;
    GomokuPoint pending; /* chosen, and waiting to be confirmed */
    GomokuRow winning_row;
    GomokuColor placing; /* the colour of the faint stone, or GOMOKU_EMPTY for none */
    bool show_coordinates;
    bool show_numbers;
} GomokuScene;

void gomoku_scene_init(GomokuScene *scene, const GomokuGame *game);
