#include "app/board/coach-marks.h"

#include "coach/threats.h"

/* A second band on the same stones would only darken the first. */
static void add_shapes(GomokuScene *scene, const GomokuShapes *shapes, GomokuColor viewer)
{
    for (int i = 0; i < shapes->count; i++) {
        const GomokuShape *shape = &shapes->items[i];
        bool is_marked = false;
        for (int k = 0; k < scene->underlay.n_bands; k++) {
            const GomokuBand *band = &scene->underlay.bands[k];
            is_marked |= band->first == shape->first && band->last == shape->last;
        }
        if (!is_marked)
            gomoku_scene_add_band(scene, shape->first, shape->last,
                                  shape->color == viewer ? GOMOKU_BAND_PLAIN : GOMOKU_BAND_WARNING);
    }
}

void gomoku_scene_mark_reason(GomokuScene *scene, const GomokuReason *reason)
{
    if (reason->move == GOMOKU_PASS)
        return;
    scene->hint = reason->move;
    add_shapes(scene, &reason->shapes, reason->color);
}

void gomoku_scene_mark_threats(GomokuScene *scene, const GomokuGame *game, GomokuColor viewer)
{
    if (game->result != GOMOKU_RESULT_NONE)
        return;
    for (GomokuColor color = GOMOKU_BLACK; color <= GOMOKU_WHITE; color++) {
        const GomokuShapes threats = gomoku_threats_find(&game->board, color);
        add_shapes(scene, &threats, viewer);
    }
    if (game->turn != viewer)
        return;
    const GomokuPoints stops = gomoku_threats_find_stops(game);
    for (int i = 0; i < stops.count; i++)
        scene->signs[stops.items[i]] = GOMOKU_SIGN_CHECK;
}

void gomoku_scene_mark_ban(GomokuScene *scene, const GomokuGame *game, GomokuPoint point)
{
    if (gomoku_game_get_ban(game, point) == GOMOKU_BAN_NONE)
        return;
    const GomokuShapes rows = gomoku_shapes_of_ban(&game->board, point, game->turn);
    add_shapes(scene, &rows, gomoku_color_other(game->turn));
}
