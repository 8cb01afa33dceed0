#include "play/save.h"

#include "config.h"
#include "play/match.h"
#include "record/details.h"
#include "record/formats/sgf.h"
#include "record/main-line.h"
#include "record/procedure.h"

#include <glib/gi18n-lib.h>

enum { FORMAT_VERSION = 2, MAX_COUNT = 1000000000 };
enum {
    SECOND_MS = 1000,
    N_CLOCK_FIELDS = 4,
    N_GAME_COUNTS = 4,
    N_SCORE_FIELDS = 3,
    MAX_SCORE = MAX_COUNT / 4
};

#define LAST_DATE G_GINT64_CONSTANT(253402128000) /* in 9999, where GDateTime ends */
#define PERSON "person"

#define PROPERTY_VERSION "XV"
#define PROPERTY_SEATS "XS"
#define PROPERTY_THINKING "XM"
#define PROPERTY_RUNG_RATING "XY"
#define PROPERTY_MY_LEVEL "XJ"
#define PROPERTY_BLACK_SEAT "XB"
#define PROPERTY_ALLOW_UNDO "XA"
#define PROPERTY_STARTED "XT"
#define PROPERTY_HINTS "XH"
#define PROPERTY_UNDOS "XU"
#define PROPERTY_REDO "XR"
#define PROPERTY_GIVEN "XG"
#define PROPERTY_TOURNAMENT "XP"
#define PROPERTY_WITHOUT_HINTS "XI"
#define PROPERTY_NAMES "XN"
#define PROPERTY_OPENING "XO"
#define PROPERTY_DECISIONS "XD"
#define PROPERTY_CLOCKS "XC"
#define PROPERTY_MATCH_LENGTH "XL"
#define PROPERTY_EARLIER_GAMES "XW"
#define PROPERTY_ENDING "XE"
#define PROPERTY_SCORE "XK"
#define PROPERTY_UNSCORED "XZ"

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

G_DEFINE_QUARK(gomoku - save - error - quark, gomoku_save_error)

static void add_text(GomokuRecord *record, const char *name, const char *value)
{
    gomoku_record_add_property(record, record->root, name, value);
}

static void add_number(GomokuRecord *record, const char *name, gint64 number)
{
    g_autofree char *value = g_strdup_printf("%" G_GINT64_FORMAT, number);
    add_text(record, name, value);
}

/* A rung between two levels goes by the lower one's name. Its rating says the rest, and unlike its
 * number, still finds an opponent as strong if the ladder changes. */
static GomokuRungName get_seat_name(const GomokuSeat *seat)
{
    return gomoku_seat_is_person(seat)
               ? (GomokuRungName){PERSON}
               : gomoku_rung_name(gomoku_level_get_rung(gomoku_rung_get_level(seat->rung)));
}

static bool is_master(const GomokuSeat *seat)
{
    return !gomoku_seat_is_person(seat) && seat->rung == GOMOKU_RUNG_MASTER;
}

/* PB and PW are for other programs to show; we read the seats. */
static void add_player(GomokuRecord *record, const GomokuSetup *setup, GomokuColor color)
{
    const GomokuSeat *seat = gomoku_setup_get_seat(setup, color);
    const char *unnamed = color == GOMOKU_BLACK ? "Black" : "White";
    g_autofree char *name =
        gomoku_seat_is_person(seat)
            ? g_strdup(seat->name.text[0] != '\0' ? seat->name.text : unnamed)
            : g_strdup_printf("Gomoku (%s%s)", gomoku_rung_is_named(seat->rung) ? "" : "rung ",
                              gomoku_rung_name(seat->rung).text);
    add_text(record, color == GOMOKU_BLACK ? "PB" : "PW", name);
}

static void add_clocks(GomokuRecord *record, const GomokuState *state)
{
    const GomokuTimeControl *time = &state->setup.time;
    g_autofree char *overtime = g_strdup_printf("%d fischer", time->increment_ms / SECOND_MS);
    g_autofree char *clocks = g_strdup_printf("%d:%d:%d:%d", time->main_ms, time->increment_ms,
                                              state->time_left_ms[0], state->time_left_ms[1]);
    add_number(record, "TM", time->main_ms / SECOND_MS);
    if (time->increment_ms > 0)
        add_text(record, "OT", overtime);
    add_text(record, PROPERTY_CLOCKS, clocks);
}

