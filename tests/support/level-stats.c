#include "support/level-stats.h"

#include "engine/board/position.h"

enum {
    BEGINNER = -1,
    MASTER_NODES = 750000, /* about a second on one thread */
    DRAWN_AT = 120,        /* stones */
};

typedef struct {
    GomokuEngine *engine;
    GomokuPosition *board;
    GRand *rng;
    GomokuLevel level;
    GomokuLevelStats stats;
} Trial;

/* Extends its longest line, if five can still fit there, and blocks only fours. */
static GomokuPoint choose_as_beginner(Trial *trial, const GomokuGame *game)
{
    const int size = game->board.rules.size;
    const GomokuColor other = gomoku_color_other(game->turn);
    if (game->n_moves == 0)
        return gomoku_point_at(size / 2, size / 2);

    GomokuPoint best = GOMOKU_PASS;
    double best_score = -1;
    for (int i = 0; i < size * size; i++) {
        const GomokuPoint point = gomoku_point_nth(i, size);
        const GomokuCell cell = gomoku_cell_from_point(point);
        if (game->board.stones[point] != GOMOKU_EMPTY ||
            gomoku_position_is_forbidden(trial->board, cell, game->turn))
            continue;

        const GomokuCross cross = gomoku_position_cross(trial->board, cell, game->turn);
        double score =
            gomoku_position_threat(trial->board, cell, other) == GOMOKU_THREAT_FIVE ? 4.5 : 0;
        for (int direction = 0; direction < GOMOKU_N_DIRECTIONS; direction++) {
            const int length =
                gomoku_board_get_row(&game->board, point, game->turn, direction).length;
            if (gomoku_cross_line(cross, direction) > GOMOKU_LINE_OVERLINE)
                score = MAX(score, length);
        }
        score += g_rand_double(trial->rng) / 4;
        if (score > best_score) {
            best = point;
            best_score = score;
        }
    }
    return best;
}

static bool stops_three(GomokuPosition *board, GomokuCell cell)
{
    gomoku_position_play(board, cell);
    const bool stopped = gomoku_position_find(board, gomoku_position_turn(board),
                                              GOMOKU_THREAT_OPEN_FOUR) == GOMOKU_NO_CELL;
    gomoku_position_undo(board);
    return stopped;
}

static bool three_can_be_stopped(GomokuPosition *board, GomokuColor me)
{
    GomokuCell cells[GOMOKU_MAX_STONES];
    const int count = gomoku_position_collect(board, me, GOMOKU_THREAT_NONE, cells);
    for (int i = 0; i < count; i++) {
        if (!gomoku_position_is_forbidden(board, cells[i], me) && stops_three(board, cells[i]))
            return true;
    }
    return false;
}

static void count_chance(GomokuFrequency *frequency, bool taken)
{
    frequency->chances++;
    frequency->taken += taken;
}

static void count_responses(Trial *trial, GomokuCell move)
{
    GomokuPosition *board = trial->board;
    const GomokuColor me = gomoku_position_turn(board);
    const GomokuColor other = gomoku_color_other(me);
    const int n_blocks = gomoku_position_count_fives(board, other);

    if (gomoku_position_count_fives(board, me) > 0) {
        count_chance(&trial->stats.takes_five,
                     gomoku_position_threat(board, move, me) == GOMOKU_THREAT_FIVE);
    } else if (n_blocks > 0) {
        const GomokuCell block = gomoku_position_find(board, other, GOMOKU_THREAT_FIVE);
        if (n_blocks == 1 && !gomoku_position_is_forbidden(board, block, me))
            count_chance(&trial->stats.blocks_four, move == block);
    } else if (gomoku_position_find(board, other, GOMOKU_THREAT_OPEN_FOUR) != GOMOKU_NO_CELL &&
               gomoku_position_find(board, me, GOMOKU_THREAT_FOUR) == GOMOKU_NO_CELL &&
               three_can_be_stopped(board, me)) {
        count_chance(&trial->stats.answers_three, stops_three(board, move));
    }
}

