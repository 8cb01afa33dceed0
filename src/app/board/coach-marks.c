#include "app/board/coach-marks.h"

#include "coach/threats.h"

/* A second band on the same stones would only darken the first. */
static void add_figures(GomokuScene *scene, const GomokuFigures *figures, GomokuColor viewer)
{
    for (int i = 0; i < figures->count; i++) {
        const GomokuFigure *figure = &figures->items[i];
        bool is_marked = false;
        for (int k = 0; k < scene->underlay.n_bands; k++) {
            const GomokuBand *band = &scene->underlay.bands[k];
            is_marked |= band->first == figure->first && band->last == figure->last;
        }
        if (!is_marked)
            gomoku_scene_add_band(scene, figure->first, figure->last,
                                  figure->color == viewer ? GOMOKU_TONE_PLAIN
                                                          : GOMOKU_TONE_WARNING);
    }
}

void gomoku_scene_mark_reason(GomokuScene *scene, const GomokuReason *reason)
{
    if (reason->move == GOMOKU_PASS)
        return;
    scene->hint = reason->move;
    add_figures(scene, &reason->figures, reason->color);
}

void gomoku_scene_mark_threats(GomokuScene *scene, const GomokuGame *game, GomokuColor viewer)
{
    if (game->result != GOMOKU_RESULT_NONE)
        return;
    for (GomokuColor color = GOMOKU_BLACK; color <= GOMOKU_WHITE; color++) {
        const GomokuFigures threats = gomoku_threats_find(&game->board, color);
        add_figures(scene, &threats, viewer);
    }
    if (game->turn != viewer)
        return;
    const GomokuPoints stops = gomoku_threats_find_stops(game);
    for (int i = 0; i < stops.count; i++)
        scene->signs[stops.items[i]] = GOMOKU_SIGN_CHECK;
}

void gomoku_scene_mark_ban(GomokuScene *scene, const GomokuGame *game, GomokuPoint point)
{
    const GomokuFigures rows = gomoku_figures_behind_ban(game, point);
    add_figures(scene, &rows, GOMOKU_WHITE);
}
