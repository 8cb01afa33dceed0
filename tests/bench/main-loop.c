/* The longest the main loop is busy while the computer thinks, and what an idle window draws. */
#include "app/settings.h"
#include "app/shell/window.h"
#include "storage/store.h"

enum { N_MOVES = 16, PAUSE_MS = 500, SETTLE_MS = 1000, IDLE_MS = 3000 };

/* On a busy or virtual machine the clock also counts time in which the thread was not let run. */
typedef struct {
    double clock_ms;
    double processor_ms;
} Times;

/* A poll function gets no user data. */
static Times woke_at;
static Times longest_stall;
static bool is_timing;

static Times read_times(void)
{
    struct timespec processor;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &processor);
    return (Times){(double)g_get_monotonic_time() / 1e3,
                   (double)processor.tv_sec * 1e3 + (double)processor.tv_nsec / 1e6};
}

static int timed_poll(GPollFD *fds, guint n_fds, int timeout)
{
    if (is_timing) {
        const Times now = read_times();
        longest_stall.clock_ms = MAX(longest_stall.clock_ms, now.clock_ms - woke_at.clock_ms);
        longest_stall.processor_ms =
            MAX(longest_stall.processor_ms, now.processor_ms - woke_at.processor_ms);
    }
    const int n_ready = g_poll(fds, n_fds, timeout);
    woke_at = read_times();
    return n_ready;
}

static void count(int *counter)
{
    (*counter)++;
}

static void run_for(guint ms)
{
    int n_rings = 0;
    g_timeout_add_once(ms, (GSourceOnceFunc)count, &n_rings);
    while (n_rings == 0)
        g_main_context_iteration(NULL, TRUE);
}

/* Counts from the person's move, which starts the thinking, to the computer's. */
static void time_stalls(GomokuSession *session, const GomokuSetup *setup)
{
    g_autoptr(GomokuEngine) engine = gomoku_engine_new();
    const GomokuGame *game = &gomoku_session_get_state(session)->game;
    for (int i = 0; i < N_MOVES; i++) {
        if (game->result != GOMOKU_RESULT_NONE)
            gomoku_session_start(session, setup);
        const GomokuPoint point = gomoku_engine_choose_move(engine, game, GOMOKU_LEVEL_HARD, 0);
        run_for(PAUSE_MS);

        is_timing = true;
        woke_at = read_times();
        gomoku_session_play(session, point, NULL);
        while (gomoku_session_is_thinking(session))
            g_main_context_iteration(NULL, TRUE);
        is_timing = false;
    }
}

int main(void)
{
    g_autoptr(AdwApplication) application = adw_application_new(NULL, G_APPLICATION_NON_UNIQUE);
    g_application_set_resource_base_path(G_APPLICATION(application), "/gomoku");
    g_application_register(G_APPLICATION(application), NULL, NULL);
    g_main_context_set_poll_func(NULL, timed_poll);

    const GomokuSetup setup = {
        .rules = gomoku_rules_from_preset(GOMOKU_PRESET_RENJU),
        .seats[1] = gomoku_seat_make_computer(GOMOKU_RUNG_MASTER, PAUSE_MS),
        .allow_undo = true,
    };
    g_autoptr(GSettings) settings = gomoku_settings_new(true);
    g_autoptr(GomokuSession) session = gomoku_session_new(PAUSE_MS);
    g_autoptr(GomokuStore) store = gomoku_store_new(g_get_user_data_dir());
    gomoku_store_follow(store, session);
    gomoku_session_start(session, &setup);
    g_autoptr(GomokuRater) rater = gomoku_rater_new(g_get_user_data_dir(), session, store);
    const GomokuServices services = {.session = session, .rater = rater, .settings = settings};
    GtkWidget *window = GTK_WIDGET(gomoku_window_new(GTK_APPLICATION(application), &services));
    gtk_window_present(GTK_WINDOW(window));

    int n_frames = 0;
    g_signal_connect_swapped(gtk_widget_get_frame_clock(window), "paint", G_CALLBACK(count),
                             &n_frames);
    run_for(SETTLE_MS);
    time_stalls(session, &setup);
    g_print("longest stall over %d moves and %d frames: %.1f ms, or in processor time %.1f ms\n",
            N_MOVES, n_frames, longest_stall.clock_ms, longest_stall.processor_ms);

    run_for(SETTLE_MS);
    n_frames = 0;
    run_for(IDLE_MS);
    g_print("frames in %d idle seconds: %d\n", IDLE_MS / 1000, n_frames);
    return EXIT_SUCCESS;
}
