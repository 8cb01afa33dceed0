#include "coach/reason.h"

#include "coach/threats.h"

/* Each step names the move and adds the rows concerned, or returns NO_REASON and adds none. */
#define NO_REASON GOMOKU_N_REASONS

static const char *const codes[GOMOKU_N_REASONS] = {
    [GOMOKU_REASON_PASS] = "no-legal-point",
    [GOMOKU_REASON_FIVE] = "wins",
    [GOMOKU_REASON_BLOCKS_FOUR] = "blocks-four",
    [GOMOKU_REASON_BLOCKS_ONE_FIVE] = "blocks-four",
    [GOMOKU_REASON_BLOCK_FORBIDDEN] = "cannot-block",
    [GOMOKU_REASON_BLOCKS_THREE] = "blocks-three",
    [GOMOKU_REASON_BLOCKS_SPLIT_THREE] = "blocks-three",
    [GOMOKU_REASON_BLOCKS_ONE_THREE] = "blocks-three",
    [GOMOKU_REASON_OPEN_FOUR] = "open-four",
    [GOMOKU_REASON_DOUBLE_FOUR] = "double-four",
    [GOMOKU_REASON_FORCES_FORBIDDEN] = "forces-forbidden",
    [GOMOKU_REASON_FOUR_THREE] = "four-three",
    [GOMOKU_REASON_CHAIN] = "chain-of-fours",
    [GOMOKU_REASON_DOUBLE_THREE] = "double-three",
    [GOMOKU_REASON_FORCED_WIN] = "forced-win",
    [GOMOKU_REASON_FOUR] = "four",
    [GOMOKU_REASON_PREVENTS_FORK] = "prevents-fork",
    [GOMOKU_REASON_THREE] = "three",
    [GOMOKU_REASON_DEFENDS_AND_BUILDS] = "defends-and-builds",
    [GOMOKU_REASON_JOINS] = "joins-lines",
    [GOMOKU_REASON_DEFENDS] = "defends",
    [GOMOKU_REASON_EXTENDS] = "extends-line",
    [GOMOKU_REASON_STARTS] = "starts-line",
    [GOMOKU_REASON_WAITS] = "waits",
};

const char *gomoku_reason_get_code(GomokuReasonKind kind)
{
    return codes[kind];
}

static int add_fours(GomokuShapes *to, const GomokuShapes *from)
{
    return gomoku_shapes_add_kinds(to, from, GOMOKU_SHAPE_FOUR, GOMOKU_SHAPE_OPEN_FOUR);
}

static int add_threes(GomokuShapes *to, const GomokuShapes *from)
{
    return gomoku_shapes_add_kinds(to, from, GOMOKU_SHAPE_SPLIT_THREE, GOMOKU_SHAPE_OPEN_THREE);
}

/* The lines that hold more than the new stone. */
static int add_lines(GomokuShapes *to, const GomokuShapes *from)
{
    int count = 0;
    for (int i = 0; i < from->count; i++) {
        const GomokuShape *shape = &from->items[i];
        if (shape->kind == GOMOKU_SHAPE_LINE && shape->first != shape->last) {
            gomoku_shapes_add(to, shape);
            count++;
        }
    }
    return count;
}

static bool is_banned(const GomokuBoard *board, GomokuPoint point, GomokuColor color)
{
    return gomoku_board_find_ban(board, point, color) != GOMOKU_BAN_NONE;
}

static GomokuReasonKind name_answer(GomokuReason *reason, const GomokuGame *game,
                                    const GomokuGame *next)
{
    const GomokuColor opponent = gomoku_color_other(game->turn);
    const GomokuPoints fives = gomoku_threats_find_fives(&game->board, opponent);
    const GomokuShapes stopped = gomoku_threats_find_stopped(game, reason->move);
    if (add_fours(&reason->shapes, &stopped) > 0)
        return fives.count == 1 ? GOMOKU_REASON_BLOCKS_FOUR : GOMOKU_REASON_BLOCKS_ONE_FIVE;

    const GomokuShapes left = gomoku_threats_find(&next->board, opponent);
    if (fives.count == 1 && is_banned(&game->board, fives.items[0], game->turn)) {
        add_fours(&reason->shapes, &left);
        return GOMOKU_REASON_BLOCK_FORBIDDEN;
    }
    if (add_threes(&reason->shapes, &stopped) == 0)
        return NO_REASON;
    if (gomoku_shapes_count(&left, GOMOKU_SHAPE_SPLIT_THREE, GOMOKU_SHAPE_OPEN_THREE) > 0)
        return GOMOKU_REASON_BLOCKS_ONE_THREE;
    return gomoku_shapes_count(&stopped, GOMOKU_SHAPE_OPEN_THREE, GOMOKU_SHAPE_OPEN_THREE) > 0
               ? GOMOKU_REASON_BLOCKS_THREE
               : GOMOKU_REASON_BLOCKS_SPLIT_THREE;
}

