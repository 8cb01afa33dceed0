#include "protocol/brain.h"

#include <stdio.h>

void gomoku_brain_reply(const GomokuBrain *brain, const char *format, ...)
{
    if (gomoku_requests_are_abandoned(brain->requests))
        return;
    va_list arguments;
    va_start(arguments, format);
    vprintf(format, arguments);
    va_end(arguments);
    putchar('\n');
    fflush(stdout);
}

bool gomoku_brain_refuse(const GomokuBrain *brain, const char *cause)
{
    gomoku_brain_reply(brain, "ERROR %s", cause);
    return false;
}

bool gomoku_parse_numbers(const char *text, const char *separator, int count, int *numbers)
{
    g_auto(GStrv) parts = g_strsplit_set(text, separator, count);
    for (int i = 0; i < count; i++) {
        gint64 number = 0;
        if (parts[i] == NULL ||
            !g_ascii_string_to_signed(g_strstrip(parts[i]), 10, G_MININT, G_MAXINT, &number, NULL))
            return false;
        numbers[i] = (int)number;
    }
    return true;
}

bool gomoku_brain_parse_point(const GomokuBrain *brain, const char *text, GomokuPoint *point,
                              GomokuOwner *owner)
{
    int numbers[3] = {0};
    if (!gomoku_parse_numbers(text, ",", owner != NULL ? 3 : 2, numbers))
        return gomoku_brain_refuse(brain,
                                   owner != NULL ? "expected X,Y,F or DONE" : "expected X,Y");
    if (numbers[0] < 0 || numbers[0] >= brain->size || numbers[1] < 0 || numbers[1] >= brain->size)
        return gomoku_brain_refuse(brain, "the point is off the board");
    if (owner != NULL && numbers[2] != GOMOKU_OURS && numbers[2] != GOMOKU_THEIRS)
        return gomoku_brain_refuse(brain, "a stone's owner must be 1 or 2");
    *point = gomoku_point_at(numbers[0], brain->size - 1 - numbers[1]);
    if (owner != NULL)
        *owner = numbers[2];
    return true;
}

GomokuPointName gomoku_brain_format_point(const GomokuBrain *brain, GomokuPoint point)
{
    GomokuPointName name = {"-1,-1"};
    if (point != GOMOKU_PASS)
        g_snprintf(name.text, sizeof name.text, "%d,%d", gomoku_point_column(point),
                   brain->size - 1 - gomoku_point_row(point));
    return name;
}

void gomoku_stones_add(GomokuStones *stones, GomokuPoint point, GomokuOwner owner)
{
    stones->owners[point] = (guint8)owner;
    stones->counts[owner]++;
    stones->order[stones->n_stones++] = point;
}

GomokuGame gomoku_brain_make_game(const GomokuBrain *brain, const GomokuStones *stones,
                                  GomokuOwner black)
{
    const GomokuRules rules = gomoku_conditions_get_rules(&brain->conditions, brain->size);
    GomokuBoard board;
    gomoku_board_init(&board, &rules);
    for (int i = 0; i < stones->n_stones; i++)
        board.stones[stones->order[i]] =
            stones->owners[stones->order[i]] == black ? GOMOKU_BLACK : GOMOKU_WHITE;

    GomokuGame game;
    gomoku_game_init_from_board(&game, &board, black == GOMOKU_OURS ? GOMOKU_BLACK : GOMOKU_WHITE);
    /* The search uses the last moves only for its move order. */
    game.n_moves = stones->n_stones;
    memcpy(game.moves, stones->order, stones->n_stones * sizeof *stones->order);
    return game;
}

/* With us to move. If the counts fit no alternating game, the first stone is Black's. */
static GomokuOwner find_black(const GomokuStones *stones)
{
    const int behind = stones->counts[GOMOKU_THEIRS] - stones->counts[GOMOKU_OURS];
    if (behind == 0 || behind == 1)
        return behind == 0 ? GOMOKU_OURS : GOMOKU_THEIRS;
    return stones->owners[stones->order[0]];
}

static bool wants_stop(gpointer brain)
{
    return gomoku_requests_want_stop(((GomokuBrain *)brain)->requests);
}

bool gomoku_brain_make_request(GomokuBrain *brain, int n_stones, GomokuRequest *request)
{
    const char *fault = gomoku_conditions_take_fault(&brain->conditions);
    if (fault != NULL) {
        gomoku_brain_reply(brain, "ERROR unsupported value for INFO %s", fault);
        return false;
    }
    const gsize table_bytes = gomoku_conditions_get_table_bytes(&brain->conditions);
    if (table_bytes != brain->table_bytes)
        gomoku_engine_reset(brain->engine, table_bytes);
    brain->table_bytes = table_bytes;
    *request = gomoku_conditions_make_request(&brain->conditions, brain->clock_started,
                                              brain->size * brain->size - n_stones);
    request->is_unvaried = brain->has_set_opening;
    request->limits.is_cancelled = wants_stop;
    request->limits.data = brain;
    return true;
}

bool gomoku_brain_start_turn(GomokuBrain *brain, const GomokuStones *stones, GomokuGame *game,
                             GomokuRequest *request)
{
    if (!gomoku_brain_make_request(brain, stones->n_stones, request))
        return false;
    *game = gomoku_brain_make_game(brain, stones, find_black(stones));
    return game->result == GOMOKU_RESULT_NONE || gomoku_brain_refuse(brain, "the game is over");
}

void gomoku_brain_play(GomokuBrain *brain, GomokuStones stones, GomokuPoint move)
{
    if (move != GOMOKU_PASS)
        gomoku_stones_add(&stones, move, GOMOKU_OURS);
    gomoku_brain_reply(brain, "%s", gomoku_brain_format_point(brain, move).text);
    gomoku_brain_finish_turn(brain, &stones);
}

void gomoku_brain_finish_turn(GomokuBrain *brain, const GomokuStones *stones)
{
    brain->stones = *stones;
    const gint64 now = g_get_monotonic_time();
    gomoku_conditions_spend(&brain->conditions, now - brain->clock_started);
    brain->clock_started = now;
}
