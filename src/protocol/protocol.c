#include "protocol/protocol.h"

#include "config.h"
#include "engine/engine.h"
#include "protocol/conditions.h"
#include "protocol/requests.h"
#include "protocol/swap2.h"
#include "rules/shapes.h"

#include <stdio.h>

/* The protocol speaks of our stones and theirs. Which are black follows from the counts. */
typedef enum { NOBODY, OURS, THEIRS } Owner;

typedef struct {
    guint8 owners[GOMOKU_POINT_LIMIT];
    int counts[3]; /* by Owner */
    int n_stones;
    GomokuPoint order[GOMOKU_MAX_STONES];
} Stones;

typedef struct {
    GomokuRequests *requests;
    GomokuEngine *engine;
    gsize table_bytes;
    GomokuConditions conditions;
    int size; /* 0 before START */
    Stones stones;
    gint64 clock_started; /* when the line arrived, or the move before it was sent */
} Brain;

static void reply(const char *format, ...) G_GNUC_PRINTF(1, 2);

static void reply(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vprintf(format, arguments);
    va_end(arguments);
    putchar('\n');
    fflush(stdout);
}

static bool refuse(const char *cause)
{
    reply("ERROR %s", cause);
    return false;
}

/* Exactly `count` whole numbers between commas. */
static bool parse_numbers(const char *text, int count, int *numbers)
{
    g_auto(GStrv) parts = g_strsplit(text, ",", count + 1);
    for (int i = 0; i < count; i++) {
        gint64 number = 0;
        if (parts[i] == NULL ||
            !g_ascii_string_to_signed(g_strstrip(parts[i]), 10, G_MININT, G_MAXINT, &number, NULL))
            return false;
        numbers[i] = (int)number;
    }
    return parts[count] == NULL;
}

/* "X,Y", and ",F" after it if `owner` is not NULL. */
static bool parse_point(const Brain *brain, const char *text, GomokuPoint *point, Owner *owner)
{
    int numbers[3] = {0};
    if (!parse_numbers(text, owner != NULL ? 3 : 2, numbers))
        return refuse(owner != NULL ? "expected X,Y,F or DONE" : "expected X,Y");
    if (numbers[0] < 0 || numbers[0] >= brain->size || numbers[1] < 0 || numbers[1] >= brain->size)
        return refuse("the point is off the board");
    if (owner != NULL && numbers[2] != OURS && numbers[2] != THEIRS)
        return refuse("a stone's owner must be 1 or 2");
    *point = gomoku_point_at(numbers[0], brain->size - 1 - numbers[1]);
    if (owner != NULL)
        *owner = numbers[2];
    return true;
}

static bool add_stone(Stones *stones, GomokuPoint point, Owner owner)
{
    if (stones->owners[point] != NOBODY)
        return refuse("the point already has a stone");
    stones->owners[point] = (guint8)owner;
    stones->counts[owner]++;
    stones->order[stones->n_stones++] = point;
    return true;
}

static GomokuGame make_game(const Brain *brain, const Stones *stones, Owner black)
{
    const GomokuRules rules = gomoku_conditions_get_rules(&brain->conditions, brain->size);
    GomokuBoard board;
    gomoku_board_init(&board, &rules);
    for (int i = 0; i < stones->n_stones; i++)
        board.stones[stones->order[i]] =
            stones->owners[stones->order[i]] == black ? GOMOKU_BLACK : GOMOKU_WHITE;

    GomokuGame game;
    gomoku_game_init_from_board(&game, &board, black == OURS ? GOMOKU_BLACK : GOMOKU_WHITE);
    /* The search uses the last moves only for its move order. */
    game.n_moves = stones->n_stones;
    memcpy(game.moves, stones->order, stones->n_stones * sizeof *stones->order);
    return game;
}

/* With us to move. If the counts fit no alternating game, the first stone is Black's. */
static Owner find_black(const Stones *stones)
{
    const int behind = stones->counts[THEIRS] - stones->counts[OURS];
    if (behind == 0 || behind == 1)
        return behind == 0 ? OURS : THEIRS;
    return stones->owners[stones->order[0]];
}

/* Refuses a request for a move while an INFO value is wrong. */
static bool check_conditions(Brain *brain)
{
    const char *fault = gomoku_conditions_take_fault(&brain->conditions);
    if (fault != NULL)
        reply("ERROR unsupported value for INFO %s", fault);
    return fault == NULL;
}

