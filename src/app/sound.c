#include "app/sound.h"

#include <gmodule.h>

/* The little we use of PulseAudio's simple interface, which PipeWire serves too. It is loaded at
 * run time, so that the game neither builds nor starts any differently without it. */
enum { PULSE_PLAYBACK = 1, PULSE_S16 = G_BYTE_ORDER == G_LITTLE_ENDIAN ? 3 : 4 };

typedef struct {
    int format;
    guint32 rate;
    guint8 channels;
} PulseFormat;

typedef struct {
    void *(*open)(const char *server, const char *program, int direction, const char *device,
                  const char *stream, const PulseFormat *format, const void *channel_map,
                  const void *buffering, int *error);
    int (*write)(void *stream, const void *data, size_t size, int *error);
    int (*drain)(void *stream, int *error);
    void (*close)(void *stream);
} Pulse;

/* A server that hangs must not collect a thread for every move. */
enum { MAX_VOICES = 3 };

/* Asked to connect where there is no server, the library may complain, or start one. */
static bool has_server(void)
{
    g_autofree char *socket = g_build_filename(g_get_user_runtime_dir(), "pulse", "native", NULL);
    return g_getenv("PULSE_SERVER") != NULL || g_file_test(socket, G_FILE_TEST_EXISTS);
}

static bool load_pulse(Pulse *pulse)
{
    GModule *module = g_module_open("libpulse-simple.so.0", G_MODULE_BIND_LOCAL);
    if (module == NULL)
        return false;
    g_module_make_resident(module);
    const bool loaded = g_module_symbol(module, "pa_simple_new", (gpointer *)&pulse->open) &&
                        g_module_symbol(module, "pa_simple_write", (gpointer *)&pulse->write) &&
                        g_module_symbol(module, "pa_simple_drain", (gpointer *)&pulse->drain) &&
                        g_module_symbol(module, "pa_simple_free", (gpointer *)&pulse->close);
    g_module_close(module);
    return loaded;
}

static void play_in_thread(gpointer data, G_GNUC_UNUSED gpointer user_data)
{
    g_autofree GomokuSound *sound = data;
    Pulse pulse = {0};
    if (!has_server() || !load_pulse(&pulse))
        return;

    const PulseFormat format = {PULSE_S16, GOMOKU_SAMPLE_RATE, 1};
    const char *name = g_get_application_name();
    void *stream = pulse.open(NULL, name, PULSE_PLAYBACK, NULL, name, &format, NULL, NULL, NULL);
    if (stream == NULL)
        return;
    g_autoptr(GArray) samples = gomoku_synthesise(*sound);
    if (pulse.write(stream, samples->data, samples->len * sizeof(gint16), NULL) == 0)
        pulse.drain(stream, NULL);
    pulse.close(stream);
}

static GomokuSound choose_sound(const GomokuState *state)
{
    const GomokuColor winner = gomoku_game_get_winner(&state->game);
    if (winner == GOMOKU_EMPTY)
        return state->game.result == GOMOKU_RESULT_DRAW ? GOMOKU_SOUND_DRAW : GOMOKU_SOUND_STONE;
    return gomoku_setup_get_seat(&state->setup, winner)->is_computer ? GOMOKU_SOUND_LOSS
                                                                     : GOMOKU_SOUND_WIN;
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
