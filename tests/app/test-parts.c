/* The parts of the application that need no display. */
#include "app/board/speech.h"
#include "app/course/course.h"
#include "app/course/lessons.h"
#include "app/look.h"
#include "app/settings.h"
#include "app/synth.h"
#include "app/wording/coach.h"
#include "app/wording/names.h"
#include "draw/marks.h"
#include "record/formats/sgf.h"
#include "record/main-line.h"
#include "support/support.h"

#include <math.h>

START_TEST(every_point_is_found_where_it_is_drawn)
{
    for (int side = 200; side < 2200; side += 37) {
        const int size = side % 2 ? 15 : 19;
        const GomokuGeometry geometry =
            gomoku_geometry_make(size, side, side < 1100 ? 1 : 2, side % 3);
        const double nudge = geometry.cell * 0.45;
        int n_found = 0;
        for (int i = 0; i < size * size; i++) {
            const GomokuPoint point = gomoku_point_nth(i, size);
            n_found += point == gomoku_geometry_find_point(
                                    &geometry, gomoku_geometry_get_x(&geometry, point) + nudge,
                                    gomoku_geometry_get_y(&geometry, point) - nudge);
        }
        ck_assert_int_eq(n_found, (gint64)size * size);
        ck_assert_int_eq(gomoku_geometry_find_point(&geometry, 0, side), GOMOKU_NO_POINT);
        ck_assert_double_ge(geometry.origin, GOMOKU_MARK_REACH * geometry.cell - 1);
    }
}
END_TEST

START_TEST(labels_and_symbols_are_spoken)
{
    g_autofree char *folder = data_path(".");
    g_autofree char *text = read_file(folder, "labels.sgf");
    g_autoptr(GPtrArray) records = gomoku_sgf_read(text, strlen(text), NULL);
    const GomokuRecord *record = records->pdata[0];
    GomokuGame game;
    GomokuScene scene;
    const GomokuNode *last = gomoku_record_play_to_end(record, record->root, &game, NULL);
    gomoku_scene_init(&scene, &game);
    gomoku_scene_set_markup(&scene, last);

    g_autofree char *point = gomoku_describe_point(&scene, gomoku_point_parse("j10"));
    ck_assert_str_eq(point, "J10, empty, label win");
    g_autofree char *board = gomoku_describe_stones(&scene);
    assert_contains(board, "Marked points: F10, cross; G9, label B; I7, label A; J10, label win.");
}
END_TEST

START_TEST(every_mix_of_rules_has_a_name_of_its_own)
{
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int i = 0; i < 2 * N_MIXES; i++) {
        const GomokuRules rules = rules_mix(i / 2, i % 2 ? 19 : 15);
        ck_assert(g_hash_table_add(names, gomoku_describe_rules(&rules)));
    }
    static const char *const expected[] = {"Renju", "Large Board", "Renju, 19×19",
                                           "Exactly Five, no double-three",
                                           "Exactly Five, no double-three for both"};
    for (size_t i = 0; i < G_N_ELEMENTS(expected); i++)
        ck_assert_msg(g_hash_table_contains(names, expected[i]), "no %s", expected[i]);
}
END_TEST

START_TEST(a_trap_names_the_player_who_is_trapped)
{
    const GomokuGame game = game_from_moves("renju+both", "j10 f8 k11 g8 l12 h6 f6 h7 a1 m13");
    GomokuReason reason;
    gomoku_reason_init(&reason, &game, gomoku_point_parse("i9"), NULL);
    ck_assert_str_eq(gomoku_report_reason(&reason), "It forces White onto a forbidden point.");
}
END_TEST

static double get_luminance(guint32 rgb)
{
    static const double weights[] = {0.0722, 0.7152, 0.2126};
    double sum = 0;
    for (int i = 0; i < 3; i++) {
        const double c = (rgb >> 8 * i & 0xff) / 255.0;
        sum += weights[i] * (c <= 0.04045 ? c / 12.92 : pow((c + 0.055) / 1.055, 2.4));
    }
    return sum;
}