static GomokuRequest prepare_search(Brain *brain, int n_stones)
{
    const gsize table_bytes = gomoku_conditions_get_table_bytes(&brain->conditions);
    if (table_bytes != brain->table_bytes)
        gomoku_engine_reset(brain->engine, table_bytes);
    brain->table_bytes = table_bytes;
    GomokuRequest request = gomoku_conditions_make_request(&brain->conditions, brain->clock_started,
                                                           brain->size * brain->size - n_stones);
    request.limits.is_cancelled = gomoku_requests_want_stop;
    request.limits.data = brain->requests;
    return request;
}

static void finish_turn(Brain *brain, const Stones *stones)
{
    brain->stones = *stones;
    const gint64 now = g_get_monotonic_time();
    gomoku_conditions_spend(&brain->conditions, now - brain->clock_started);
    brain->clock_started = now;
}

static GomokuPointName format_point(const Brain *brain, GomokuPoint point)
{
    GomokuPointName name = {"-1,-1"};
    if (point != GOMOKU_PASS)
        g_snprintf(name.text, sizeof name.text, "%d,%d", gomoku_point_column(point),
                   brain->size - 1 - gomoku_point_row(point));
    return name;
}

/* The position becomes ours only if there is a move to make in it. */
static void answer(Brain *brain, Stones *stones)
{
    if (!check_conditions(brain))
        return;
    const GomokuGame game = make_game(brain, stones, find_black(stones));
    if (game.result != GOMOKU_RESULT_NONE) {
        refuse("the game is over");
        return;
    }

    const GomokuRequest request = prepare_search(brain, stones->n_stones);
    const GomokuAnswer found = gomoku_engine_search(brain->engine, &game, &request);
    reply("MESSAGE depth %d, score %d, nodes %" G_GUINT64_FORMAT, found.depth, found.score,
          found.nodes);
    if (found.move != GOMOKU_PASS)
        add_stone(stones, found.move, OURS);
    reply("%s", format_point(brain, found.move).text);
    finish_turn(brain, stones);
}

static void on_restart(Brain *brain, G_GNUC_UNUSED const char *text)
{
    brain->stones = (Stones){0};
    gomoku_conditions_restart(&brain->conditions);
    reply("OK");
}

static void on_start(Brain *brain, const char *text)
{
    int size = 0;
    if (!parse_numbers(text, 1, &size) || size < GOMOKU_MIN_SIZE || size > GOMOKU_MAX_SIZE) {
        reply("ERROR the size must be from %d to %d", GOMOKU_MIN_SIZE, GOMOKU_MAX_SIZE);
        return;
    }
    /* The rule may yet change, and once a move is asked for, the clock runs. */
    for (GomokuPreset preset = 0; preset < GOMOKU_PRESET_CUSTOM; preset++) {
        const GomokuRules rules = gomoku_rules_from_preset(preset);
        gomoku_engine_prepare(&rules);
    }
    brain->size = size;
    on_restart(brain, text);
}

static void on_begin(Brain *brain, G_GNUC_UNUSED const char *text)
{
    Stones stones = brain->stones;
    answer(brain, &stones);
}

static void on_turn(Brain *brain, const char *text)
{
    Stones stones = brain->stones;
    GomokuPoint point = GOMOKU_NO_POINT;
    if (parse_point(brain, text, &point, NULL) && add_stone(&stones, point, THEIRS))
        answer(brain, &stones);
}

/* Reads up to DONE, even past a fault, which is reported once. Lines without an owner
 * are given to us. */
static bool read_board(Brain *brain, Stones *stones, bool with_owners)
{
    bool whole = brain->size > 0 || refuse("START must come first");
    for (;;) {
        g_autoptr(GomokuRequestLine) line = gomoku_requests_take(brain->requests);
        if (line == NULL || g_ascii_strcasecmp(line->text, "DONE") == 0)
            return line != NULL && whole;
        GomokuPoint point = GOMOKU_NO_POINT;
        Owner owner = OURS;
        brain->clock_started = MAX(brain->clock_started, line->arrived);
        whole = whole && parse_point(brain, line->text, &point, with_owners ? &owner : NULL) &&
                add_stone(stones, point, owner);
    }
}

static void on_board(Brain *brain, G_GNUC_UNUSED const char *text)
{
    Stones stones = {0};
    if (read_board(brain, &stones, true))
        answer(brain, &stones);
}

static void on_yxboard(Brain *brain, G_GNUC_UNUSED const char *text)
{
    Stones stones = {0};
    if (read_board(brain, &stones, true))
        brain->stones = stones;
}

