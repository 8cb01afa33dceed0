/* Plays two protocol engines against each other, each opening with both colours. */
#include "lab/commands.h"
#include "lab/elo.h"
#include "lab/player.h"
#include "lab/referee.h"

#include <signal.h>

typedef struct {
    GomokuRules rules;
    GArray *openings; /* of GomokuGame */
    const char *commands[2];
    char *settings[2];
    int move_ms;
    int grace_ms;
    int pause_ms;
    int n_games;
    int max_moves;
    int first_opening;

    GMutex lock; /* for all below */
    int next_pair;
    GomokuTally tally;
    int forfeits[2];
    int slowest_ms[2];
    GError *error;
} Match;

static void record_move(Match *match, int player, int used_ms, bool forfeits)
{
    g_mutex_lock(&match->lock);
    match->slowest_ms[player] = MAX(match->slowest_ms[player], used_ms);
    match->forfeits[player] += forfeits;
    g_mutex_unlock(&match->lock);
}

/* Returns the first player's half-points, or -1 on an error. */
static int play_game(Match *match, GomokuPlayer *players[2], GomokuGame game,
                     GomokuColor first_color, GError **error)
{
    /* Some engines drop a command that comes the instant after their move. */
    g_usleep(match->pause_ms * G_TIME_SPAN_MILLISECOND);
    for (int i = 0; i < 2; i++) {
        if (!gomoku_player_start_game(players[i], &match->rules, match->move_ms, error))
            return -1;
    }
    while (gomoku_referee_plays_on(&game) && game.n_moves < match->max_moves) {
        const int mover = game.turn != first_color;
        GomokuPoint point = GOMOKU_NO_POINT;
        int used_ms = 0;
        g_usleep(match->pause_ms * G_TIME_SPAN_MILLISECOND);
        if (!gomoku_player_ask(players[mover], &game, &point, &used_ms, error))
            return -1;
        const bool forfeits =
            used_ms > match->move_ms + match->grace_ms || !gomoku_game_play(&game, point, NULL);
        record_move(match, mover, used_ms, forfeits);
        if (forfeits)
            return 2 * mover;
    }
    return gomoku_referee_count_half_points(&game, first_color);
}

/* The next pair to play, or -1 when the match is over. */
static int take_pair(Match *match)
{
    g_mutex_lock(&match->lock);
    const bool has_more = match->error == NULL && 2 * match->next_pair < match->n_games &&
                          !gomoku_tally_is_settled(&match->tally);
    const int pair = has_more ? match->next_pair++ : -1;
    g_mutex_unlock(&match->lock);
    return pair;
}

static void record_pair(Match *match, int first, int second)
{
    g_mutex_lock(&match->lock);
    gomoku_tally_add_pair(&match->tally, first, second);
    g_mutex_unlock(&match->lock);
}

static bool play_pairs(Match *match, GError **error)
{
    g_autoptr(GomokuPlayer) first =
        gomoku_player_new(match->commands[0], match->settings[0], error);
    g_autoptr(GomokuPlayer) second =
        first != NULL ? gomoku_player_new(match->commands[1], match->settings[1], error) : NULL;
    GomokuPlayer *players[] = {first, second};
    for (int pair = 0; second != NULL && (pair = take_pair(match)) >= 0;) {
        const GomokuGame *opening =
            &g_array_index(match->openings, GomokuGame,
                           (guint)(match->first_opening + pair) % match->openings->len);
        const int as_black = play_game(match, players, *opening, GOMOKU_BLACK, error);
        const int as_white =
            as_black >= 0 ? play_game(match, players, *opening, GOMOKU_WHITE, error) : -1;
        if (as_white < 0)
            return false;
        record_pair(match, as_black, as_white);
    }
    return second != NULL;
}

static gpointer run_table(gpointer data)
{
    Match *match = data;
    g_autoptr(GError) error = NULL;
    if (!play_pairs(match, &error)) {
        g_mutex_lock(&match->lock);
        if (match->error == NULL)
            match->error = g_steal_pointer(&error);
        g_mutex_unlock(&match->lock);
    }
    return NULL;
}

