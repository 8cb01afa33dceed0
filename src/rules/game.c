#include "rules/game.h"

#include "rules/shapes.h"

#include <glib/gi18n-lib.h>

static void end_game(GomokuGame *game, GomokuResult result, GomokuEnding ending)
{
    game->result = result;
    game->ending = ending;
}

static GomokuResult get_win_for(GomokuColor color)
{
    return color == GOMOKU_BLACK ? GOMOKU_RESULT_BLACK : GOMOKU_RESULT_WHITE;
}

static bool end_if_won_at(GomokuGame *game, GomokuPoint point)
{
    const GomokuColor color = game->board.stones[point];
    game->winning_row = gomoku_board_find_winning_row(&game->board, point, color);
    if (game->winning_row.length == 0)
        return false;
    end_game(game, get_win_for(color), GOMOKU_ENDING_ROW);
    return true;
}

static void end_if_full(GomokuGame *game)
{
    const int size = game->board.rules.size;
    for (int i = 0; i < size * size; i++) {
        if (game->board.stones[gomoku_point_nth(i, size)] == GOMOKU_EMPTY)
            return;
    }
    end_game(game, GOMOKU_RESULT_DRAW, GOMOKU_ENDING_FULL_BOARD);
}

void gomoku_game_init(GomokuGame *game, const GomokuRules *rules)
{
    *game = (GomokuGame){.turn = GOMOKU_BLACK};
    gomoku_board_init(&game->board, rules);
}

void gomoku_game_init_from_board(GomokuGame *game, const GomokuBoard *board, GomokuColor turn)
{
    *game = (GomokuGame){.board = *board, .turn = turn};
    const int size = game->board.rules.size;
    for (int i = 0; i < size * size; i++) {
        const GomokuPoint point = gomoku_point_nth(i, size);
        if (game->board.stones[point] != GOMOKU_EMPTY && end_if_won_at(game, point))
            return;
    }
    end_if_full(game);
}

GomokuGame *gomoku_game_new(const GomokuRules *rules)
{
    g_return_val_if_fail(rules != NULL && rules->bans <= (GOMOKU_ALL_BANS | GOMOKU_BANS_BIND_BOTH),
                         NULL);
    g_return_val_if_fail(rules->size >= GOMOKU_MIN_SIZE && rules->size <= GOMOKU_MAX_SIZE, NULL);

    GomokuGame *game = g_new(GomokuGame, 1);
    gomoku_game_init(game, rules);
    return game;
}

void gomoku_game_free(GomokuGame *game)
{
    g_free(game);
}

static bool check_playable(const GomokuGame *game, GomokuPoint point, GError **error)
{
    const int size = game->board.rules.size;
    if (game->result != GOMOKU_RESULT_NONE) {
        g_set_error_literal(error, GOMOKU_ERROR, GOMOKU_ERROR_GAME_OVER, _("The game is over"));
        return false;
    }
    if (point == GOMOKU_PASS)
        return true;
    if (!gomoku_point_is_on_board(point, size)) {
        g_set_error(error, GOMOKU_ERROR, GOMOKU_ERROR_OFF_BOARD, _("%s is off the %d×%d board"),
                    gomoku_point_label(point).text, size, size);
        return false;
    }
    if (game->board.stones[point] != GOMOKU_EMPTY) {
        g_set_error(error, GOMOKU_ERROR, GOMOKU_ERROR_OCCUPIED, _("%s already has a stone"),
                    gomoku_point_label(point).text);
        return false;
    }
    return true;
}

bool gomoku_game_replay(GomokuGame *game, GomokuPoint point, GError **error)
{
    if (!check_playable(game, point, error))
        return false;

    if (point == GOMOKU_PASS) {
        if (gomoku_game_get_last_move(game) == GOMOKU_PASS)
            end_game(game, GOMOKU_RESULT_DRAW, GOMOKU_ENDING_TWO_PASSES);
    } else {
        const GomokuBan ban = gomoku_game_get_ban(game, point);
        game->board.stones[point] = (guint8)game->turn;
        if (ban != GOMOKU_BAN_NONE)
            end_game(game, get_win_for(gomoku_color_other(game->turn)),
                     GOMOKU_ENDING_FORBIDDEN_MOVE);
        else if (!end_if_won_at(game, point))
            end_if_full(game);
    }
    game->moves[game->n_moves++] = point;
    game->turn = gomoku_color_other(game->turn);
    return true;
}

bool gomoku_game_play(GomokuGame *game, GomokuPoint point, GError **error)
{
    g_return_val_if_fail(game != NULL, false);

    const GomokuBan ban = gomoku_game_get_ban(game, point);
    if (ban != GOMOKU_BAN_NONE) {
        g_set_error(error, GOMOKU_ERROR, GOMOKU_ERROR_FORBIDDEN,
                    game->turn == GOMOKU_BLACK ? _("%s is forbidden for Black (%s)")
                                               : _("%s is forbidden for White (%s)"),
                    gomoku_point_label(point).text, _(gomoku_ban_get_name(ban)));
        return false;
    }
    return gomoku_game_replay(game, point, error);
}

