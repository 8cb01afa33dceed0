#include "coach/threats.h"

static bool has_fours(const GomokuShapes *threats)
{
    return gomoku_shapes_count(threats, GOMOKU_SHAPE_FOUR, GOMOKU_SHAPE_OPEN_FOUR) > 0;
}

GomokuShapes gomoku_threats_find(const GomokuBoard *board, GomokuColor color)
{
    const int size = board->rules.size;
    GomokuShapes threats = {0};
    for (int i = 0; i < size * size; i++) {
        const GomokuPoint point = gomoku_point_nth(i, size);
        if (board->stones[point] != color)
            continue;
        const GomokuShapes shapes = gomoku_shapes_through(board, point, color);
        gomoku_shapes_add_kinds(&threats, &shapes, GOMOKU_SHAPE_SPLIT_THREE,
                                GOMOKU_SHAPE_OPEN_FOUR);
    }
    return threats;
}

GomokuPoints gomoku_threats_find_fives(const GomokuBoard *board, GomokuColor color)
{
    const int size = board->rules.size;
    GomokuPoints fives = {0};
    for (int i = 0; i < size * size; i++) {
        const GomokuPoint point = gomoku_point_nth(i, size);
        if (board->stones[point] == GOMOKU_EMPTY && gomoku_board_makes_five(board, point, color))
            fives.items[fives.count++] = point;
    }
    return fives;
}

/* An open four that is blocked at one end counts as gone: a plain four is left. */
static bool survives(const GomokuBoard *board, const GomokuShape *threat)
{
    const GomokuShapes now = gomoku_shapes_through(board, threat->first, threat->color);
    for (int i = 0; i < now.count; i++) {
        const GomokuShape *shape = &now.items[i];
        if (shape->direction == threat->direction &&
            (gomoku_shape_is_three(threat)
                 ? gomoku_shape_is_three(shape)
                 : shape->kind == threat->kind && shape->last == threat->last))
            return true;
    }
    return false;
}

static GomokuBoard place(const GomokuGame *game, GomokuPoint move)
{
    GomokuBoard board = game->board;
    board.stones[move] = (guint8)game->turn;
    return board;
}

static bool stops_threes(const GomokuGame *game, GomokuPoint move, const GomokuShapes *threes)
{
    const GomokuBoard board = place(game, move);
    return !survives(&board, &threes->items[0]) &&
           gomoku_threats_find(&board, gomoku_color_other(game->turn)).count == 0;
}

GomokuPoints gomoku_threats_find_stops(const GomokuGame *game)
{
    const int size = game->board.rules.size;
    const GomokuColor opponent = gomoku_color_other(game->turn);
    const GomokuShapes threats = gomoku_threats_find(&game->board, opponent);
    GomokuPoints stops = {0};
    if (threats.count == 0 || game->result != GOMOKU_RESULT_NONE)
        return stops;

    if (has_fours(&threats)) {
        stops = gomoku_threats_find_fives(&game->board, opponent);
        stops.count =
            stops.count == 1 && gomoku_game_get_ban(game, stops.items[0]) == GOMOKU_BAN_NONE;
        return stops;
    }
    /* Every point is tried: a distant stone can make an open four forbidden. */
    for (int i = 0; i < size * size; i++) {
        const GomokuPoint point = gomoku_point_nth(i, size);
        if (game->board.stones[point] == GOMOKU_EMPTY && stops_threes(game, point, &threats) &&
            gomoku_game_get_ban(game, point) == GOMOKU_BAN_NONE)
            stops.items[stops.count++] = point;
    }
    return stops;
}

GomokuShapes gomoku_threats_find_ignored(const GomokuGame *game, GomokuPoint move)
{
    GomokuShapes ignored = {0};
    const GomokuPoints stops = gomoku_threats_find_stops(game);
    GomokuGame next = *game;
    if (stops.count == 0 || gomoku_points_contain(&stops, move) ||
        !gomoku_game_play(&next, move, NULL) || next.result != GOMOKU_RESULT_NONE)
        return ignored;

    const GomokuShapes left = gomoku_threats_find(&next.board, next.turn);
    if (has_fours(&left))
        gomoku_shapes_add_kinds(&ignored, &left, GOMOKU_SHAPE_FOUR, GOMOKU_SHAPE_OPEN_FOUR);
    else if (gomoku_threats_find_fives(&next.board, game->turn).count == 0)
        ignored = left;
    return ignored;
}

GomokuShapes gomoku_threats_find_stopped(const GomokuGame *game, GomokuPoint move)
{
    const GomokuShapes threats = gomoku_threats_find(&game->board, gomoku_color_other(game->turn));
    const GomokuBoard board = place(game, move);
    GomokuShapes stopped = {0};
    for (int i = 0; i < threats.count; i++) {
        if (!survives(&board, &threats.items[i]))
            gomoku_shapes_add(&stopped, &threats.items[i]);
    }
    return stopped;
}
