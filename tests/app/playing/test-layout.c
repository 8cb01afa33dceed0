/* The playing screen's geometry, measured in this process: on a phone and on a desktop, right to
 * left, and in every language. */
#include "app/board/view.h"
#include "app/playing/player-card.h"
#include "app/settings.h"
#include "app/shell/actions.h"
#include "app/shell/window.h"
#include "app/widgets/move-list.h"
#include "config.h"
#include "play/program.h"
#include "play/save.h"
#include "support/support.h"

#include <glib/gi18n.h>

#define SAVED(rest) "(;XV[2]XB[0]XT[0]XH[12]XU[3]" rest ")"
#define FRIENDS "XS[person:person]XN[Bartholomew Jones Jr][Mina]"
#define MATCH "XL[7]XW[black:row:0:9:0:0][draw:agreement:1:9:0:0]XC[9000000:0:8000000:8000000]"
#define RENJU "RU[renju]XS[person:person]XA[1]"
#define FOUR ";B[hh];W[ig];B[ji];W[gg]"
#define WON ";B[hh];W[aa];B[ih];W[ab];B[jh];W[ac];B[kh];W[ad];B[lh]"

static const char *const games[] = {
    SAVED("XS[person:easy]XA[1]"),
    SAVED("XS[person:easy]XA[1]" WON),
    SAVED(FRIENDS "XA[1]XK[12:10:1]" WON),
    SAVED(FRIENDS "XA[0]XI[1]XP[1]" MATCH ";B[hh]"),
    SAVED("XS[person:person]XA[1]XO[swap2]" MATCH ";B[hh];W[aa];B[ig]"),
    SAVED(RENJU "XO[yamaguchi];B[hh];W[ig];B[ji]"),
    SAVED(RENJU "XO[taraguchi-10]XD[black][white][black]" FOUR),
    SAVED(RENJU "XO[soosorv-8]XD[black][8][white][aa]" FOUR),
};

static const struct {
    const char *language;
    GtkTextDirection direction;
} variants[] = {
    {"en", GTK_TEXT_DIR_LTR}, {"en", GTK_TEXT_DIR_RTL},    {"ko", GTK_TEXT_DIR_LTR},
    {"ja", GTK_TEXT_DIR_LTR}, {"zh_CN", GTK_TEXT_DIR_LTR},
};

static void count(int *counter)
{
    (*counter)++;
}

/* Two frames, since the column changes once it knows that it is stacked. */
static void wait_for_layout(GtkWidget *window)
{
    GdkFrameClock *clock = gtk_widget_get_frame_clock(window);
    int n_frames = 0;
    const gulong handler =
        g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(count), &n_frames);
    while (n_frames < 2) {
        gtk_widget_queue_allocate(window);
        g_main_context_iteration(NULL, TRUE);
    }
    g_signal_handler_disconnect(clock, handler);
}

static graphene_rect_t get_bounds(gpointer widget)
{
    graphene_rect_t bounds;
    ck_assert(gtk_widget_compute_bounds(widget, GTK_WIDGET(gtk_widget_get_root(widget)), &bounds));
    return bounds;
}

/* What shows of these types. The move list scrolls, so its insides are left out. */
static void collect(GtkWidget *widget, GType type, GPtrArray *found)
{
    if (!gtk_widget_get_mapped(widget))
        return;
    if (G_TYPE_CHECK_INSTANCE_TYPE(widget, type))
        g_ptr_array_add(found, widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget);
         child != NULL && !GOMOKU_IS_MOVE_LIST(widget); child = gtk_widget_get_next_sibling(child))
        collect(child, type, found);
}

static GPtrArray *find_all(GomokuWindow *window, GType type)
{
    GPtrArray *found = g_ptr_array_new();
    collect(GTK_WIDGET(gomoku_navigator_get_top(gomoku_window_get_navigator(window))), type, found);
    ck_assert_uint_gt(found->len, 0);
    return found;
}

static graphene_rect_t find_bounds(GomokuWindow *window, GType type)
{
    g_autoptr(GPtrArray) found = find_all(window, type);
    return get_bounds(found->pdata[0]);
}

static void check_labels(GomokuWindow *window)
{
    const graphene_rect_t whole = get_bounds(window);
    g_autoptr(GPtrArray) labels = find_all(window, GTK_TYPE_LABEL);
    for (guint i = 0; i < labels->len; i++) {
        GtkLabel *label = labels->pdata[i];
        const char *text = gtk_label_get_text(label);
        const graphene_rect_t bounds = get_bounds(label);
        GtkWidget *card = gtk_widget_get_ancestor(GTK_WIDGET(label), GOMOKU_TYPE_PLAYER_CARD);
        const graphene_rect_t room = card != NULL ? get_bounds(card) : whole;
        const bool is_name = card != NULL && gtk_widget_has_css_class(GTK_WIDGET(label), "heading");
        ck_assert_msg(graphene_rect_contains_rect(&room, &bounds), "“%s” sticks out", text);
        ck_assert_msg(is_name || !pango_layout_is_ellipsized(gtk_label_get_layout(label)),
                      "“%s” is cut short", text);
        for (guint k = 0; k < i; k++) {
            const graphene_rect_t other = get_bounds(labels->pdata[k]);
            ck_assert_msg(!graphene_rect_intersection(&bounds, &other, NULL), "“%s” runs into “%s”",
                          text, gtk_label_get_text(labels->pdata[k]));
        }
    }
}

