#include "play/clock.h"
#include "play/save-fields.h"
#include "record/details.h"
#include "record/sgf.h"

#define PROPERTY_TOURNAMENT "XP"
#define PROPERTY_WITHOUT_HINTS "XI"
#define PROPERTY_NAMES "XN"
#define PROPERTY_OPENING "XO"
#define PROPERTY_DECISIONS "XD"
#define PROPERTY_CLOCKS "XC"
#define PROPERTY_MATCH_LENGTH "XL"
#define PROPERTY_EARLIER_GAMES "XW"
#define PROPERTY_ENDING "XE"

enum { SECOND_MS = 1000, N_CLOCK_FIELDS = 4, N_GAME_COUNTS = 4 };

static const GomokuPointName decision_names[] = {{"black"}, {"white"}, {"two"}};
static const char *const result_names[] = {[GOMOKU_RESULT_BLACK] = "black",
                                           [GOMOKU_RESULT_WHITE] = "white",
                                           [GOMOKU_RESULT_DRAW] = "draw"};
static const char *const ending_names[] = {
    [GOMOKU_ENDING_ROW] = "row",
    [GOMOKU_ENDING_FORBIDDEN_MOVE] = "forbidden",
    [GOMOKU_ENDING_FULL_BOARD] = "full",
    [GOMOKU_ENDING_TWO_PASSES] = "passes",
    [GOMOKU_ENDING_RESIGNATION] = "resignation",
    [GOMOKU_ENDING_TIME] = "time",
    [GOMOKU_ENDING_AGREEMENT] = "agreement",
};

GomokuPointName gomoku_save_format_act(GomokuAct act, int size)
{
    return gomoku_act_is_decision(act) ? decision_names[GOMOKU_TAKE_BLACK - act]
                                       : gomoku_sgf_format_point(act, size);
}

GomokuAct gomoku_save_parse_act(const char *value, int size)
{
    for (int i = 0; i < (int)G_N_ELEMENTS(decision_names); i++) {
        if (g_str_equal(value, decision_names[i].text))
            return GOMOKU_TAKE_BLACK - i;
    }
    return gomoku_sgf_parse_point(value, size);
}

static void add_clocks(GomokuRecord *record, const GomokuState *state)
{
    const GomokuTimeControl *time = &state->setup.time;
    g_autofree char *overtime = g_strdup_printf("%d fischer", time->increment_ms / SECOND_MS);
    g_autofree char *clocks = g_strdup_printf("%d:%d:%d:%d", time->main_ms, time->increment_ms,
                                              state->time_left_ms[0], state->time_left_ms[1]);
    gomoku_save_add_number(record, "TM", time->main_ms / SECOND_MS);
    if (time->increment_ms > 0)
        gomoku_save_add_text(record, "OT", overtime);
    gomoku_save_add_text(record, PROPERTY_CLOCKS, clocks);
}

static void add_match(GomokuRecord *record, const GomokuState *state)
{
    gomoku_save_add_number(record, "RO", state->earlier.n_games + 1);
    gomoku_save_add_number(record, PROPERTY_MATCH_LENGTH, state->setup.n_games);
    for (int i = 0; i < state->earlier.n_games; i++) {
        const GomokuOutcome *game = &state->earlier.games[i];
        g_autofree char *value = g_strdup_printf("%s:%s:%d:%d:%d:%d", result_names[game->result],
                                                 ending_names[game->ending], game->black_seat,
                                                 game->n_moves, game->n_hints, game->n_undos);
        gomoku_save_add_text(record, PROPERTY_EARLIER_GAMES, value);
    }
}

static void add_declared_result(GomokuRecord *record, const GomokuGame *game)
{
    const char win[] = {game->result == GOMOKU_RESULT_BLACK ? 'B' : 'W', '+',
                        game->ending == GOMOKU_ENDING_TIME ? 'T' : 'R', '\0'};
    gomoku_save_add_text(record, "RE", game->result == GOMOKU_RESULT_DRAW ? "0" : win);
    gomoku_save_add_text(record, PROPERTY_ENDING, ending_names[game->ending]);
}

