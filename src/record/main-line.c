#include "record/main-line.h"

#include "record/details.h"
#include "record/formats/sgf.h"
#include "record/tree.h"

#include <glib/gi18n-lib.h>

typedef struct {
    GomokuGame *game;
    bool turn_is_known; /* false while it is only guessed from the stones that were set up */
    int n_moves_read;
    int n_ignored;
    bool quotes_sgf; /* in errors, which would puzzle the owner of another kind of file */
} Replay;

static bool read_setup_color(const char *name, GomokuColor *color)
{
    static const char *const names[] = {
        [GOMOKU_BLACK] = "AB", [GOMOKU_WHITE] = "AW", [GOMOKU_EMPTY] = "AE"};
    for (GomokuColor i = GOMOKU_BLACK; i <= GOMOKU_EMPTY; i++) {
        if (g_str_equal(name, names[i])) {
            *color = i;
            return true;
        }
    }
    return false;
}

/* The value is one point, or two corners of a rectangle. */
static bool set_up_stones(GomokuBoard *board, const GomokuProperty *property, GomokuColor color,
                          GError **error)
{
    if (property->value[0] == '\0')
        return true;

    const int size = board->rules.size;
    g_auto(GStrv) corners = g_strsplit(property->value, ":", 2);
    const GomokuPoint a = gomoku_sgf_parse_point(corners[0], size);
    const GomokuPoint b = corners[1] != NULL ? gomoku_sgf_parse_point(corners[1], size) : a;
    if (a < 0 || b < 0) {
        g_set_error(error, GOMOKU_ERROR, GOMOKU_ERROR_OFF_BOARD,
                    _("%s[%s] is not a point of the %d×%d board"), property->name, property->value,
                    size, size);
        return false;
    }

    const int left = MIN(gomoku_point_column(a), gomoku_point_column(b));
    const int right = MAX(gomoku_point_column(a), gomoku_point_column(b));
    for (int row = gomoku_point_row(MIN(a, b)); row <= gomoku_point_row(MAX(a, b)); row++)
        memset(&board->stones[gomoku_point_at(left, row)], (int)color, right - left + 1);
    return true;
}

static bool apply_setup(Replay *replay, const GomokuNode *node, GError **error)
{
    if (!gomoku_node_sets_up(node))
        return true;

    GomokuBoard board = replay->game->board;
    for (const GomokuProperty *property = node->first_property; property != NULL;
         property = property->next) {
        GomokuColor color = GOMOKU_EMPTY;
        if (read_setup_color(property->name, &color) &&
            !set_up_stones(&board, property, color, error))
            return false;
    }
    if (memcmp(board.stones, replay->game->board.stones, sizeof board.stones) == 0)
        return true;

    replay->turn_is_known = replay->turn_is_known && replay->game->n_moves == 0;
    const GomokuColor guess = gomoku_board_guess_turn(&board);
    gomoku_game_init_from_board(replay->game, &board,
                                replay->turn_is_known ? replay->game->turn : guess);
    return true;
}

static bool apply_turn(Replay *replay, const char *value, GError **error)
{
    g_autofree char *word = g_strstrip(g_ascii_strup(value, -1));
    if (word[0] == '\0' || strchr("B1W2", word[0]) == NULL) {
        g_set_error(error, GOMOKU_ERROR, GOMOKU_ERROR_INVALID,
                    _("PL[%s] names neither B nor W as the side to move"), value);
        return false;
    }

    const GomokuColor turn = strchr("B1", word[0]) != NULL ? GOMOKU_BLACK : GOMOKU_WHITE;
    if (turn != replay->game->turn && replay->game->result == GOMOKU_RESULT_NONE) {
        const GomokuBoard board = replay->game->board;
        gomoku_game_init_from_board(replay->game, &board, turn);
    }
    replay->turn_is_known = true;
    return true;
}