static void add_match(GomokuRecord *record, const GomokuState *state)
{
    add_number(record, "RO", state->earlier.n_games + 1);
    add_number(record, PROPERTY_MATCH_LENGTH, state->setup.n_games);
    for (int i = 0; i < state->earlier.n_games; i++) {
        const GomokuOutcome *game = &state->earlier.games[i];
        g_autofree char *value = g_strdup_printf("%s:%s:%d:%d:%d:%d", result_names[game->result],
                                                 ending_names[game->ending], game->black_seat,
                                                 game->n_moves, game->n_hints, game->n_undos);
        add_text(record, PROPERTY_EARLIER_GAMES, value);
    }
}

static void add_score(GomokuRecord *record, const GomokuState *state)
{
    const GomokuScore *score = &state->score;
    g_autofree char *value =
        g_strdup_printf("%d:%d:%d", score->wins[0], score->wins[1], score->draws);
    if (gomoku_score_count_games(score) > 0)
        add_text(record, PROPERTY_SCORE, value);
    if (state->is_unscored)
        add_number(record, PROPERTY_UNSCORED, 1);
}

static void add_conditions(GomokuRecord *record, const GomokuState *state)
{
    const GomokuSetup *setup = &state->setup;
    if (setup->is_tournament)
        add_number(record, PROPERTY_TOURNAMENT, 1);
    if (setup->without_hints)
        add_number(record, PROPERTY_WITHOUT_HINTS, 1);
    if (setup->seats[0].name.text[0] != '\0' || setup->seats[1].name.text[0] != '\0') {
        for (int seat = 0; seat < GOMOKU_N_SEATS; seat++)
            add_text(record, PROPERTY_NAMES, setup->seats[seat].name.text);
    }
    if (setup->opening != GOMOKU_OPENING_NONE)
        add_text(record, PROPERTY_OPENING, gomoku_opening_get_name(setup->opening));
    for (int i = 0; i < state->procedure.n_acts; i++) {
        const GomokuLogEntry *entry = &state->procedure.log[i];
        if (!gomoku_step_adds_stones(entry->step))
            add_text(record, PROPERTY_DECISIONS,
                     gomoku_sgf_format_act(entry->act, setup->rules.size).text);
    }
    if (gomoku_setup_is_timed(setup))
        add_clocks(record, state);
    if (gomoku_setup_is_match(setup))
        add_match(record, state);
    if (gomoku_ending_is_declared(state->game.ending))
        add_text(record, PROPERTY_ENDING, ending_names[state->game.ending]);
}

GomokuRecord *gomoku_save_to_record(const GomokuState *state)
{
    const GomokuSetup *setup = &state->setup;
    GomokuRecord *record = gomoku_record_new_from_game(&state->game);
    g_autoptr(GDateTime) started = g_date_time_new_from_unix_local(state->started);
    g_autofree char *date = g_date_time_format(started, "%F");
    g_autofree char *seats = g_strjoin(":", get_seat_name(&setup->seats[0]).text,
                                       get_seat_name(&setup->seats[1]).text, NULL);

    add_text(record, "AP", "Gomoku:" GOMOKU_VERSION);
    add_text(record, "DT", date);
    add_player(record, setup, GOMOKU_BLACK);
    add_player(record, setup, GOMOKU_WHITE);

    if (state->from_position)
        add_number(record, PROPERTY_GIVEN, state->n_given);
    add_conditions(record, state);
    add_score(record, state);
    add_number(record, PROPERTY_VERSION, FORMAT_VERSION);
    add_text(record, PROPERTY_SEATS, seats);
    if (is_master(&setup->seats[1]))
        add_number(record, PROPERTY_THINKING, setup->seats[1].thinking_ms);
    if (gomoku_setup_has_computer(setup) && !gomoku_rung_is_named(setup->seats[1].rung))
        add_number(record, PROPERTY_RUNG_RATING, gomoku_rung_get_rating(setup->seats[1].rung));
    if (setup->seats[1].is_my_level)
        add_number(record, PROPERTY_MY_LEVEL, 1);
    add_number(record, PROPERTY_BLACK_SEAT, setup->black_seat);
    add_number(record, PROPERTY_ALLOW_UNDO, setup->allow_undo);
    add_number(record, PROPERTY_STARTED, state->started);
    add_number(record, PROPERTY_HINTS, state->n_hints);
    add_number(record, PROPERTY_UNDOS, state->n_undos);
    for (int i = state->n_redo - 1; i >= 0; i--)
        add_text(record, PROPERTY_REDO,
                 gomoku_sgf_format_act(state->redo[i], setup->rules.size).text);
    return record;
}

