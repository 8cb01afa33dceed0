#include "coach/reason.h"

#include "coach/threats.h"
#include "rules/forbidden.h"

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

static int add_fours(GomokuFigures *to, const GomokuFigures *from)
{
    return gomoku_figures_add_some(to, from, GOMOKU_FIGURE_FOUR, GOMOKU_FIGURE_OPEN_FOUR);
}

static int add_threes(GomokuFigures *to, const GomokuFigures *from)
{
    return gomoku_figures_add_some(to, from, GOMOKU_FIGURE_SPLIT_THREE, GOMOKU_FIGURE_OPEN_THREE);
}

/* The lines that hold more than the new stone. */
static int add_lines(GomokuFigures *to, const GomokuFigures *from)
{
    int count = 0;
    for (int i = 0; i < from->count; i++) {
        const GomokuFigure *figure = &from->items[i];
        if (figure->kind == GOMOKU_FIGURE_LINE && figure->first != figure->last) {
            gomoku_figures_add(to, figure);
            count++;
        }
    }
    return count;
}

static bool is_banned(const GomokuBoard *board, GomokuPoint point, GomokuColor color)
{
    return color == GOMOKU_BLACK && gomoku_board_find_ban(board, point) != GOMOKU_BAN_NONE;
}

static GomokuReasonKind name_answer(GomokuReason *reason, const GomokuGame *game,
                                    const GomokuGame *next)
{
    const GomokuColor opponent = gomoku_color_other(game->turn);
    const GomokuPoints fives = gomoku_threats_find_fives(&game->board, opponent);
    const GomokuFigures stopped = gomoku_threats_find_stopped(game, reason->move);
    if (add_fours(&reason->figures, &stopped) > 0)
        return fives.count == 1 ? GOMOKU_REASON_BLOCKS_FOUR : GOMOKU_REASON_BLOCKS_ONE_FIVE;

    const GomokuFigures left = gomoku_threats_find(&next->board, opponent);
    if (fives.count == 1 && is_banned(&game->board, fives.items[0], game->turn)) {
        add_fours(&reason->figures, &left);
        return GOMOKU_REASON_BLOCK_FORBIDDEN;
    }
    if (add_threes(&reason->figures, &stopped) == 0)
        return NO_REASON;
    if (gomoku_figures_count(&left, GOMOKU_FIGURE_SPLIT_THREE, GOMOKU_FIGURE_OPEN_THREE) > 0)
        return GOMOKU_REASON_BLOCKS_ONE_THREE;
    return gomoku_figures_count(&stopped, GOMOKU_FIGURE_OPEN_THREE, GOMOKU_FIGURE_OPEN_THREE) > 0
               ? GOMOKU_REASON_BLOCKS_THREE
               : GOMOKU_REASON_BLOCKS_SPLIT_THREE;
}

static GomokuReasonKind name_four(GomokuReason *reason, const GomokuFigures *made,
                                  const GomokuGame *next)
{
    GomokuFigures *figures = &reason->figures;
    if (gomoku_figures_add_some(figures, made, GOMOKU_FIGURE_OPEN_FOUR, GOMOKU_FIGURE_OPEN_FOUR) >
        0)
        return GOMOKU_REASON_OPEN_FOUR;
    const int n_fours = add_fours(figures, made);
    if (n_fours != 1)
        return n_fours > 1 ? GOMOKU_REASON_DOUBLE_FOUR : NO_REASON;

    const GomokuPoints fives = gomoku_threats_find_fives(&next->board, reason->color);
    const GomokuFigures ban = gomoku_figures_behind_ban(next, fives.items[0]);
    if (fives.count == 1 &&
        gomoku_figures_add_some(figures, &ban, GOMOKU_FIGURE_LINE, GOMOKU_FIGURE_FIVE) > 0)
        return GOMOKU_REASON_FORCES_FORBIDDEN;
    if (add_threes(figures, made) > 0)
        return GOMOKU_REASON_FOUR_THREE;
    if (reason->proof.kind == GOMOKU_PROOF_NONE)
        return GOMOKU_REASON_FOUR;
    return reason->proof.kind == GOMOKU_PROOF_FOURS ? GOMOKU_REASON_CHAIN
                                                    : GOMOKU_REASON_FORCED_WIN;
}

static GomokuReasonKind name_quiet_move(GomokuReason *reason, const GomokuFigures *made,
                                        const GomokuGame *game)
{
    GomokuFigures *figures = &reason->figures;
    const int n_threes = add_threes(figures, made);
    if (n_threes > 1)
        return GOMOKU_REASON_DOUBLE_THREE;
    if (reason->proof.kind != GOMOKU_PROOF_NONE) {
        add_lines(figures, made);
        return GOMOKU_REASON_FORCED_WIN;
    }

    const GomokuColor opponent = gomoku_color_other(game->turn);
    GomokuFigures denied = {0};
    if (!is_banned(&game->board, reason->move, opponent)) {
        const GomokuFigures theirs = gomoku_figures_through(&game->board, reason->move, opponent);
        add_fours(&denied, &theirs);
        add_threes(&denied, &theirs);
    }
    if (denied.count > 1) {
        *figures = denied;
        return GOMOKU_REASON_PREVENTS_FORK;
    }
    if (n_threes == 1)
        return GOMOKU_REASON_THREE;

    const int n_lines = add_lines(figures, made);
    if (denied.count == 1) {
        gomoku_figures_add(figures, &denied.items[0]);
        return n_lines > 0 ? GOMOKU_REASON_DEFENDS_AND_BUILDS : GOMOKU_REASON_DEFENDS;
    }
    if (n_lines > 0)
        return n_lines > 1 ? GOMOKU_REASON_JOINS : GOMOKU_REASON_EXTENDS;
    return gomoku_figures_count(made, GOMOKU_FIGURE_LINE, GOMOKU_FIGURE_LINE) > 0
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
    const GomokuFigures made = gomoku_figures_through(&game->board, move, game->turn);
    if (gomoku_figures_add_some(&reason->figures, &made, GOMOKU_FIGURE_FIVE, GOMOKU_FIGURE_FIVE) >
        0)
        reason->kind = GOMOKU_REASON_FIVE;
    else
        reason->kind = name_answer(reason, game, &next);
    if (reason->kind == NO_REASON)
        reason->kind = name_four(reason, &made, &next);
    if (reason->kind == NO_REASON)
        reason->kind = name_quiet_move(reason, &made, game);
}