static bool play_move(Replay *replay, GomokuColor color, const char *value, GError **error)
{
    GomokuGame *game = replay->game;
    if (!replay->turn_is_known)
        game->turn = color;
    replay->turn_is_known = true;
    if (color != game->turn) {
        g_set_error_literal(error, GOMOKU_ERROR, GOMOKU_ERROR_INVALID,
                            color == GOMOKU_BLACK ? _("Black moves, but it is White’s turn")
                                                  : _("White moves, but it is Black’s turn"));
        return false;
    }

    const int size = game->board.rules.size;
    const GomokuPoint point = gomoku_sgf_parse_point(value, size);
    if (point == GOMOKU_NO_POINT && !replay->quotes_sgf) {
        g_set_error(error, GOMOKU_ERROR, GOMOKU_ERROR_OFF_BOARD, _("%s is off the %d×%d board"),
                    value, size, size);
        return false;
    }
    if (point == GOMOKU_NO_POINT) {
        g_set_error(error, GOMOKU_ERROR, GOMOKU_ERROR_OFF_BOARD,
                    _("%s[%s] is not a point of the %d×%d board"),
                    color == GOMOKU_BLACK ? "B" : "W", value, size, size);
        return false;
    }
    return gomoku_game_replay(game, point, error);
}

static bool apply_move(Replay *replay, const GomokuNode *node, GError **error)
{
    const char *black = gomoku_node_get(node, "B");
    const char *value = black != NULL ? black : gomoku_node_get(node, "W");
    if (value == NULL)
        return true;

    replay->n_moves_read++;
    if (replay->game->result != GOMOKU_RESULT_NONE) {
        replay->n_ignored++;
    } else if (!play_move(replay, black != NULL ? GOMOKU_BLACK : GOMOKU_WHITE, value, error)) {
        g_prefix_error(error, _("Move %d: "), replay->n_moves_read);
        return false;
    }
    return true;
}

static bool apply_node(Replay *replay, const GomokuNode *node, GError **error)
{
    /* Beside a move, PL may mean before it or after it, and the moves say it anyway. */
    const char *turn =
        gomoku_node_get_mover(node) != GOMOKU_EMPTY ? NULL : gomoku_node_get(node, "PL");
    return apply_setup(replay, node, error) && (turn == NULL || apply_turn(replay, turn, error)) &&
           apply_move(replay, node, error);
}

bool gomoku_record_replay(const GomokuRecord *record, const GomokuRules *rules, GomokuGame *game,
                          int *n_ignored, GError **error)
{
    Replay replay = {.game = game, .quotes_sgf = true};
    gomoku_game_init(game, rules);
    for (const GomokuNode *node = record->root; node != NULL; node = node->first_child) {
        if (!apply_node(&replay, node, error))
            return false;
    }
    *n_ignored = replay.n_ignored;
    return true;
}

bool gomoku_node_play(const GomokuNode *node, GomokuGame *game, bool *turn_is_known)
{
    Replay replay = {.game = game, .turn_is_known = *turn_is_known};
    const bool is_legal = apply_node(&replay, node, NULL) && replay.n_ignored == 0;
    *turn_is_known = replay.turn_is_known;
    return is_legal;
}

/* From `node` up to the root, by the parents alone: they need not have it among their children. */
static GArray *list_ancestry(const GomokuNode *node)
{
    GArray *line = g_array_new(FALSE, FALSE, sizeof(GomokuNode *));
    for (; node != NULL; node = node->parent)
        g_array_append_val(line, node);
    return line;
}

/* Before the first move, that move's colour says more about the turn than the stones do. */
static void take_turn_from_next_move(const GomokuNode *node, GomokuGame *game)
{
    do
        node = node->first_child;
    while (node != NULL && gomoku_node_get_mover(node) == GOMOKU_EMPTY &&
           !gomoku_node_sets_up(node));
    if (node != NULL && !gomoku_node_sets_up(node))
        game->turn = gomoku_node_get_mover(node);
}

