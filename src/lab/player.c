#include "lab/player.h"

#include <gio/gio.h>
#include <unistd.h>

enum { TIMEOUT_MS = 10000, UNLIMITED_MS = 100000000, MEMORY_BYTES = 350 << 20 };

struct GomokuPlayer {
    GSubprocess *process;
    char *command;
    GStrv settings;
    GString *unread;
    int move_ms;
    int n_moves_seen; /* 0 until it has been sent this game's board */
};

static void send_text(const GomokuPlayer *player, const GString *text)
{
    g_output_stream_write_all(g_subprocess_get_stdin_pipe(player->process), text->str, text->len,
                              NULL, NULL, NULL);
}

GomokuPlayer *gomoku_player_new(const char *command, const char *settings, GError **error)
{
    g_auto(GStrv) argv = NULL;
    if (!g_shell_parse_argv(command, NULL, &argv, error))
        return NULL;
    GSubprocess *process =
        g_subprocess_newv((const char *const *)argv,
                          G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, error);
    if (process == NULL)
        return NULL;

    GomokuPlayer *player = g_new0(GomokuPlayer, 1);
    player->process = process;
    player->command = g_strdup(command);
    player->settings = g_strsplit(settings != NULL ? settings : "", ",", -1);
    player->unread = g_string_new(NULL);
    return player;
}

void gomoku_player_free(GomokuPlayer *player)
{
    g_subprocess_force_exit(player->process);
    g_subprocess_wait(player->process, NULL, NULL);
    g_object_unref(player->process);
    g_free(player->command);
    g_strfreev(player->settings);
    g_string_free(player->unread, TRUE);
    g_free(player);
}

static bool read_more(GomokuPlayer *player, gint64 deadline)
{
    GInputStream *stream = g_subprocess_get_stdout_pipe(player->process);
    GPollFD ready = {.events = G_IO_IN};
    g_object_get(stream, "fd", &ready.fd, NULL);
    const gint64 wait_ms = (deadline - g_get_monotonic_time()) / G_TIME_SPAN_MILLISECOND;
    char chunk[4096];
    const gssize length = wait_ms > 0 && g_poll(&ready, 1, (int)wait_ms) > 0
                              ? read(ready.fd, chunk, sizeof chunk)
                              : 0;
    g_string_append_len(player->unread, chunk, MAX(length, 0));
    return length > 0;
}

/* The next line that is not empty, a MESSAGE or a DEBUG. */
static char *read_reply(GomokuPlayer *player, GError **error)
{
    const gint64 deadline =
        g_get_monotonic_time() + (player->move_ms + TIMEOUT_MS) * G_TIME_SPAN_MILLISECOND;
    for (;;) {
        const char *end = strchr(player->unread->str, '\n');
        if (end == NULL && read_more(player, deadline))
            continue;
        if (end == NULL) {
            g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED, "%s has died or hangs",
                        player->command);
            return NULL;
        }
        g_autofree char *line =
            g_strstrip(g_strndup(player->unread->str, end - player->unread->str));
        g_string_erase(player->unread, 0, end - player->unread->str + 1);
        if (line[0] != '\0' && !g_str_has_prefix(line, "MESSAGE") &&
            !g_str_has_prefix(line, "DEBUG"))
            return g_steal_pointer(&line);
    }
}

static bool fail_on_reply(const GomokuPlayer *player, const char *reply, GError **error)
{
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED, "%s said “%s”", player->command, reply);
    return false;
}

bool gomoku_player_start_game(GomokuPlayer *player, const GomokuRules *rules, int move_ms,
                              GError **error)
{
    player->move_ms = move_ms;
    player->n_moves_seen = 0;
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "START %d\n", rules->size);
    send_text(player, text);
    g_autofree char *reply = read_reply(player, error);
    if (reply == NULL || !g_str_equal(reply, "OK"))
        return reply != NULL && fail_on_reply(player, reply, error);

    g_string_printf(text,
                    "INFO rule %d\nINFO timeout_turn %d\nINFO timeout_match %d\nINFO max_memory "
                    "%d\nINFO thread_num 1\n",
                    rules->bans != GOMOKU_BAN_NONE ? 4 : !rules->overline_wins, move_ms,
                    UNLIMITED_MS, MEMORY_BYTES);
    for (int i = 0; player->settings[i] != NULL; i++)
        g_string_append_printf(text, "INFO %s\n", player->settings[i]);
    send_text(player, text);
    return true;
}

static void append_point(GString *text, GomokuPoint point, int size)
{
    g_string_append_printf(text, "%d,%d", gomoku_point_column(point),
                           size - 1 - gomoku_point_row(point));
}

static void append_position(GString *text, const GomokuPlayer *player, const GomokuGame *game)
{
    const int size = game->board.rules.size;
    if (player->n_moves_seen > 0 && player->n_moves_seen == game->n_moves - 1) {
        g_string_append(text, "TURN ");
        append_point(text, gomoku_game_get_last_move(game), size);
        g_string_append_c(text, '\n');
        return;
    }
    g_string_append(text, "BOARD\n");
    for (int i = 0; i < game->n_moves; i++) {
        append_point(text, game->moves[i], size);
        g_string_append(text, gomoku_game_get_mover(game, i) == game->turn ? ",1\n" : ",2\n");
    }
    g_string_append(text, "DONE\n");
}

bool gomoku_player_ask(GomokuPlayer *player, const GomokuGame *game, GomokuPoint *point,
                       int *used_ms, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "INFO time_left %d\n", UNLIMITED_MS);
    append_position(text, player, game);
    const gint64 start = g_get_monotonic_time();
    send_text(player, text);
    g_autofree char *reply = read_reply(player, error);
    *used_ms = (int)((g_get_monotonic_time() - start) / G_TIME_SPAN_MILLISECOND);
    if (reply == NULL)
        return false;

    const int last = game->board.rules.size - 1;
    g_auto(GStrv) parts = g_strsplit(reply, ",", -1);
    gint64 x = 0;
    gint64 y = 0;
    if (g_strv_length(parts) != 2 || !g_ascii_string_to_signed(parts[0], 10, 0, last, &x, NULL) ||
        !g_ascii_string_to_signed(parts[1], 10, 0, last, &y, NULL))
        return fail_on_reply(player, reply, error);
    *point = gomoku_point_at((int)x, last - (int)y);
    player->n_moves_seen = game->n_moves + 1;
    return true;
}
