#include "app/sound.h"

#include <pulse/simple.h> /* PipeWire serves this interface too */

/* A server that hangs must not collect a thread for every move. */
enum { MAX_VOICES = 3 };

/* Asked to connect where there is no server, the library may complain, or start one. */
static bool has_server(void)
{
    g_autofree char *socket = g_build_filename(g_get_user_runtime_dir(), "pulse", "native", NULL);
    return g_getenv("PULSE_SERVER") != NULL || g_file_test(socket, G_FILE_TEST_EXISTS);
}

/* Every call here may block. */
static void play_in_thread(gpointer data, G_GNUC_UNUSED gpointer user_data)
{
    g_autofree GomokuSound *sound = data;
    if (!has_server())
        return;

    const pa_sample_spec format = {PA_SAMPLE_S16NE, GOMOKU_SAMPLE_RATE, 1};
    const char *name = g_get_application_name();
    pa_simple *stream =
        pa_simple_new(NULL, name, PA_STREAM_PLAYBACK, NULL, name, &format, NULL, NULL, NULL);
    if (stream == NULL)
        return;
    g_autoptr(GArray) samples = gomoku_synthesise(*sound);
    if (pa_simple_write(stream, samples->data, samples->len * sizeof(gint16), NULL) == 0)
        pa_simple_drain(stream, NULL);
    pa_simple_free(stream);
}

static GomokuSound choose_sound(const GomokuState *state)
{
    const GomokuColor winner = gomoku_game_get_winner(&state->game);
    if (winner == GOMOKU_EMPTY)
        return state->game.result == GOMOKU_RESULT_DRAW ? GOMOKU_SOUND_DRAW : GOMOKU_SOUND_STONE;
    return gomoku_state_has_person_won(state) ? GOMOKU_SOUND_WIN : GOMOKU_SOUND_LOSS;
}

void gomoku_sound_play(GSettings *settings, GomokuSound sound)
{
    static GThreadPool *voices;
    if (!g_settings_get_boolean(settings, "play-sounds"))
        return;
    if (voices == NULL)
        voices = g_thread_pool_new(play_in_thread, NULL, MAX_VOICES, FALSE, NULL);

    /* A late sound is worse than none. */
    if (g_thread_pool_unprocessed(voices) == 0)
        g_thread_pool_push(voices, g_memdup2(&sound, sizeof sound), NULL);
}

static void on_moved(GomokuSession *session, GSettings *settings)
{
    gomoku_sound_play(settings, choose_sound(gomoku_session_get_state(session)));
}

static void on_ran_low(G_GNUC_UNUSED GomokuSession *session, GSettings *settings)
{
    gomoku_sound_play(settings, GOMOKU_SOUND_LOW_TIME);
}

void gomoku_sound_follow(GomokuSession *session, GSettings *settings)
{
    g_signal_connect_object(session, "moved", G_CALLBACK(on_moved), settings, 0);
    g_signal_connect_object(session, "declared", G_CALLBACK(on_moved), settings, 0);
    g_signal_connect_object(session, "ran-low", G_CALLBACK(on_ran_low), settings, 0);
}