static bool load_openings(Match *match, const char *path, GError **error)
{
    g_auto(GStrv) lines = gomoku_lab_read_lines(path, error);
    for (int i = 0; lines != NULL && lines[i] != NULL; i++) {
        GomokuGame game;
        gomoku_game_init(&game, &match->rules);
        if (!gomoku_game_play_text(&game, lines[i], error)) {
            g_prefix_error(error, "%s, opening %d: ", path, i + 1);
            return false;
        }
        g_array_append_val(match->openings, game);
    }
    if (lines != NULL && lines[0] == NULL)
        g_set_error(error, GOMOKU_ERROR, GOMOKU_ERROR_INVALID, "%s holds no opening", path);
    return match->openings->len > 0;
}

bool gomoku_lab_match(GStrv *arguments, GError **error)
{
    g_autoptr(GArray) openings = g_array_new(FALSE, FALSE, sizeof(GomokuGame));
    Match match = {.openings = openings,
                   .move_ms = 200,
                   .grace_ms = 1000,
                   .pause_ms = 10,
                   .n_games = 200,
                   .max_moves = GOMOKU_MAX_MOVES};
    g_autofree char *rules = NULL;
    g_autofree char *first_info = NULL;
    g_autofree char *second_info = NULL;
    int n_tables = 1;
    const GOptionEntry options[] = {
        {"rules", 0, 0, G_OPTION_ARG_STRING, &rules,
         "freestyle (the default), exact, renju or large", "R"},
        {"games", 0, 0, G_OPTION_ARG_INT, &match.n_games, "At most this many (200)", "N"},
        {"moves", 0, 0, G_OPTION_ARG_INT, &match.max_moves, "A game this long is drawn", "N"},
        {"time", 0, 0, G_OPTION_ARG_INT, &match.move_ms, "For each move (200)", "MS"},
        {"grace", 0, 0, G_OPTION_ARG_INT, &match.grace_ms, "A move later than this forfeits (1000)",
         "MS"},
        {"pause", 0, 0, G_OPTION_ARG_INT, &match.pause_ms, "Before each request (10)", "MS"},
        {"tables", 0, 0, G_OPTION_ARG_INT, &n_tables, "Games at a time (1)", "N"},
        {"skip", 0, 0, G_OPTION_ARG_INT, &match.first_opening, "Start after this many openings",
         "N"},
        {"sprt", 0, 0, G_OPTION_ARG_DOUBLE, &match.tally.sprt_elo,
         "Stop once a gain of 0 or of this is ruled out", "ELO"},
        {"first-info", 0, 0, G_OPTION_ARG_STRING, &first_info, "More INFO lines, between commas",
         "LINES"},
        {"second-info", 0, 0, G_OPTION_ARG_STRING, &second_info, "The same for the second engine",
         "LINES"},
        G_OPTION_ENTRY_NULL,
    };
    if (!gomoku_lab_parse(arguments, "OPENINGS FIRST SECOND", options, 3, error) ||
        !gomoku_rules_parse(rules != NULL ? rules : "freestyle", &match.rules, error))
        return false;
    if (gomoku_rules_get_preset(&match.rules) == GOMOKU_PRESET_CUSTOM) {
        g_set_error_literal(error, GOMOKU_ERROR, GOMOKU_ERROR_INVALID,
                            "The protocol cannot name a mix of rules");
        return false;
    }
    if (!load_openings(&match, (*arguments)[1], error))
        return false;

    match.n_games = MAX(match.n_games, 2);
    match.commands[0] = (*arguments)[2];
    match.commands[1] = (*arguments)[3];
    match.settings[0] = first_info;
    match.settings[1] = second_info;
    signal(SIGPIPE, SIG_IGN);
    gomoku_lab_run_threads(n_tables, run_table, &match);
    if (match.error != NULL) {
        g_propagate_error(error, match.error);
        return false;
    }
    g_autofree char *text = gomoku_tally_describe(&match.tally);
    g_print("%s; forfeits %d and %d, slowest %d and %d ms\n", text, match.forfeits[0],
            match.forfeits[1], match.slowest_ms[0], match.slowest_ms[1]);
    return true;
}