/* As WCAG measures it. */
static double get_contrast(guint32 a, guint32 b)
{
    const double ratio = (get_luminance(a) + 0.05) / (get_luminance(b) + 0.05);
    return MAX(ratio, 1 / ratio);
}

START_TEST(every_look_is_readable_and_the_desktop_picks_one)
{
    for (GomokuStyle style = 0; style < GOMOKU_N_STYLES; style++) {
        const GomokuPalette *palette = gomoku_style_get_palette(style);
        ck_assert_double_ge(get_contrast(palette->ink, palette->ground), 4.5);
        ck_assert_double_ge(get_contrast(palette->ink, palette->plate), 7);
        ck_assert_double_ge(get_contrast(0x000000, palette->ground), 3);
    }
    ck_assert_int_eq(gomoku_look_find_style("automatic", false, false), GOMOKU_STYLE_WOOD);
    ck_assert_int_eq(gomoku_look_find_style("automatic", true, false), GOMOKU_STYLE_SLATE);
    ck_assert_int_eq(gomoku_look_find_style("automatic", true, true), GOMOKU_STYLE_PAPER);
    ck_assert_int_eq(gomoku_look_find_style("wood", true, true), GOMOKU_STYLE_DIM_WOOD);
}
END_TEST

START_TEST(a_lesson_reopens_where_it_was_left_until_it_is_done)
{
    g_autofree char *folder = make_scratch_folder();
    g_autoptr(GomokuProgress) progress = gomoku_progress_new(folder);
    GomokuCourse course = gomoku_course_open_lesson(progress, 1);
    for (int step = 0; step < 4; step++) {
        ck_assert_int_eq(gomoku_course_open_lesson(progress, 1).index, step);
        ck_assert(!gomoku_progress_is_done(progress, "lesson-fours"));
        ck_assert(gomoku_course_save(&course, true, NULL) && gomoku_course_move(&course, 1));
    }
    ck_assert(gomoku_progress_is_done(progress, "lesson-fours"));
    ck_assert_int_eq(gomoku_course_open_lesson(progress, 1).index, 0);
    ck_assert(course.lesson == 2 && course.index == 0);
}
END_TEST

START_TEST(four_three_and_blocking_come_before_renju)
{
    g_autoptr(GString) keys = g_string_new(NULL);
    for (int i = 0; i < GOMOKU_N_LESSONS; i++)
        g_string_append(keys, gomoku_lesson_get(i)->key);
    ck_assert(g_pattern_match_simple("*four-three*helpful-blocks*overlines*forbidden*", keys->str));
}
END_TEST

START_TEST(by_default_only_touch_is_confirmed)
{
    g_autoptr(GSettings) settings = gomoku_settings_new(true);
    ck_assert(gomoku_settings_wants_confirmation(settings, GOMOKU_DEVICE_TOUCH));
    ck_assert(!gomoku_settings_wants_confirmation(settings, GOMOKU_DEVICE_POINTER));
    g_settings_set_string(settings, "confirm-moves", "never");
    ck_assert(!gomoku_settings_wants_confirmation(settings, GOMOKU_DEVICE_TOUCH));
}
END_TEST

START_TEST(every_choice_is_remembered)
{
    g_autoptr(GSettings) settings = gomoku_settings_new(true);
    for (int i = 0; i < 2 * N_MIXES; i++) {
        const GomokuChoices choices = {
            .against_friend = i % 2,
            .rung = GOMOKU_RUNG_EASY + i % GOMOKU_RUNG_MASTER,
            .thinking_ms = 100 + i,
            .side = i % GOMOKU_N_SIDES,
            .allow_undo = i / 2 % 2,
            .rules = rules_mix(i % N_MIXES, i < N_MIXES ? 19 : 15),
        };
        gomoku_settings_set_choices(settings, &choices);
        const GomokuChoices read = gomoku_settings_get_choices(settings);
        ck_assert(read.against_friend == choices.against_friend && read.rung == choices.rung);
        ck_assert(read.side == choices.side && read.allow_undo == choices.allow_undo);
        ck_assert_int_eq(read.thinking_ms, choices.thinking_ms);
        ck_assert(gomoku_rules_equal(&read.rules, &choices.rules));
    }
}
END_TEST