void gomoku_save_add_contest(GomokuRecord *record, const GomokuState *state)
{
    const GomokuSetup *setup = &state->setup;
    if (setup->is_tournament)
        gomoku_save_add_number(record, PROPERTY_TOURNAMENT, 1);
    if (setup->without_hints)
        gomoku_save_add_number(record, PROPERTY_WITHOUT_HINTS, 1);
    if (setup->seats[0].name.text[0] != '\0' || setup->seats[1].name.text[0] != '\0') {
        for (int seat = 0; seat < GOMOKU_N_SEATS; seat++)
            gomoku_save_add_text(record, PROPERTY_NAMES, setup->seats[seat].name.text);
    }
    if (setup->opening != GOMOKU_OPENING_NONE)
        gomoku_save_add_text(record, PROPERTY_OPENING, gomoku_opening_get_name(setup->opening));
    for (int i = 0; i < state->procedure.n_decisions; i++)
        gomoku_save_add_text(record, PROPERTY_DECISIONS,
                             gomoku_save_format_act(state->procedure.decisions[i], 0).text);
    if (gomoku_setup_is_timed(setup))
        add_clocks(record, state);
    if (gomoku_setup_is_match(setup))
        add_match(record, state);
    if (gomoku_ending_is_declared(state->game.ending))
        add_declared_result(record, &state->game);
}

static GPtrArray *list_values(const GomokuRecord *record, const char *name)
{
    GPtrArray *values = g_ptr_array_new_with_free_func(g_free);
    for (const GomokuProperty *property = record->root->first_property; property != NULL;
         property = property->next) {
        if (g_str_equal(property->name, name))
            g_ptr_array_add(values, g_strdup(property->value));
    }
    return values;
}

/* 0 if it is none of them: no table has a name there. */
static int find_name(const char *const *names, int count, const char *text)
{
    while (--count > 0 && !g_str_equal(names[count], text))
        continue;
    return count;
}

/* Exactly `count` numbers between colons. */
static bool parse_counts(const char *text, guint count, int *numbers)
{
    g_auto(GStrv) parts = g_strsplit(text, ":", -1);
    if (g_strv_length(parts) != count)
        return false;
    for (guint i = 0; i < count; i++) {
        gint64 number = 0;
        if (!g_ascii_string_to_signed(parts[i], 10, 0, GOMOKU_SAVE_MAX_COUNT, &number, NULL))
            return false;
        numbers[i] = (int)number;
    }
    return true;
}

/* Goes through the moves again, under the procedure and with its decisions between them. */
static bool read_opening(const GomokuRecord *record, GomokuState *state, GError **error)
{
    const char *name = gomoku_node_get(record->root, PROPERTY_OPENING);
    g_autoptr(GPtrArray) decisions = list_values(record, PROPERTY_DECISIONS);
    const int size = state->setup.rules.size;
    if (name != NULL && (!gomoku_opening_parse(name, &state->setup.opening) ||
                         state->from_position || size < GOMOKU_STANDARD_SIZE))
        return gomoku_save_fail_on(PROPERTY_OPENING, error);

    GomokuProcedure *procedure = &state->procedure;
    GomokuGame game;
    procedure->opening = state->setup.opening;
    gomoku_game_init(&game, &state->setup.rules);
    for (bool goes_on = name != NULL; goes_on;) {
        GomokuAct act = GOMOKU_NO_POINT;
        if (gomoku_step_is_choice(gomoku_procedure_get_step(procedure, &game)) &&
            (guint)procedure->n_decisions < decisions->len)
            act = gomoku_save_parse_act(decisions->pdata[procedure->n_decisions], size);
        else if (game.n_moves < state->game.n_moves)
            act = state->game.moves[game.n_moves];
        goes_on = gomoku_procedure_act(procedure, &game, act, NULL);
    }
    if (name != NULL && game.n_moves != state->game.n_moves)
        return gomoku_save_fail_on(PROPERTY_OPENING, error);
    return (guint)procedure->n_decisions == decisions->len ||
           gomoku_save_fail_on(PROPERTY_DECISIONS, error);
}

