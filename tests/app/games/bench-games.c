/* How soon the Games and Progress pages show 10,000 games, and how long a frame of scrolling takes.
 */
#include "app/games/games-page.h"
#include "app/progress/progress-page.h"
#include "app/settings.h"
#include "app/shell/window.h"
#include "play/save.h"

#include <glib/gstdio.h>

enum { N_GAMES = 10000, N_MOVES = 40, N_FRAMES = 300, PIXELS_A_FRAME = 40 };

static void store_games(const char *folder, GomokuState *state)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autofree char *games = g_build_filename(folder, "games", NULL);
    g_mkdir_with_parents(games, 0700);
    for (int i = 0; i < N_GAMES; i++) {
        gomoku_game_init(&state->game, &state->setup.rules);
        for (int move = 0; move < N_MOVES; move++)
            gomoku_game_play(
                &state->game,
                gomoku_point_at(g_rand_int_range(random, 2, 13), g_rand_int_range(random, 2, 13)),
                NULL);
        if (state->game.result == GOMOKU_RESULT_NONE)
            gomoku_game_declare(&state->game,
                                g_rand_boolean(random) ? GOMOKU_RESULT_BLACK : GOMOKU_RESULT_WHITE,
                                GOMOKU_ENDING_RESIGNATION);
        state->started = i;
        g_autofree char *path = g_strdup_printf("%s/%05d.sgf", games, i);
        g_autofree char *text = gomoku_save_write(state);
        g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
    }
}

static double get_ms(void)
{
    return (double)g_get_monotonic_time() / 1e3;
}

typedef struct {
    int count;
    double began;
    double ms; /* of the last one */
} Frames;

static void begin_frame(Frames *frames)
{
    frames->began = get_ms();
}

static void end_frame(Frames *frames)
{
    frames->ms = get_ms() - frames->began;
    frames->count++;
}

static void draw_frame(GtkWidget *window, const Frames *frames)
{
    const int before = frames->count;
    gtk_widget_queue_draw(window);
    while (frames->count == before)
        g_main_context_iteration(NULL, TRUE);
}

static void wait_for_games(GtkListView *list, guint n_games)
{
    while (g_list_model_get_n_items(G_LIST_MODEL(gtk_list_view_get_model(list))) <= n_games)
        g_main_context_iteration(NULL, TRUE);
}

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

int main(void)
{
    g_autoptr(AdwApplication) application = adw_application_new(NULL, G_APPLICATION_NON_UNIQUE);
    g_application_set_resource_base_path(G_APPLICATION(application), "/gomoku");
    g_application_register(G_APPLICATION(application), NULL, NULL);

    g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "gomoku-bench", NULL);
    GomokuState state = {.setup = {.rules = gomoku_rules_from_preset(GOMOKU_PRESET_FREESTYLE),
                                   .seats[1] = gomoku_seat_make_computer(GOMOKU_RUNG_HARD, 0)}};
    store_games(folder, &state);
    g_autoptr(GSettings) settings = gomoku_settings_new(true);
    g_autoptr(GomokuSession) session = gomoku_session_new(0);
    g_autoptr(GomokuStore) store = gomoku_store_new(folder);
    gomoku_session_start(session, &state.setup);
    const double launched = get_ms();
    g_autoptr(GomokuRater) rater = gomoku_rater_new(folder, session, store);
    while (!gomoku_rater_is_ready(rater))
        g_main_context_iteration(NULL, TRUE);
    g_print("the games are rated, in the background, after %.0f ms\n", get_ms() - launched);
    const GomokuServices services = {.session = session,
                                     .rater = rater,
                                     .store = store,
                                     .settings = settings,
                                     .folder = folder,
                                     .queue = gomoku_session_get_engine_queue(session)};
    GtkWidget *window = GTK_WIDGET(gomoku_window_new(GTK_APPLICATION(application), &services));
    gtk_window_present(GTK_WINDOW(window));

    Frames frames = {0};
    GdkFrameClock *clock = gtk_widget_get_frame_clock(window);
    g_signal_connect_swapped(clock, "before-paint", G_CALLBACK(begin_frame), &frames);
    g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(end_frame), &frames);
    draw_frame(window, &frames);

    double opened = get_ms();
    gomoku_window_push(GOMOKU_WINDOW(window), gomoku_progress_page_new(&services));
    draw_frame(window, &frames);
    g_print("Progress is on screen after %.0f ms\n", get_ms() - opened);
    gomoku_navigator_pop(gomoku_window_get_navigator(GOMOKU_WINDOW(window)));
    draw_frame(window, &frames);

    opened = get_ms();
    GomokuPage *page = gomoku_games_page_new(&services);
    gomoku_window_push(GOMOKU_WINDOW(window), page);
    GtkListView *list = GTK_LIST_VIEW(
        gtk_widget_get_template_child(GTK_WIDGET(page), GOMOKU_TYPE_GAMES_PAGE, "list"));
    wait_for_games(list, 1);
    draw_frame(window, &frames);
    g_print("the newest games are on screen after %.0f ms\n", get_ms() - opened);
    wait_for_games(list, N_GAMES);
    g_print("all %d are listed and counted after %.0f ms\n", N_GAMES, get_ms() - opened);

    double times[N_FRAMES];
    GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(list));
    draw_frame(window, &frames);
    for (int i = 0; i < N_FRAMES; i++) {
        const double before = get_ms();
        gtk_adjustment_set_value(scroll, gtk_adjustment_get_value(scroll) + PIXELS_A_FRAME);
        times[i] = get_ms() - before;
        draw_frame(window, &frames);
        times[i] += frames.ms;
    }
    qsort(times, N_FRAMES, sizeof times[0], compare_times);
    g_print("a frame while scrolling: median %.1f ms, longest %.1f ms\n", times[N_FRAMES / 2],
            times[N_FRAMES - 1]);
    return EXIT_SUCCESS;
}
