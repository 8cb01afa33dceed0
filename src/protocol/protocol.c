#include "protocol/protocol.h"

#include "config.h"
#include "protocol/swap2.h"
#include "protocol/yixin.h"

static bool add_given_stone(const GomokuBrain *brain, GomokuStones *stones, GomokuPoint point,
                            GomokuOwner owner)
{
    if (stones->owners[point] != GOMOKU_NOBODY)
        return gomoku_brain_refuse(brain, "the point already has a stone");
    gomoku_stones_add(stones, point, owner);
    return true;
}

/* The position becomes ours only if there is a move to make in it. */
static void answer(GomokuBrain *brain, const GomokuStones *stones)
{
    GomokuGame game;
    GomokuRequest request;
    if (gomoku_brain_start_turn(brain, stones, &game, &request))
        gomoku_brain_play(brain, *stones, gomoku_yixin_search(brain, &game, &request));
}

static void on_restart(GomokuBrain *brain, G_GNUC_UNUSED const char *text)
{
    brain->stones = (GomokuStones){0};
    brain->has_set_opening = false;
    gomoku_conditions_restart(&brain->conditions);
    gomoku_brain_reply(brain, "OK");
}

static void on_start(GomokuBrain *brain, const char *text)
{
    int sides[2] = {0};
    if (gomoku_parse_numbers(text, " \t", 2, sides) && sides[0] != sides[1]) {
        gomoku_brain_refuse(brain, "the board must be square");
        return;
    }
    const int size = sides[1] != 0 || gomoku_parse_numbers(text, ",", 1, sides) ? sides[0] : 0;
    if (size < GOMOKU_MIN_SIZE || size > GOMOKU_MAX_SIZE) {
        gomoku_brain_reply(brain, "ERROR the size must be from %d to %d", GOMOKU_MIN_SIZE,
                           GOMOKU_MAX_SIZE);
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

static void on_begin(GomokuBrain *brain, G_GNUC_UNUSED const char *text)
{
    answer(brain, &brain->stones);
}

static void on_turn(GomokuBrain *brain, const char *text)
{
    GomokuStones stones = brain->stones;
    GomokuPoint point = GOMOKU_NO_POINT;
    if (gomoku_brain_parse_point(brain, text, &point, NULL) &&
        add_given_stone(brain, &stones, point, GOMOKU_THEIRS))
        answer(brain, &stones);
}

/* Reads up to DONE, even past a fault, which is reported once. Lines without an owner
 * are given to us. */
static bool read_board(GomokuBrain *brain, GomokuStones *stones, bool with_owners)
{
    bool whole = brain->size > 0 || gomoku_brain_refuse(brain, "START must come first");
    for (;;) {
        g_autoptr(GomokuRequestLine) line = gomoku_requests_take(brain->requests);
        if (line == NULL || g_ascii_strcasecmp(line->text, "DONE") == 0)
            return line != NULL && whole;
        GomokuPoint point = GOMOKU_NO_POINT;
        GomokuOwner owner = GOMOKU_OURS;
        brain->clock_started = MAX(brain->clock_started, line->arrived);
        whole = whole &&
                gomoku_brain_parse_point(brain, line->text, &point, with_owners ? &owner : NULL) &&
                add_given_stone(brain, stones, point, owner);
    }
}

static void on_board(GomokuBrain *brain, G_GNUC_UNUSED const char *text)
{
    GomokuStones stones = {0};
    if (!read_board(brain, &stones, true))
        return;
    /* One stone is just the opponent's first move, which some managers send this way. */
    brain->has_set_opening = stones.n_stones > 1;
    answer(brain, &stones);
}

static void on_yxboard(GomokuBrain *brain, G_GNUC_UNUSED const char *text)
{
    GomokuStones stones = {0};
    if (read_board(brain, &stones, true))
        brain->stones = stones;
}

static void on_swap2board(GomokuBrain *brain, G_GNUC_UNUSED const char *text)
{
    GomokuStones given = {0};
    GomokuRequest request;
    brain->has_set_opening = true;
    if (!read_board(brain, &given, false) ||
        !gomoku_brain_make_request(brain, given.n_stones, &request))
        return;
    if (given.n_stones != 0 && given.n_stones != 3 && given.n_stones != 5) {
        gomoku_brain_refuse(brain, "Swap2 takes 0, 3 or 5 stones");
        return;
    }
    GomokuGame game;
    const GomokuAct choice = gomoku_swap2_choose(brain, &given, &request, &game);
    if (choice == GOMOKU_TAKE_WHITE)
        gomoku_game_play(&game, gomoku_engine_search(brain->engine, &game, &request).move, NULL);

    g_autoptr(GString) points = g_string_new(NULL);
    for (int i = given.n_stones; i < game.n_moves; i++)
        g_string_append_printf(points, " %s", gomoku_brain_format_point(brain, game.moves[i]).text);
    gomoku_brain_reply(brain, "%s", points->len > 0 ? points->str + 1 : "SWAP");
    gomoku_swap2_finish_turn(brain, &game, choice);
}

static void on_takeback(GomokuBrain *brain, const char *text)
{
    GomokuPoint point = GOMOKU_NO_POINT;
    if (!gomoku_brain_parse_point(brain, text, &point, NULL))
        return;
    const GomokuStones before = brain->stones;
    if (before.owners[point] == GOMOKU_NOBODY) {
        gomoku_brain_refuse(brain, "the point has no stone");
        return;
    }
    brain->stones = (GomokuStones){0};
    for (int i = 0; i < before.n_stones; i++) {
        if (before.order[i] != point)
            gomoku_stones_add(&brain->stones, before.order[i], before.owners[before.order[i]]);
    }
    gomoku_brain_reply(brain, "OK");
}

static void on_info(GomokuBrain *brain, const char *text)
{
    gomoku_conditions_set(&brain->conditions, text);
}

static void on_about(GomokuBrain *brain, G_GNUC_UNUSED const char *text)
{
    gomoku_brain_reply(brain, "name=\"Gomoku\", version=\"%s\"", GOMOKU_VERSION);
}

static void skip_to_done(GomokuBrain *brain, G_GNUC_UNUSED const char *text)
{
    for (;;) {
        g_autoptr(GomokuRequestLine) line = gomoku_requests_take(brain->requests);
        if (line == NULL || g_ascii_strcasecmp(line->text, "DONE") == 0)
            return;
    }
}

static void on_unknown(GomokuBrain *brain, G_GNUC_UNUSED const char *text)
{
    gomoku_brain_reply(brain, "UNKNOWN command");
}

static void on_unknown_with_points(GomokuBrain *brain, const char *text)
{
    on_unknown(brain, text);
    skip_to_done(brain, text);
}

static void on_unknown_with_file(GomokuBrain *brain, const char *text)
{
    on_unknown(brain, text);
    G_GNUC_UNUSED g_autoptr(GomokuRequestLine) file = gomoku_requests_take(brain->requests);
}

/* The first pattern that fits a command's name counts. */
static const struct {
    const char *pattern;
    GomokuHandler *handle; /* NULL if there is nothing to do */
    bool needs_start;
} commands[] = {
    {"START", on_start, false},
    {"RESTART", on_restart, true},
    {"BEGIN", on_begin, true},
    {"TURN", on_turn, true},
    {"BOARD", on_board, false},
    {"TAKEBACK", on_takeback, true},
    {"INFO", on_info, false},
    {"ABOUT", on_about, false},
    {"SWAP2BOARD", on_swap2board, false},
    {"YXBOARD", on_yxboard, false},
    {"YXSTOP", NULL, false}, /* requests.c has seen to it */
    {"YXSHOWINFO", gomoku_yixin_show_info, false},
    {"YXSHOWFORBID", gomoku_yixin_show_forbidden, true},
    {"YXHASHCLEAR", gomoku_yixin_clear_hash, false},
    {"YXNBEST", gomoku_yixin_find_best_lines, true},
    {"YXSEARCHDEFEND", gomoku_yixin_find_defences, true},
    {"YXSWAP2STEP1", gomoku_yixin_swap2_step1, true},
    {"YXSWAP2STEP2", gomoku_yixin_swap2_step2, true},
    {"YXSWAP2STEP3", gomoku_yixin_swap2_step3, true},
    /* We have no database and no blocked points. Yixin-Board sends these unasked, at every move. */
    {"YXQUERYDATABASEALL*", skip_to_done, false},
    {"YXBLOCK*RESET", NULL, false},
    /* The rest are unknown, and the lines that belong to them must not be taken for commands. */
    {"YXSAVEDATABASE", on_unknown, false},
    {"YXSOOSORVSTEP1", on_unknown, false},
    {"YXSETDATABASE", on_unknown_with_file, false},
    {"YXHASHDUMP", on_unknown_with_file, false},
    {"YXHASHLOAD", on_unknown_with_file, false},
    {"YXDBTO*", on_unknown_with_file, false},
    {"YX*TODB", on_unknown_with_file, false},
    {"YXDBMERGE", on_unknown_with_file, false},
    {"YXDBSPLIT", on_unknown_with_file, false},
    {"YX*DATABASE*", on_unknown_with_points, false},
    {"YXBLOCK*", on_unknown_with_points, false},
    {"YXSOOSORVSTEP?", on_unknown_with_points, false},
    {"*", on_unknown, false},
};

static void dispatch(GomokuBrain *brain, const char *line)
{
    const size_t length = strcspn(line, " \t");
    g_autofree char *word = g_ascii_strup(line, (gssize)length);
    g_autofree char *name = g_utf8_make_valid(word, -1);
    size_t i = 0;
    while (!g_pattern_match_simple(commands[i].pattern, name))
        i++;
    if (commands[i].needs_start && brain->size == 0)
        gomoku_brain_refuse(brain, "START must come first");
    else if (commands[i].handle != NULL)
        commands[i].handle(brain, line + length + strspn(line + length, " \t"));
}

void gomoku_protocol_serve(void)
{
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    GomokuBrain brain = {.requests = gomoku_requests_new(), .engine = engine};
    for (;;) {
        g_autoptr(GomokuRequestLine) line = gomoku_requests_take(brain.requests);
        if (line == NULL)
            break;
        brain.clock_started = MAX(brain.clock_started, line->arrived);
        if (line->is_garbled)
            gomoku_brain_refuse(&brain, "the line is too long, or is not text");
        else
            dispatch(&brain, line->text);
    }
    gomoku_requests_free(brain.requests);
}