char *gomoku_save_write(const GomokuState *state)
{
    g_autoptr(GomokuRecord) record = gomoku_save_to_record(state);
    return gomoku_sgf_write(record);
}

static bool fail_on(const char *name, GError **error)
{
    g_set_error(error, GOMOKU_SAVE_ERROR, GOMOKU_SAVE_ERROR_DAMAGED,
                _("The property %s is missing or wrong"), name);
    return false;
}

static bool read_number(const GomokuNode *root, const char *name, gint64 max, gint64 *number,
                        GError **error)
{
    const char *value = gomoku_node_get(root, name);
    return (value != NULL && g_ascii_string_to_signed(value, 10, 0, max, number, NULL)) ||
           fail_on(name, error);
}

static bool read_int(const GomokuNode *root, const char *name, int max, int *number, GError **error)
{
    gint64 value = 0;
    const bool is_read = read_number(root, name, max, &value, error);
    *number = (int)value;
    return is_read;
}

static bool check_version(const GomokuNode *root, GError **error)
{
    gint64 version = 0;
    if (!read_number(root, PROPERTY_VERSION, G_MAXINT, &version, error))
        return false;
    if (version > FORMAT_VERSION) {
        g_set_error_literal(error, GOMOKU_SAVE_ERROR, GOMOKU_SAVE_ERROR_NEWER,
                            _("It was saved by a newer version of Gomoku"));
        return false;
    }
    return true;
}

static bool read_seat_kinds(const GomokuNode *root, GomokuSeat seats[GOMOKU_N_SEATS],
                            GError **error)
{
    const char *value = gomoku_node_get(root, PROPERTY_SEATS);
    g_auto(GStrv) names = g_strsplit(value != NULL ? value : "", ":", -1);
    if (g_strv_length(names) != GOMOKU_N_SEATS || !g_str_equal(names[0], PERSON))
        return fail_on(PROPERTY_SEATS, error);
    if (g_str_equal(names[1], PERSON))
        return true;
    seats[1].kind = GOMOKU_SEAT_COMPUTER;
    if (!gomoku_rung_parse(names[1], &seats[1].rung, NULL))
        return fail_on(PROPERTY_SEATS, error);
    seats[1].is_my_level = gomoku_node_get(root, PROPERTY_MY_LEVEL) != NULL;
    if (gomoku_node_get(root, PROPERTY_RUNG_RATING) != NULL) {
        int rating = 0;
        if (!read_int(root, PROPERTY_RUNG_RATING, MAX_COUNT, &rating, error))
            return false;
        seats[1].rung = MIN(gomoku_rung_find_nearest(rating), GOMOKU_RUNG_MASTER - 1);
    }
    return !is_master(&seats[1]) ||
           read_int(root, PROPERTY_THINKING, MAX_COUNT, &seats[1].thinking_ms, error);
}

static bool read_numbers(const GomokuNode *root, GomokuState *state, GError **error)
{
    int allow_undo = 0;
    const bool is_read = read_int(root, PROPERTY_ALLOW_UNDO, 1, &allow_undo, error) &&
                         read_number(root, PROPERTY_STARTED, LAST_DATE, &state->started, error) &&
                         read_int(root, PROPERTY_HINTS, MAX_COUNT, &state->n_hints, error) &&
                         read_int(root, PROPERTY_UNDOS, MAX_COUNT, &state->n_undos, error);
    state->setup.allow_undo = allow_undo != 0;
    return is_read;
}

