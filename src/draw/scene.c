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

void gomoku_scene_set_markup(GomokuScene *scene, const GomokuNode *node)
{
    gomoku_node_read_markup(node, scene->size, &scene->markup);
}

GomokuRegion gomoku_scene_find_region(const GomokuScene *scene, int margin, int min_span)
{
    const int size = scene->size;
    int left = size;
    int bottom = size;
    int right = -1;
    int top = -1;
    for (int i = 0; i < size * size; i++) {
        const GomokuPoint point = gomoku_point_nth(i, size);
        if (scene->stones[point] == GOMOKU_EMPTY && scene->markup.labels[point][0] == '\0' &&
            scene->markup.symbols[point] == GOMOKU_SYMBOL_NONE)
            continue;
        left = MIN(left, gomoku_point_column(point));
        right = MAX(right, gomoku_point_column(point));
        bottom = MIN(bottom, gomoku_point_row(point));
        top = MAX(top, gomoku_point_row(point));
    }
    if (right < 0)
        return (GomokuRegion){0, 0, size};

    const int extent = MAX(right - left, top - bottom) + 1;
    const int span = MIN(MAX(extent + 2 * margin, min_span), size);
    return (GomokuRegion){
        .left = CLAMP((left + right + 1 - span) / 2, 0, size - span),
        .bottom = CLAMP((bottom + top + 1 - span) / 2, 0, size - span),
        .span = span,
    };
}

void gomoku_scene_add_band(GomokuScene *scene, GomokuPoint first, GomokuPoint last,
                           GomokuBandStyle style)
{
    GomokuUnderlay *underlay = &scene->underlay;
    if (underlay->n_bands < GOMOKU_MAX_BANDS)
        underlay->bands[underlay->n_bands++] = (GomokuBand){first, last, style};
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

void gomoku_scene_add_offers(GomokuScene *scene, const GomokuOffers *offers)
{
    for (int i = 0; i < offers->count; i++) {
        if (scene->stones[offers->points[i]] == GOMOKU_EMPTY) {
            scene->signs[offers->points[i]] = GOMOKU_SIGN_OFFER;
            scene->numbers[offers->points[i]] = (guint16)(i + 1);
        }
    }
}

void gomoku_scene_add_step(GomokuScene *scene, const GomokuProcedure *procedure,
                           const GomokuGame *game)
{
    const GomokuStepKind step = gomoku_procedure_get_step(procedure)->kind;
    const GomokuOffers offers = gomoku_procedure_get_offers(procedure);
    for (int i = 0; i < scene->size * scene->size; i++) {
        const GomokuPoint point = gomoku_point_nth(i, scene->size);
        scene->underlay.closed[point] = gomoku_procedure_closes(procedure, game, point);
    }
    if (step != GOMOKU_STEP_PLAY)
        gomoku_scene_add_offers(scene, &offers);
    scene->next_offer = step == GOMOKU_STEP_OFFER ? offers.count + 1 : 0;
    scene->is_selecting = step == GOMOKU_STEP_SELECT;
}