static void check_board(GomokuWindow *window, const graphene_rect_t *wanted)
{
    const graphene_rect_t board = find_bounds(window, GOMOKU_TYPE_BOARD_VIEW);
    ck_assert_msg(graphene_rect_equal(&board, wanted), "the board has moved");
}

static void check_window(GtkApplication *application, const GomokuServices *services, int width,
                         int height)
{
    g_settings_set(services->settings, "window-size", "(ii)", width, height);
    GomokuWindow *window = gomoku_window_new(application, services);
    gtk_window_present(GTK_WINDOW(window));
    wait_for_layout(GTK_WIDGET(window));
    ck_assert_int_le(gtk_widget_get_width(GTK_WIDGET(window)), width);

    const graphene_rect_t board = find_bounds(window, GOMOKU_TYPE_BOARD_VIEW);
    const graphene_rect_t first = find_bounds(window, GOMOKU_TYPE_PLAYER_CARD);
    const bool is_mirrored = gtk_widget_get_default_direction() == GTK_TEXT_DIR_RTL;
    ck_assert(board.size.width > 0.8F * (float)MIN(width, height));
    ck_assert((first.origin.x > board.origin.x) == is_mirrored);
    if (width > height)
        ck_assert((board.origin.x > (float)width / 4) == is_mirrored);

    for (size_t i = 0; i < G_N_ELEMENTS(games); i++) {
        g_autoptr(GBytes) bytes = g_bytes_new_static(games[i], strlen(games[i]));
        g_autofree GomokuState *state = gomoku_save_read(bytes, NULL);
        gomoku_session_restore(services->session, state);
        gomoku_session_resume(services->session);
        wait_for_layout(GTK_WIDGET(window));
        check_labels(window);
        check_board(window, &board);
    }
    /* Another page, with another bar and column. */
    g_action_group_activate_action(G_ACTION_GROUP(application), "set-up", NULL);
    ck_assert(!gomoku_navigator_is_home(gomoku_window_get_navigator(window)));
    wait_for_layout(GTK_WIDGET(window));
    check_board(window, &board);
    gtk_window_destroy(GTK_WINDOW(window));
}

START_TEST(nothing_collides_and_the_board_stays_put)
{
    g_autofree char *locales =
        g_build_filename(g_getenv("GOMOKU_TEST_PROGRAMS"), GOMOKU_LOCALE_DIR, NULL);
    g_setenv("LANGUAGE", variants[_i].language, TRUE);
    g_setenv("GSETTINGS_BACKEND", "memory", TRUE);
    gomoku_program_init("gomoku");
    bindtextdomain(GETTEXT_PACKAGE, locales);
    ck_assert(g_str_equal(_("Your turn"), "Your turn") == g_str_equal(variants[_i].language, "en"));

    g_autoptr(AdwApplication) application = adw_application_new(NULL, G_APPLICATION_NON_UNIQUE);
    g_application_set_resource_base_path(G_APPLICATION(application), "/gomoku");
    ck_assert(g_application_register(G_APPLICATION(application), NULL, NULL));
    gomoku_actions_add(GTK_APPLICATION(application));
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, NULL);
    gtk_widget_set_default_direction(variants[_i].direction);

    g_autofree char *folder = make_scratch_folder();
    g_autoptr(GSettings) settings = gomoku_settings_new(true);
    g_autoptr(GomokuSession) session = gomoku_session_new(0);
    g_autoptr(GomokuStore) store = gomoku_store_new(folder);
    g_autoptr(GomokuRater) rater = gomoku_rater_new(folder, session, store);
    gomoku_rater_get_standing(rater); /* so that the result card has its rating at once */
    const GomokuServices services = {.session = session,
                                     .rater = rater,
                                     .store = store,
                                     .settings = settings,
                                     .folder = folder,
                                     .queue = gomoku_session_get_engine_queue(session)};
    gomoku_session_start(
        session, &(GomokuSetup){.rules = gomoku_rules_from_preset(GOMOKU_PRESET_FREESTYLE)});
    check_window(GTK_APPLICATION(application), &services, 360, 640);
    check_window(GTK_APPLICATION(application), &services, 1040, 768);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, nothing_collides_and_the_board_stays_put, 0, G_N_ELEMENTS(variants));
}