static bool read_position(const GomokuNode *root, GomokuState *state, GError **error)
{
    state->from_position = gomoku_node_get(root, PROPERTY_GIVEN) != NULL;
    return !state->from_position ||
           read_int(root, PROPERTY_GIVEN, state->game.n_moves, &state->n_given, error);
}

/* A save holds one line of moves. Variations or comments would be lost at the next write. */
static bool check_plain_line(const GomokuRecord *record, const GomokuState *state, GError **error)
{
    int n_nodes = 0;
    bool plain = true;
    for (const GomokuNode *node = record->root->first_child; node != NULL;
         node = node->first_child, n_nodes++)
        plain = plain && node->next_sibling == NULL && node->first_property == node->last_property;

    GomokuGame start = state->game;
    gomoku_game_rewind(&start, 0);
    const bool from_nothing =
        start.turn == GOMOKU_BLACK && gomoku_board_count_stones(&start.board) == 0;
    if (plain && n_nodes == state->game.n_moves && (from_nothing || state->from_position))
        return true;
    g_set_error_literal(error, GOMOKU_SAVE_ERROR, GOMOKU_SAVE_ERROR_DAMAGED,
                        _("It holds more than the moves of one game"));
    return false;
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

/* The index of `text`, or 0, which is NONE in each table and has no name. */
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
        if (!g_ascii_string_to_signed(parts[i], 10, 0, MAX_COUNT, &number, NULL))
            return false;
        numbers[i] = (int)number;
    }
    return true;
}

static bool read_opening(const GomokuRecord *record, GomokuState *state, GError **error)
{
    const char *name = gomoku_node_get(record->root, PROPERTY_OPENING);
    GomokuSetup *setup = &state->setup;
    if (name == NULL)
        return gomoku_node_get(record->root, PROPERTY_DECISIONS) == NULL ||
               fail_on(PROPERTY_DECISIONS, error);
    if (!gomoku_opening_parse(name, &setup->opening) || state->from_position ||
        !gomoku_opening_fits(setup->opening, &setup->rules))
        return fail_on(PROPERTY_OPENING, error);

    state->procedure.opening = setup->opening;
    const GomokuProcedureFit fit =
        gomoku_record_replay_procedure(record, &state->game, &state->procedure);
    if (fit.n_moves != state->game.n_moves)
        return fail_on(PROPERTY_OPENING, error);
    return fit.has_all_decisions || fail_on(PROPERTY_DECISIONS, error);
}

