#include "draw/scene.h"

void gomoku_scene_init(GomokuScene *scene, const GomokuGame *game)
{
    const int size = game->board.rules.size;
    *scene = (GomokuScene){
        .size = size,
        .last_stone = GOMOKU_NO_POINT,
        .hint = GOMOKU_NO_POINT,
        .pending = GOMOKU_NO_POINT,
        .winning_row = game->winning_row,
        .placing = GOMOKU_EMPTY,
    };
    memcpy(scene->stones, game->board.stones, sizeof scene->stones);
    for (int i = 0; i < size * size; i++) {
        const GomokuPoint point = gomoku_point_nth(i, size);
        scene->bans[point] = (guint8)gomoku_game_get_ban(game, point);
    }
    for (int i = 0; i < game->n_moves; i++) {
        if (game->moves[i] != GOMOKU_PASS) {
            scene->last_stone = game->moves[i];
            scene->numbers[game->moves[i]] = (guint16)(i + 1);
        }
    }
}

void gomoku_scene_add_band(GomokuScene *scene, GomokuPoint first, GomokuPoint last, GomokuTone tone)
{
    GomokuUnderlay *underlay = &scene->underlay;
    if (underlay->n_bands < GOMOKU_MAX_BANDS)
        underlay->bands[underlay->n_bands++] = (GomokuBand){first, last, tone};
}

void gomoku_scene_add_line(GomokuScene *scene, const GomokuPoint *moves, int n_moves,
                           GomokuColor first)
{
    for (int i = 0; i < n_moves; i++) {
        if (moves[i] < 0 || scene->stones[moves[i]] != GOMOKU_EMPTY)
            continue;
        const bool is_black = (i % 2 == 0) == (first == GOMOKU_BLACK);
        scene->signs[moves[i]] = is_black ? GOMOKU_SIGN_FUTURE_BLACK : GOMOKU_SIGN_FUTURE_WHITE;
        scene->numbers[moves[i]] = (guint16)(i + 1);
    }
}