static void on_swap2board(Brain *brain, G_GNUC_UNUSED const char *text)
{
    Stones given = {0};
    if (!read_board(brain, &given, false) || !check_conditions(brain))
        return;
    const GomokuRules rules = gomoku_conditions_get_rules(&brain->conditions, brain->size);
    const GomokuRequest request = prepare_search(brain, given.n_stones);
    GomokuGame game;
    gomoku_game_init(&game, &rules);
    if (!gomoku_swap2_answer(brain->engine, &game, given.order, given.n_stones, &request)) {
        refuse("Swap2 takes 0, 3 or 5 stones");
        return;
    }

    /* Unless we have just played as White, we hold Black, or BOARD will say otherwise. */
    const int n_added = game.n_moves - given.n_stones;
    g_autoptr(GString) points = g_string_new(NULL);
    Stones stones = {0};
    for (int i = 0; i < game.n_moves; i++) {
        add_stone(&stones, game.moves[i], (i % 2 == 1) == (n_added == 1) ? OURS : THEIRS);
        if (i >= given.n_stones)
            g_string_append_printf(points, " %s", format_point(brain, game.moves[i]).text);
    }
    reply("%s", n_added > 0 ? points->str + 1 : "SWAP");
    finish_turn(brain, &stones);
}

static void on_takeback(Brain *brain, const char *text)
{
    GomokuPoint point = GOMOKU_NO_POINT;
    if (!parse_point(brain, text, &point, NULL))
        return;
    const Stones before = brain->stones;
    if (before.owners[point] == NOBODY) {
        refuse("the point has no stone");
        return;
    }
    brain->stones = (Stones){0};
    for (int i = 0; i < before.n_stones; i++) {
        if (before.order[i] != point)
            add_stone(&brain->stones, before.order[i], before.owners[before.order[i]]);
    }
    reply("OK");
}

/* Either side may be to move here, so the first stone tells who is Black. */
static void on_show_forbidden(Brain *brain, G_GNUC_UNUSED const char *text)
{
    const Stones *stones = &brain->stones;
    const int size = brain->size;
    g_autoptr(GString) points = g_string_new(NULL);
    if (stones->n_stones > 0 && stones->counts[OURS] == stones->counts[THEIRS]) {
        const GomokuGame game = make_game(brain, stones, stones->owners[stones->order[0]]);
        for (int i = 0; i < size * size; i++) {
            if (gomoku_board_find_ban(
                    &game.board, gomoku_point_at(i / size, size - 1 - i % size)) != GOMOKU_BAN_NONE)
                g_string_append_printf(points, "%02d%02d", i / size, i % size);
        }
    }
    reply("FORBID %s.", points->str);
}

static void on_info(Brain *brain, const char *text)
{
    gomoku_conditions_set(&brain->conditions, text);
}

static void on_about(G_GNUC_UNUSED Brain *brain, G_GNUC_UNUSED const char *text)
{
    reply("name=\"Gomoku\", version=\"%s\"", GOMOKU_VERSION);
}

static void dispatch(Brain *brain, const char *line)
{
    static const struct {
        const char *name;
        void (*handle)(Brain *brain, const char *text); /* NULL for those that requests.c handles */
        bool needs_start;
    } commands[] = {
        {"START", on_start, false},      {"RESTART", on_restart, true},
        {"BEGIN", on_begin, true},       {"TURN", on_turn, true},
        {"BOARD", on_board, false},      {"YXBOARD", on_yxboard, false},
        {"TAKEBACK", on_takeback, true}, {"YXSHOWFORBID", on_show_forbidden, true},
        {"INFO", on_info, false},        {"ABOUT", on_about, false},
        {"YXSTOP", NULL, false},         {"SWAP2BOARD", on_swap2board, false},
    };
    const size_t length = strcspn(line, " \t");
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (length != strlen(commands[i].name) ||
            g_ascii_strncasecmp(line, commands[i].name, length) != 0)
            continue;
        if (commands[i].needs_start && brain->size == 0)
            refuse("START must come first");
        else if (commands[i].handle != NULL)
            commands[i].handle(brain, line + length + strspn(line + length, " \t"));
        return;
    }
    reply("UNKNOWN command");
}

void gomoku_protocol_serve(void)
{
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    Brain brain = {.requests = gomoku_requests_new(), .engine = engine};
    for (;;) {
        g_autoptr(GomokuRequestLine) line = gomoku_requests_take(brain.requests);
        if (line == NULL)
            break;
        brain.clock_started = MAX(brain.clock_started, line->arrived);
        if (line->is_garbled)
            refuse("the line is too long, or is not text");
        else
            dispatch(&brain, line->text);
    }
    gomoku_requests_free(brain.requests);
}