static GomokuReasonKind name_four(GomokuReason *reason, const GomokuShapes *made,
                                  const GomokuGame *next)
{
    GomokuShapes *shapes = &reason->shapes;
    if (gomoku_shapes_add_kinds(shapes, made, GOMOKU_SHAPE_OPEN_FOUR, GOMOKU_SHAPE_OPEN_FOUR) > 0)
        return GOMOKU_REASON_OPEN_FOUR;
    const int n_fours = add_fours(shapes, made);
    if (n_fours != 1)
        return n_fours > 1 ? GOMOKU_REASON_DOUBLE_FOUR : NO_REASON;

    const GomokuPoints fives = gomoku_threats_find_fives(&next->board, reason->color);
    if (fives.count == 1 && gomoku_game_get_ban(next, fives.items[0]) != GOMOKU_BAN_NONE) {
        const GomokuShapes causes = gomoku_shapes_of_ban(&next->board, fives.items[0], next->turn);
        gomoku_shapes_add_kinds(shapes, &causes, GOMOKU_SHAPE_LINE, GOMOKU_SHAPE_FIVE);
        return GOMOKU_REASON_FORCES_FORBIDDEN;
    }
    if (add_threes(shapes, made) > 0)
        return GOMOKU_REASON_FOUR_THREE;
    if (reason->proof.kind == GOMOKU_PROOF_NONE)
        return GOMOKU_REASON_FOUR;
    return reason->proof.kind == GOMOKU_PROOF_FOURS ? GOMOKU_REASON_CHAIN
                                                    : GOMOKU_REASON_FORCED_WIN;
}

static GomokuReasonKind name_quiet_move(GomokuReason *reason, const GomokuShapes *made,
                                        const GomokuGame *game)
{
    GomokuShapes *shapes = &reason->shapes;
    const int n_threes = add_threes(shapes, made);
    if (n_threes > 1)
        return GOMOKU_REASON_DOUBLE_THREE;
    if (reason->proof.kind != GOMOKU_PROOF_NONE) {
        add_lines(shapes, made);
        return GOMOKU_REASON_FORCED_WIN;
    }

    const GomokuColor opponent = gomoku_color_other(game->turn);
    GomokuShapes denied = {0};
    if (!is_banned(&game->board, reason->move, opponent)) {
        const GomokuShapes theirs = gomoku_shapes_through(&game->board, reason->move, opponent);
        add_fours(&denied, &theirs);
        add_threes(&denied, &theirs);
    }
    if (denied.count > 1) {
        *shapes = denied;
        return GOMOKU_REASON_PREVENTS_FORK;
    }
    if (n_threes == 1)
        return GOMOKU_REASON_THREE;

    const int n_lines = add_lines(shapes, made);
    if (denied.count == 1) {
        gomoku_shapes_add(shapes, &denied.items[0]);
        return n_lines > 0 ? GOMOKU_REASON_DEFENDS_AND_BUILDS : GOMOKU_REASON_DEFENDS;
    }
    if (n_lines > 0)
        return n_lines > 1 ? GOMOKU_REASON_JOINS : GOMOKU_REASON_EXTENDS;
    return gomoku_shapes_count(made, GOMOKU_SHAPE_LINE, GOMOKU_SHAPE_LINE) > 0
               ? GOMOKU_REASON_STARTS
               : GOMOKU_REASON_WAITS;
}

void gomoku_reason_init(GomokuReason *reason, const GomokuGame *game, GomokuPoint move,
                        const GomokuLine *proof)
{
    *reason = (GomokuReason){.move = move, .color = game->turn, .kind = GOMOKU_REASON_PASS};
    if (proof != NULL)
        reason->proof = *proof;
    if (move == GOMOKU_PASS)
        return;

    GomokuGame next = *game;
    gomoku_game_play(&next, move, NULL);
    const GomokuShapes made = gomoku_shapes_through(&game->board, move, game->turn);
    if (gomoku_shapes_add_kinds(&reason->shapes, &made, GOMOKU_SHAPE_FIVE, GOMOKU_SHAPE_FIVE) > 0)
        reason->kind = GOMOKU_REASON_FIVE;
    else
        reason->kind = name_answer(reason, game, &next);
    if (reason->kind == NO_REASON)
        reason->kind = name_four(reason, &made, &next);
    if (reason->kind == NO_REASON)
        reason->kind = name_quiet_move(reason, &made, game);
}