static bool read_clocks(const GomokuRecord *record, GomokuState *state, GError **error)
{
    const char *value = gomoku_node_get(record->root, PROPERTY_CLOCKS);
    int fields[N_CLOCK_FIELDS] = {0};
    if (value != NULL && (!parse_counts(value, N_CLOCK_FIELDS, fields) || fields[0] == 0))
        return gomoku_save_fail_on(PROPERTY_CLOCKS, error);
    state->setup.time = (GomokuTimeControl){fields[0], fields[1]};
    state->time_left_ms[0] = fields[2];
    state->time_left_ms[1] = fields[3];
    return true;
}

static bool parse_outcome(const char *value, GomokuOutcome *outcome)
{
    g_auto(GStrv) parts = g_strsplit(value, ":", 3);
    int counts[N_GAME_COUNTS] = {0};
    if (g_strv_length(parts) != 3 || !parse_counts(parts[2], N_GAME_COUNTS, counts))
        return false;
    *outcome = (GomokuOutcome){
        .result = find_name(result_names, G_N_ELEMENTS(result_names), parts[0]),
        .ending = find_name(ending_names, G_N_ELEMENTS(ending_names), parts[1]),
        .black_seat = counts[0],
        .n_moves = counts[1],
        .n_hints = counts[2],
        .n_undos = counts[3],
    };
    return outcome->result != GOMOKU_RESULT_NONE && outcome->ending != GOMOKU_ENDING_NONE &&
           outcome->black_seat < GOMOKU_N_SEATS;
}

static bool read_match(const GomokuRecord *record, GomokuState *state, GError **error)
{
    const char *length = gomoku_node_get(record->root, PROPERTY_MATCH_LENGTH);
    int *n_games = &state->setup.n_games;
    if (length != NULL && (!parse_counts(length, 1, n_games) || *n_games > GOMOKU_MAX_MATCH_GAMES ||
                           state->from_position))
        return gomoku_save_fail_on(PROPERTY_MATCH_LENGTH, error);

    g_autoptr(GPtrArray) games = list_values(record, PROPERTY_EARLIER_GAMES);
    for (int i = 0; (guint)i < games->len; i++) {
        if (i + 1 >= *n_games || !parse_outcome(games->pdata[i], &state->earlier.games[i]))
            return gomoku_save_fail_on(PROPERTY_EARLIER_GAMES, error);
    }
    state->earlier.n_games = (int)games->len;
    return true;
}

static bool read_declared_result(const GomokuRecord *record, GomokuGame *game, GError **error)
{
    const char *name = gomoku_node_get(record->root, PROPERTY_ENDING);
    if (name == NULL)
        return true;
    const GomokuEnding ending = find_name(ending_names, G_N_ELEMENTS(ending_names), name);
    const GomokuResult result = gomoku_record_read_result(record);
    if (game->result != GOMOKU_RESULT_NONE || result == GOMOKU_RESULT_NONE ||
        !gomoku_ending_is_declared(ending) ||
        (result == GOMOKU_RESULT_DRAW) != (ending == GOMOKU_ENDING_AGREEMENT))
        return gomoku_save_fail_on(PROPERTY_ENDING, error);
    gomoku_game_declare(game, result, ending);
    return true;
}

static bool read_flag(const GomokuRecord *record, const char *name, bool *flag, GError **error)
{
    const char *value = gomoku_node_get(record->root, name);
    *flag = value != NULL;
    return value == NULL || g_str_equal(value, "1") || gomoku_save_fail_on(name, error);
}

bool gomoku_save_read_contest(const GomokuRecord *record, GomokuState *state, GError **error)
{
    GomokuSetup *setup = &state->setup;
    g_autoptr(GPtrArray) names = list_values(record, PROPERTY_NAMES);
    for (guint seat = 0; seat < MIN(names->len, GOMOKU_N_SEATS); seat++)
        setup->seats[seat].name = gomoku_name_make(names->pdata[seat]);
    return read_flag(record, PROPERTY_TOURNAMENT, &setup->is_tournament, error) &&
           read_flag(record, PROPERTY_WITHOUT_HINTS, &setup->without_hints, error) &&
           read_opening(record, state, error) && read_clocks(record, state, error) &&
           read_match(record, state, error) && read_declared_result(record, &state->game, error);
}
