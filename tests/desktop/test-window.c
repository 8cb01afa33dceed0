/* The running game among other programs: the window manager and the sound server. */
#include "app/driver.h"

static void wait_for_answer(const char *question, const char *wanted)
{
    for (int tries = 0;; tries++) {
        g_autofree char *answer = xdotool("%s", question);
        if (strstr(answer, wanted) != NULL)
            return;
        wait_a_moment(tries, wanted);
    }
}

START_TEST(a_second_launch_raises_the_first_window)
{
    g_auto(App) app = app_new();
    app_launch(&app, "--opponent=friend");
    type_moves("h8");
    app_wait_for(&app, "H8, black*");
    g_autofree char *window = xdotool("getactivewindow");
    g_free(xdotool("windowminimize --sync %s", window));

    app_launch_again(&app, "");
    wait_for_answer("getactivewindow", window);
    ck_assert_int_eq(atspi_accessible_get_child_count(app.root, NULL), 1);
    ck_assert(app_shows(&app, "H8, black*"));
}
END_TEST

START_TEST(the_window_remembers_its_size)
{
    g_auto(App) app = app_new();
    app_launch(&app, "");
    g_free(xdotool("getactivewindow windowsize --sync %%1 400 640"));
    type_moves("h8");
    app_wait_for(&app, "*, white, last move");
    press_keys("ctrl+w");
    app_wait_for_exit(&app);

    app_launch(&app, "");
    wait_for_answer("getactivewindow getwindowgeometry", "400x640");
}
END_TEST

/* A socket that hangs up stands for a broken server: the game must try it, and say nothing. */
START_TEST(sound_goes_to_the_server_until_it_is_switched_off)
{
    g_auto(App) app = app_new();
    g_autofree char *path = g_build_filename(app.home, "pulse.socket", NULL);
    g_autofree char *server = g_strconcat("unix:", path, NULL);
    g_autoptr(GSocketAddress) address = g_unix_socket_address_new(path);
    g_autoptr(GSocket) socket = g_socket_new(G_SOCKET_FAMILY_UNIX, G_SOCKET_TYPE_STREAM, 0, NULL);
    ck_assert(g_socket_bind(socket, address, FALSE, NULL) && g_socket_listen(socket, NULL));
    g_socket_set_timeout(socket, 30);
    g_setenv("PULSE_SERVER", server, TRUE);

    app_launch(&app, "--opponent=friend");
    type_moves("h8");
    GSocket *call = g_socket_accept(socket, NULL, NULL);
    ck_assert_ptr_nonnull(call);
    g_object_unref(call);

    press_keys("ctrl+comma");
    wait_for_active_window("Preferences");
    press_keys("alt+s");
    app_close_dialog(&app, "Show Coordinates");
    type_moves("i9");
    app_wait_for(&app, "I9, white*");
    ck_assert(!g_socket_condition_timed_wait(socket, G_IO_IN, G_USEC_PER_SEC / 2, NULL, NULL));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_second_launch_raises_the_first_window);
    tcase_add_test(tests, the_window_remembers_its_size);
    tcase_add_test(tests, sound_goes_to_the_server_until_it_is_switched_off);
}