bool gomoku_game_play_text(GomokuGame *game, const char *text, GError **error)
{
    while (*(text += strspn(text, " ")) != '\0') {
        const size_t length =
            g_str_has_prefix(text, "pass") ? strlen("pass") : 1 + strspn(text + 1, "0123456789");
        g_autofree char *name = g_strndup(text, length);
        if (!gomoku_game_play(game, gomoku_point_parse(name), error))
            return false;
        text += length;
    }
    return true;
}

GomokuPoint gomoku_game_undo(GomokuGame *game)
{
    g_return_val_if_fail(game != NULL, GOMOKU_NO_POINT);

    if (game->n_moves == 0)
        return GOMOKU_NO_POINT;
    const GomokuPoint point = game->moves[--game->n_moves];
    if (point != GOMOKU_PASS)
        game->board.stones[point] = GOMOKU_EMPTY;
    game->turn = gomoku_color_other(game->turn);
    game->winning_row = (GomokuRow){0};
    end_game(game, GOMOKU_RESULT_NONE, GOMOKU_ENDING_NONE);
    return point;
}

void gomoku_game_declare(GomokuGame *game, GomokuResult result, GomokuEnding ending)
{
    g_assert(game->result == GOMOKU_RESULT_NONE && gomoku_ending_is_declared(ending));
    end_game(game, result, ending);
}

bool gomoku_game_reopen(GomokuGame *game)
{
    if (!gomoku_ending_is_declared(game->ending))
        return false;
    end_game(game, GOMOKU_RESULT_NONE, GOMOKU_ENDING_NONE);
    return true;
}

void gomoku_game_rewind(GomokuGame *game, int n_moves)
{
    while (game->n_moves > n_moves)
        gomoku_game_undo(game);
}

void gomoku_game_transform(GomokuGame *game, int symmetry)
{
    const GomokuBoard board = game->board;
    const int size = board.rules.size;
    for (int i = 0; i < size * size; i++) {
        const GomokuPoint point = gomoku_point_nth(i, size);
        game->board.stones[gomoku_point_transform(point, symmetry, size)] = board.stones[point];
    }
    for (int i = 0; i < game->n_moves; i++)
        game->moves[i] = gomoku_point_transform(game->moves[i], symmetry, size);
    GomokuRow *row = &game->winning_row;
    if (row->length > 0) {
        const GomokuPoint a = gomoku_point_transform(row->first, symmetry, size);
        const GomokuPoint b = gomoku_point_transform(row->last, symmetry, size);
        const int across = gomoku_point_column(b) - gomoku_point_column(a);
        const bool is_forward = across != 0 ? across > 0 : b > a;
        *row = (GomokuRow){is_forward ? a : b, is_forward ? b : a, row->length};
    }
}

bool gomoku_game_has_same_position(const GomokuGame *a, const GomokuGame *b)
{
    return a->turn == b->turn && a->result == b->result &&
           gomoku_rules_equal(&a->board.rules, &b->board.rules) &&
           memcmp(a->board.stones, b->board.stones, sizeof a->board.stones) == 0;
}

GomokuColor gomoku_game_get_turn(const GomokuGame *game)
{
    g_return_val_if_fail(game != NULL, GOMOKU_EMPTY);
    return game->turn;
}

GomokuColor gomoku_game_get_stone(const GomokuGame *game, GomokuPoint point)
{
    g_return_val_if_fail(game != NULL, GOMOKU_EMPTY);
    if (!gomoku_point_is_on_board(point, game->board.rules.size))
        return GOMOKU_EMPTY;
    return game->board.stones[point];
}

GomokuResult gomoku_game_get_result(const GomokuGame *game)
{
    g_return_val_if_fail(game != NULL, GOMOKU_RESULT_NONE);
    return game->result;
}

GomokuBan gomoku_game_get_ban(const GomokuGame *game, GomokuPoint point)
{
    g_return_val_if_fail(game != NULL, GOMOKU_BAN_NONE);
    if (game->result != GOMOKU_RESULT_NONE)
        return GOMOKU_BAN_NONE;
    return gomoku_board_find_ban(&game->board, point, game->turn);
}

bool gomoku_game_must_pass(const GomokuGame *game)
{
    const int size = game->board.rules.size;
    for (int i = 0; i < size * size; i++) {
        const GomokuPoint point = gomoku_point_nth(i, size);
        if (game->board.stones[point] == GOMOKU_EMPTY &&
            gomoku_game_get_ban(game, point) == GOMOKU_BAN_NONE)
            return false;
    }
    return game->result == GOMOKU_RESULT_NONE;
}

GomokuPoint gomoku_game_get_last_move(const GomokuGame *game)
{
    return game->n_moves > 0 ? game->moves[game->n_moves - 1] : GOMOKU_NO_POINT;
}

GomokuColor gomoku_game_get_mover(const GomokuGame *game, int move_index)
{
    return (game->n_moves - move_index) % 2 == 0 ? game->turn : gomoku_color_other(game->turn);
}

GomokuColor gomoku_game_get_winner(const GomokuGame *game)
{
    if (game->result == GOMOKU_RESULT_BLACK)
        return GOMOKU_BLACK;
    return game->result == GOMOKU_RESULT_WHITE ? GOMOKU_WHITE : GOMOKU_EMPTY;
}
