#include "config.h"
#include "play/save-fields.h"
#include "record/details.h"
#include "record/main-line.h"
#include "record/sgf.h"

#include <glib/gi18n-lib.h>

enum { FORMAT_VERSION = 2 };

#define LAST_DATE G_GINT64_CONSTANT(253402128000) /* in 9999, where GDateTime ends */
#define PERSON "person"

#define PROPERTY_VERSION "XV"
#define PROPERTY_SEATS "XS"
#define PROPERTY_THINKING "XM"
#define PROPERTY_BLACK_SEAT "XB"
#define PROPERTY_ALLOW_UNDO "XA"
#define PROPERTY_STARTED "XT"
#define PROPERTY_HINTS "XH"
#define PROPERTY_UNDOS "XU"
#define PROPERTY_REDO "XR"
#define PROPERTY_GIVEN "XG"

G_DEFINE_QUARK(gomoku - save - error - quark, gomoku_save_error)

void gomoku_save_add_text(GomokuRecord *record, const char *name, const char *value)
{
    gomoku_record_add_property(record, record->root, name, value);
}

void gomoku_save_add_number(GomokuRecord *record, const char *name, gint64 number)
{
    g_autofree char *value = g_strdup_printf("%" G_GINT64_FORMAT, number);
    gomoku_save_add_text(record, name, value);
}

static const char *get_seat_name(const GomokuSeat *seat)
{
    return seat->is_computer ? gomoku_level_get_name(seat->level) : PERSON;
}

static bool is_master(const GomokuSeat *seat)
{
    return seat->is_computer && seat->level == GOMOKU_LEVEL_MASTER;
}

/* PB and PW are for other programs to show; we read the seats. */
static void add_player(GomokuRecord *record, const GomokuSetup *setup, GomokuColor color)
{
    const GomokuSeat *seat = gomoku_setup_get_seat(setup, color);
    const char *unnamed = color == GOMOKU_BLACK ? "Black" : "White";
    g_autofree char *name = seat->is_computer
                                ? g_strdup_printf("Gomoku (%s)", get_seat_name(seat))
                                : g_strdup(seat->name.text[0] != '\0' ? seat->name.text : unnamed);
    gomoku_save_add_text(record, color == GOMOKU_BLACK ? "PB" : "PW", name);
}

static void add_position(GomokuRecord *record, const GomokuState *state)
{
    GomokuGame start = state->game;
    gomoku_game_rewind(&start, 0);
    const int size = start.board.rules.size;
    for (GomokuColor color = GOMOKU_BLACK; color <= GOMOKU_WHITE; color++) {
        const char *name = color == GOMOKU_BLACK ? "AB" : "AW";
        if (gomoku_node_get(record->root, name) != NULL)
            continue;
        for (int i = 0; i < size * size; i++) {
            const GomokuPoint point = gomoku_point_nth(i, size);
            if (start.board.stones[point] == color)
                gomoku_save_add_text(record, name, gomoku_sgf_format_point(point, size).text);
        }
    }
    if (gomoku_node_get(record->root, "PL") == NULL)
        gomoku_save_add_text(record, "PL", start.turn == GOMOKU_BLACK ? "B" : "W");
    gomoku_save_add_number(record, PROPERTY_GIVEN, state->n_given);
}

char *gomoku_save_write(const GomokuState *state)
{
    const GomokuSetup *setup = &state->setup;
    GomokuGame on_board = state->game;
    gomoku_game_reopen(&on_board);
    g_autoptr(GomokuRecord) record = gomoku_record_new_from_game(&on_board);
    g_autoptr(GDateTime) started = g_date_time_new_from_unix_local(state->started);
    g_autofree char *date = g_date_time_format(started, "%F");
    g_autofree char *seats =
        g_strjoin(":", get_seat_name(&setup->seats[0]), get_seat_name(&setup->seats[1]), NULL);

    gomoku_save_add_text(record, "AP", "Gomoku:" GOMOKU_VERSION);
    gomoku_save_add_text(record, "DT", date);
    add_player(record, setup, GOMOKU_BLACK);
    add_player(record, setup, GOMOKU_WHITE);

    /* A game that needs nothing of version 2 stays open to the releases before it. */
    const GomokuProperty *last_of_version_1 = record->root->last_property;
    if (state->from_position)
        add_position(record, state);
    gomoku_save_add_contest(record, state);
    gomoku_save_add_number(record, PROPERTY_VERSION,
                           record->root->last_property == last_of_version_1 ? 1 : FORMAT_VERSION);
    gomoku_save_add_text(record, PROPERTY_SEATS, seats);
    if (is_master(&setup->seats[1]))
        gomoku_save_add_number(record, PROPERTY_THINKING, setup->seats[1].thinking_ms);
    gomoku_save_add_number(record, PROPERTY_BLACK_SEAT, setup->black_seat);
    gomoku_save_add_number(record, PROPERTY_ALLOW_UNDO, setup->allow_undo);
    gomoku_save_add_number(record, PROPERTY_STARTED, state->started);
    gomoku_save_add_number(record, PROPERTY_HINTS, state->n_hints);
    gomoku_save_add_number(record, PROPERTY_UNDOS, state->n_undos);
    for (int i = state->n_redo - 1; i >= 0; i--)
        gomoku_save_add_text(record, PROPERTY_REDO,
                             gomoku_save_format_act(state->redo[i], setup->rules.size).text);
    return gomoku_sgf_write(record);
}