static bool read_clocks(const GomokuRecord *record, GomokuState *state, GError **error)
{
    const char *value = gomoku_node_get(record->root, PROPERTY_CLOCKS);
    int fields[N_CLOCK_FIELDS] = {0};
    if (value != NULL && (!parse_counts(value, N_CLOCK_FIELDS, fields) || fields[0] == 0))
        return fail_on(PROPERTY_CLOCKS, error);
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
        return fail_on(PROPERTY_MATCH_LENGTH, error);

    g_autoptr(GPtrArray) games = list_values(record, PROPERTY_EARLIER_GAMES);
    for (int i = 0; (guint)i < games->len; i++) {
        if (i + 1 >= *n_games || !parse_outcome(games->pdata[i], &state->earlier.games[i]))
            return fail_on(PROPERTY_EARLIER_GAMES, error);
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
        return fail_on(PROPERTY_ENDING, error);
    gomoku_game_declare(game, result, ending);
    return true;
}

bool gomoku_save_read_seats(const GomokuRecord *record, GomokuSetup *setup, GError **error)
{
    if (!read_seat_kinds(record->root, setup->seats, error) ||
        !read_int(record->root, PROPERTY_BLACK_SEAT, 1, &setup->black_seat, error))
        return false;

    g_autoptr(GPtrArray) names = list_values(record, PROPERTY_NAMES);
    for (guint seat = 0; seat < MIN(names->len, GOMOKU_N_SEATS); seat++)
        setup->seats[seat].name = gomoku_name_make(names->pdata[seat]);
    return true;
}

void gomoku_save_rename_seat(GomokuRecord *record, GomokuColor color, const char *name)
{
    GomokuSetup setup = {0};
    if (!gomoku_save_read_seats(record, &setup, NULL))
        return;
    setup.seats[color == GOMOKU_BLACK ? setup.black_seat : 1 - setup.black_seat].name =
        gomoku_name_make(name);
    gomoku_record_set_property(record, record->root, PROPERTY_NAMES, NULL);
    for (int seat = 0; seat < GOMOKU_N_SEATS; seat++)
        gomoku_record_add_property(record, record->root, PROPERTY_NAMES,
                                   setup.seats[seat].name.text);
}

int gomoku_save_count_given_moves(const GomokuRecord *record)
{
    g_autofree GomokuState *state = g_new0(GomokuState, 1);
    state->setup.rules = gomoku_record_get_rules(record);
    gomoku_record_play_to_end(record, record->root, &state->game, NULL);
    if (!check_version(record->root, NULL) || !read_position(record->root, state, NULL) ||
        !read_opening(record, state, NULL))
        return -1;
    return gomoku_state_count_given_moves(state);
}

static bool read_flag(const GomokuRecord *record, const char *name, bool *flag, GError **error)
{
    const char *value = gomoku_node_get(record->root, name);
    *flag = value != NULL;
    return value == NULL || g_str_equal(value, "1") || fail_on(name, error);
}

static bool read_score(const GomokuRecord *record, GomokuState *state, GError **error)
{
    const char *value = gomoku_node_get(record->root, PROPERTY_SCORE);
    int counts[N_SCORE_FIELDS] = {0};
    if (value != NULL && (!parse_counts(value, N_SCORE_FIELDS, counts) ||
                          MAX(MAX(counts[0], counts[1]), counts[2]) > MAX_SCORE))
        return fail_on(PROPERTY_SCORE, error);
    state->score = (GomokuScore){{counts[0], counts[1]}, counts[2]};
    return read_flag(record, PROPERTY_UNSCORED, &state->is_unscored, error);
}

static bool read_conditions(const GomokuRecord *record, GomokuState *state, GError **error)
{
    GomokuSetup *setup = &state->setup;
    return read_flag(record, PROPERTY_TOURNAMENT, &setup->is_tournament, error) &&
           read_flag(record, PROPERTY_WITHOUT_HINTS, &setup->without_hints, error) &&
           read_opening(record, state, error) && read_clocks(record, state, error) &&
           read_match(record, state, error) && read_declared_result(record, &state->game, error);
}

static bool read_redo(const GomokuRecord *record, GomokuState *state, GError **error)
{
    g_autoptr(GPtrArray) values = list_values(record, PROPERTY_REDO);
    GomokuState ahead = *state;
    for (guint i = 0; i < values->len; i++) {
        const GomokuAct act = gomoku_sgf_parse_act(values->pdata[i], state->setup.rules.size);
        if (values->len > G_N_ELEMENTS(state->redo) || !gomoku_state_act(&ahead, act, NULL))
            return fail_on(PROPERTY_REDO, error);
        state->redo[values->len - 1 - i] = act;
    }
    state->n_redo = (int)values->len;
    return true;
}

GomokuState *gomoku_save_read(GBytes *bytes, GError **error)
{
    g_autoptr(GPtrArray) records =
        gomoku_sgf_read(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
    if (records == NULL)
        return NULL;

    const GomokuRecord *record = records->pdata[0];
    g_autofree GomokuState *state = g_new0(GomokuState, 1);
    const char *unknown_rules = NULL;
    int n_ignored = 0;
    const bool whole =
        check_version(record->root, error) &&
        gomoku_record_read_rules(record, &state->setup.rules, &unknown_rules, error) &&
        (unknown_rules == NULL || fail_on("RU", error)) &&
        gomoku_save_read_seats(record, &state->setup, error) &&
        read_numbers(record->root, state, error) &&
        gomoku_record_replay(record, &state->setup.rules, &state->game, &n_ignored, error) &&
        read_position(record->root, state, error) && check_plain_line(record, state, error) &&
        read_conditions(record, state, error) && read_score(record, state, error) &&
        read_redo(record, state, error);
    return whole ? g_steal_pointer(&state) : NULL;
}