/* Returns the winner. `opponent` is a level or BEGINNER. */
static GomokuColor play_game(Trial *trial, const GomokuRules *rules, GomokuColor color,
                             int opponent)
{
    GomokuGame game;
    gomoku_game_init(&game, rules);
    gomoku_position_load(trial->board, &game);
    while (game.result == GOMOKU_RESULT_NONE) {
        const int player = game.turn == color ? (int)trial->level : opponent;
        const GomokuPoint point =
            player == BEGINNER
                ? choose_as_beginner(trial, &game)
                : gomoku_engine_choose_move(trial->engine, &game, player, g_rand_int(trial->rng));
        if (game.turn == color)
            count_responses(trial, gomoku_cell_from_point(point));

        g_autoptr(GError) error = NULL;
        if (!gomoku_game_play(&game, point, &error))
            g_error("An illegal move: %s", error->message);
        gomoku_position_play(trial->board, gomoku_cell_from_point(point));
    }
    return gomoku_game_get_winner(&game);
}

GomokuLevelStats gomoku_level_stats_measure(GomokuLevel level, const GomokuRules *rules,
                                            int n_games)
{
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    g_autofree GomokuPosition *board = g_new(GomokuPosition, 1);
    g_autoptr(GRand) rng = g_rand_new_with_seed(1);
    Trial trial = {.engine = engine, .board = board, .rng = rng, .level = level};
    const double share = 100.0 / n_games;

    for (int i = 0; i < n_games; i++) {
        if (play_game(&trial, rules, GOMOKU_WHITE, BEGINNER) == GOMOKU_BLACK)
            trial.stats.beginner_wins += share;

        const GomokuColor color = i % 2;
        const GomokuColor winner = play_game(&trial, rules, color, MAX((int)level - 1, 0));
        if (winner != gomoku_color_other(color))
            trial.stats.score_against_lower += winner == color ? share : share / 2;
    }
    return trial.stats;
}

double gomoku_frequency_percent(GomokuFrequency frequency)
{
    return 100.0 * frequency.taken / frequency.chances;
}

static void play_opening(GomokuGame *game, const char *moves)
{
    while (*moves != '\0') {
        g_autofree char *name = g_strndup(moves, 1 + strspn(moves + 1, "0123456789"));
        if (!gomoku_game_play(game, gomoku_point_parse(name), NULL))
            g_error("An illegal move in an opening: %s", name);
        moves += strlen(name);
    }
}

static GomokuPoint choose_as_rung(GomokuEngine *engine, const GomokuGame *game, GomokuRung rung,
                                  guint32 seed)
{
    const GomokuRequest request = {.limits.max_nodes = MASTER_NODES, .n_threads = 1, .seed = seed};
    return rung == GOMOKU_RUNG_MASTER
               ? gomoku_engine_search(engine, game, &request).move
               : gomoku_engine_play_rung(engine, game, rung, seed, &(GomokuLimits){0});
}

GomokuRungMatch gomoku_rung_match_play(GomokuRung rung, GomokuRung other, const GomokuRules *rules,
                                       GStrv openings, int n_games)
{
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    g_autoptr(GRand) rng = g_rand_new_with_seed(rung);
    GomokuRungMatch match = {0};
    for (int i = 0; i < n_games; i++) {
        const GomokuColor color = i % 2;
        GomokuGame game;
        gomoku_game_init(&game, rules);
        if (openings != NULL)
            play_opening(&game, openings[i / 2 % g_strv_length(openings)]);
        gomoku_engine_forget(engine);
        while (game.result == GOMOKU_RESULT_NONE && game.n_moves < DRAWN_AT) {
            const GomokuPoint point =
                choose_as_rung(engine, &game, game.turn == color ? rung : other, g_rand_int(rng));
            if (!gomoku_game_play(&game, point, NULL))
                g_error("An illegal move: %s", gomoku_point_name(point).text);
        }
        const GomokuColor winner = gomoku_game_get_winner(&game);
        match.wins += winner == color;
        match.draws += winner == GOMOKU_EMPTY;
        match.losses += winner == gomoku_color_other(color);
        match.black_score += (winner == GOMOKU_EMPTY ? 0.5 : winner == GOMOKU_BLACK) / n_games;
    }
    return match;
}

double gomoku_rung_match_get_score(const GomokuRungMatch *match)
{
    return (match->wins + match->draws / 2.0) / (match->wins + match->draws + match->losses);
}
