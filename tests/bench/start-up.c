/* From starting a process to its first painted frame: the game, against an empty window. */
#include "app/shell/application.h"
#include "play/program.h"

enum { N_RUNS = 21 };

static void on_painted(void)
{
    g_print("%" G_GINT64_FORMAT "\n", g_get_monotonic_time());
    _Exit(EXIT_SUCCESS);
}

static void on_mapped(GtkWidget *window)
{
    g_signal_connect_after(gtk_widget_get_frame_clock(window), "paint", on_painted, NULL);
}

static void on_window_added(G_GNUC_UNUSED GtkApplication *application, GtkWindow *window)
{
    g_signal_connect(window, "map", G_CALLBACK(on_mapped), NULL);
}

/* The game's size, and a header bar, without which a libadwaita window cannot be closed. */
static void open_empty_window(GtkApplication *application)
{
    GtkWidget *header = g_object_new(ADW_TYPE_HEADER_BAR, "valign", GTK_ALIGN_START, NULL);
    gtk_window_present(g_object_new(ADW_TYPE_APPLICATION_WINDOW, "application", application,
                                    "default-width", 1040, "default-height", 768, "content", header,
                                    NULL));
}

static int run_until_painted(const char *kind)
{
    gomoku_program_init("gomoku");
    g_autoptr(GApplication) application = NULL;
    if (g_str_equal(kind, "game")) {
        application = G_APPLICATION(gomoku_application_new());
    } else {
        application = G_APPLICATION(adw_application_new("org.example.Empty", 0));
        g_signal_connect(application, "activate", G_CALLBACK(open_empty_window), NULL);
    }
    g_signal_connect(application, "window-added", G_CALLBACK(on_window_added), NULL);
    return g_application_run(application, 0, NULL);
}

static double time_start(const char *program, const char *kind)
{
    const gint64 start = g_get_monotonic_time();
    g_autoptr(GSubprocess) process =
        g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, program, kind, NULL);
    g_autofree char *painted = NULL;
    if (!g_subprocess_communicate_utf8(process, NULL, NULL, &painted, NULL, NULL) || !painted[0])
        g_error("The %s window never painted", kind);
    return (double)(g_ascii_strtoll(painted, NULL, 10) - start) / 1000;
}

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

int main(int argc, char **argv)
{
    if (argc > 1)
        return run_until_painted(argv[1]);

    double game[N_RUNS];
    double empty[N_RUNS];
    for (int i = 0; i < N_RUNS; i++) {
        game[i] = time_start(argv[0], "game");
        empty[i] = time_start(argv[0], "empty");
    }
    qsort(game, N_RUNS, sizeof *game, compare_times);
    qsort(empty, N_RUNS, sizeof *empty, compare_times);
    g_print("first frame: game %.0f ms, empty window %.0f ms, ratio %.2f (medians of %d)\n",
            game[N_RUNS / 2], empty[N_RUNS / 2], game[N_RUNS / 2] / empty[N_RUNS / 2], N_RUNS);
    return EXIT_SUCCESS;
}