bool gomoku_save_fail_on(const char *name, GError **error)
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
           gomoku_save_fail_on(name, error);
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

static bool read_seats(const GomokuNode *root, GomokuSeat seats[GOMOKU_N_SEATS], GError **error)
{
    const char *value = gomoku_node_get(root, PROPERTY_SEATS);
    g_auto(GStrv) names = g_strsplit(value != NULL ? value : "", ":", -1);
    if (g_strv_length(names) != GOMOKU_N_SEATS || !g_str_equal(names[0], PERSON))
        return gomoku_save_fail_on(PROPERTY_SEATS, error);
    seats[1].is_computer = !g_str_equal(names[1], PERSON);
    if (seats[1].is_computer && !gomoku_level_parse(names[1], &seats[1].level, NULL))
        return gomoku_save_fail_on(PROPERTY_SEATS, error);

    gint64 thinking_ms = 0;
    if (is_master(&seats[1]) &&
        !read_number(root, PROPERTY_THINKING, GOMOKU_SAVE_MAX_COUNT, &thinking_ms, error))
        return false;
    seats[1].thinking_ms = (int)thinking_ms;
    return true;
}

static bool read_numbers(const GomokuNode *root, GomokuState *state, GError **error)
{
    gint64 black_seat = 0;
    gint64 allow_undo = 0;
    gint64 n_hints = 0;
    gint64 n_undos = 0;
    if (!read_number(root, PROPERTY_BLACK_SEAT, 1, &black_seat, error) ||
        !read_number(root, PROPERTY_ALLOW_UNDO, 1, &allow_undo, error) ||
        !read_number(root, PROPERTY_STARTED, LAST_DATE, &state->started, error) ||
        !read_number(root, PROPERTY_HINTS, GOMOKU_SAVE_MAX_COUNT, &n_hints, error) ||
        !read_number(root, PROPERTY_UNDOS, GOMOKU_SAVE_MAX_COUNT, &n_undos, error))
        return false;
    state->setup.black_seat = (int)black_seat;
    state->setup.allow_undo = allow_undo != 0;
    state->n_hints = (int)n_hints;
    state->n_undos = (int)n_undos;
    return true;
}

static bool read_position(const GomokuNode *root, GomokuState *state, GError **error)
{
    gint64 n_given = 0;
    state->from_position = gomoku_node_get(root, PROPERTY_GIVEN) != NULL;
    if (state->from_position &&
        !read_number(root, PROPERTY_GIVEN, state->game.n_moves, &n_given, error))
        return false;
    state->n_given = (int)n_given;
    return true;
}

/* We write one line of moves. Saving anything richer again would lose it. */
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

static bool read_redo(const GomokuNode *root, GomokuState *state, GError **error)
{
    GomokuState ahead = *state;
    int count = 0;
    for (const GomokuProperty *property = root->first_property; property != NULL;
         property = property->next) {
        if (!g_str_equal(property->name, PROPERTY_REDO))
            continue;
        const GomokuAct act = gomoku_save_parse_act(property->value, state->setup.rules.size);
        if (!gomoku_state_act(&ahead, act, NULL))
            return gomoku_save_fail_on(PROPERTY_REDO, error);
        ahead.redo[count++] = act;
    }
    while (count > 0)
        state->redo[state->n_redo++] = ahead.redo[--count];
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
        (unknown_rules == NULL || gomoku_save_fail_on("RU", error)) &&
        read_seats(record->root, state->setup.seats, error) &&
        read_numbers(record->root, state, error) &&
        gomoku_record_replay(record, &state->setup.rules, &state->game, &n_ignored, error) &&
        read_position(record->root, state, error) && check_plain_line(record, state, error) &&
        gomoku_save_read_contest(record, state, error) && read_redo(record->root, state, error);
    return whole ? g_steal_pointer(&state) : NULL;
}