START_TEST(tournament_practice_keeps_its_own_settings)
{
    g_autoptr(GSettings) settings = gomoku_settings_new(true);
    g_settings_set_string(settings, "rules", "renju");
    const GomokuChoices before = gomoku_settings_get_choices(settings);
    GomokuChoices choices = gomoku_settings_get_tournament_choices(settings);
    ck_assert_int_eq(gomoku_rules_get_preset(&choices.rules), GOMOKU_PRESET_FREESTYLE);
    ck_assert(choices.without_hints && !choices.allow_undo);
    ck_assert_int_eq(choices.opening, GOMOKU_OPENING_NONE);

    choices.against_friend = !before.against_friend;
    choices.opening = GOMOKU_OPENING_LONG_PRO;
    choices.time = (GomokuTimeControl){7 * 60000, 4000};
    choices.n_games = 4;
    choices.names[1] = gomoku_name_make("오목");
    gomoku_settings_set_choices(settings, &choices);
    const GomokuChoices kept = gomoku_settings_get_tournament_choices(settings);
    ck_assert(kept.opening == choices.opening && kept.n_games == 4);
    ck_assert(kept.time.main_ms == 7 * 60000 && kept.time.increment_ms == 4000);
    ck_assert_str_eq(kept.names[1].text, "오목");

    const GomokuChoices after = gomoku_settings_get_choices(settings);
    ck_assert(after.against_friend == before.against_friend &&
              after.allow_undo == before.allow_undo);
    ck_assert(after.opening == GOMOKU_OPENING_NONE && after.time.main_ms == 0 &&
              after.n_games == 1);
    ck_assert(gomoku_rules_equal(&after.rules, &before.rules));
}
END_TEST

START_TEST(a_random_colour_is_sometimes_each)
{
    const GomokuChoices choices = {.side = GOMOKU_SIDE_RANDOM};
    int n_white = 0;
    g_random_set_seed(1);
    for (int i = 0; i < 100; i++)
        n_white += gomoku_choices_make_setup(&choices).black_seat;
    ck_assert(n_white > 30 && n_white < 70);
}
END_TEST

START_TEST(every_sound_is_short_and_soft_and_has_no_edge)
{
    g_autoptr(GArray) samples = gomoku_synthesise(_i);
    int peak = 0;
    for (guint i = 0; i < samples->len; i++)
        peak = MAX(peak, ABS(g_array_index(samples, gint16, i)));
    ck_assert(peak > G_MAXINT16 / 10 && peak < G_MAXINT16 / 2);
    ck_assert_double_lt(samples->len, GOMOKU_SAMPLE_RATE * (_i == GOMOKU_SOUND_STONE ? 0.2 : 1.5));
    ck_assert_int_eq(g_array_index(samples, gint16, 0), 0);
    ck_assert_int_eq(g_array_index(samples, gint16, samples->len - 1), 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_sound_is_short_and_soft_and_has_no_edge, 0, GOMOKU_N_SOUNDS);
    tcase_add_test(tests, every_point_is_found_where_it_is_drawn);
    tcase_add_test(tests, labels_and_symbols_are_spoken);
    tcase_add_test(tests, a_trap_names_the_player_who_is_trapped);
    tcase_add_test(tests, every_mix_of_rules_has_a_name_of_its_own);
    tcase_add_test(tests, every_look_is_readable_and_the_desktop_picks_one);
    tcase_add_test(tests, a_lesson_reopens_where_it_was_left_until_it_is_done);
    tcase_add_test(tests, four_three_and_blocking_come_before_renju);
    tcase_add_test(tests, by_default_only_touch_is_confirmed);
    tcase_add_test(tests, every_choice_is_remembered);
    tcase_add_test(tests, tournament_practice_keeps_its_own_settings);
    tcase_add_test(tests, a_random_colour_is_sometimes_each);
}