static bool play_line(const GomokuRecord *record, const GomokuNode *last, GomokuGame *game,
                      GomokuNode **reached, GError **error)
{
    const GomokuRules rules = gomoku_record_get_rules(record);
    Replay replay = {.game = game, .quotes_sgf = record->format == GOMOKU_FORMAT_SGF};
    gomoku_game_init(game, &rules);
    *reached = record->root;

    g_autoptr(GArray) line = list_ancestry(last);
    for (guint i = line->len; i-- > 0;) {
        GomokuNode *node = g_array_index(line, GomokuNode *, i);
        if (!apply_node(&replay, node, error))
            return false;
        if (replay.n_ignored > 0) {
            g_set_error(error, GOMOKU_ERROR, GOMOKU_ERROR_GAME_OVER,
                        _("The game ends at move %d, and later moves are left out"),
                        replay.n_moves_read - 1);
            return false;
        }
        *reached = node;
    }
    if (!replay.turn_is_known)
        take_turn_from_next_move(last, game);
    return true;
}

bool gomoku_record_get_game(const GomokuRecord *record, const GomokuNode *node, GomokuGame *game,
                            GError **error)
{
    GomokuNode *reached = NULL;
    return play_line(record, node, game, &reached, error);
}

GomokuNode *gomoku_record_play_to_end(const GomokuRecord *record, const GomokuNode *node,
                                      GomokuGame *game, GError **error)
{
    while (node->first_child != NULL)
        node = node->first_child;
    GomokuNode *reached = NULL;
    play_line(record, node, game, &reached, error);
    return reached;
}

static void add_setup(GomokuRecord *record, const GomokuGame *game)
{
    GomokuGame start = *game;
    while (start.n_moves > 0)
        gomoku_game_undo(&start);

    const int size = start.board.rules.size;
    for (GomokuColor color = GOMOKU_BLACK; color <= GOMOKU_WHITE; color++) {
        for (int i = 0; i < size * size; i++) {
            const GomokuPoint point = gomoku_point_nth(i, size);
            if (start.board.stones[point] == color)
                gomoku_record_add_property(record, record->root,
                                           color == GOMOKU_BLACK ? "AB" : "AW",
                                           gomoku_sgf_format_point(point, size).text);
        }
    }
    if (gomoku_node_sets_up(record->root) || start.turn != GOMOKU_BLACK)
        gomoku_record_add_property(record, record->root, "PL",
                                   start.turn == GOMOKU_BLACK ? "B" : "W");
}

static void add_result(GomokuRecord *record, const GomokuGame *game)
{
    const char declared_win[] = {game->result == GOMOKU_RESULT_BLACK ? 'B' : 'W', '+',
                                 game->ending == GOMOKU_ENDING_TIME ? 'T' : 'R', '\0'};
    if (game->ending == GOMOKU_ENDING_RESIGNATION || game->ending == GOMOKU_ENDING_TIME)
        gomoku_record_add_property(record, record->root, "RE", declared_win);
    else
        gomoku_record_set_result(record, game->result);
}

GomokuRecord *gomoku_record_new_from_game(const GomokuGame *game)
{
    const int size = game->board.rules.size;
    g_autofree char *rules = gomoku_rules_to_string(&game->board.rules);

    GomokuRecord *record = gomoku_record_new();
    GomokuNode *node = record->root;
    gomoku_record_set_header(record, size);
    gomoku_record_add_property(record, node, "RU", rules);
    add_result(record, game);
    add_setup(record, game);

    for (int i = 0; i < game->n_moves; i++) {
        node = gomoku_record_add_node(record, node);
        gomoku_record_add_property(record, node,
                                   gomoku_game_get_mover(game, i) == GOMOKU_BLACK ? "B" : "W",
                                   gomoku_sgf_format_point(game->moves[i], size).text);
    }
    return record;
}
