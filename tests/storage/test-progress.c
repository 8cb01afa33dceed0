#include "storage/progress.h"
#include "support/support.h"

static GomokuProgress *load(const char *folder)
{
    GomokuProgress *progress = gomoku_progress_new(folder);
    ck_assert(gomoku_progress_load(progress, NULL));
    return progress;
}

static const GomokuChallenge *get_own(const GomokuProgress *progress, guint index)
{
    const GomokuOwnPuzzle *puzzle = gomoku_progress_get_own_puzzles(progress)->pdata[index];
    return &puzzle->challenge;
}

START_TEST(version_1_is_read)
{
    g_autofree char *folder = make_scratch_folder();
    g_autofree char *sample = read_file(g_getenv("GOMOKU_TEST_DATA"), "saves/learning-1.ini");
    write_file(folder, "learning.ini", sample);
    g_autoptr(GomokuProgress) progress = load(folder);
    ck_assert(gomoku_progress_is_done(progress, "lesson-five"));
    ck_assert(!gomoku_progress_is_done(progress, "lesson-fours"));
    ck_assert_int_eq(get_own(progress, 0)->answers[0], gomoku_point_parse("j8"));
    ck_assert_int_eq(get_own(progress, 0)->game.board.rules.bans, GOMOKU_ALL_BANS);

    /* A puzzle that is no longer in the set stays solved, in case it comes back. */
    ck_assert(gomoku_progress_mark_done(progress, "lesson-fours", NULL));
    g_autofree char *text = read_file(folder, "learning.ini");
    assert_contains(text, "0123456789ab=true");
}
END_TEST

START_TEST(a_lessons_step_is_kept_beside_the_rest)
{
    g_autofree char *folder = make_scratch_folder();
    g_autofree char *sample = read_file(g_getenv("GOMOKU_TEST_DATA"), "saves/learning-1-steps.ini");
    write_file(folder, "learning.ini", sample);
    g_autoptr(GomokuProgress) progress = load(folder);
    ck_assert_str_eq(gomoku_progress_get_step(progress, "lesson-fours"), "win-first");
    ck_assert(gomoku_progress_set_step(progress, "lesson-fours", NULL, NULL));
    ck_assert(gomoku_progress_set_step(progress, "lesson-threes", "which-three", NULL));

    g_autoptr(GomokuProgress) again = load(folder);
    ck_assert_ptr_null(gomoku_progress_get_step(again, "lesson-fours"));
    ck_assert_str_eq(gomoku_progress_get_step(again, "lesson-threes"), "which-three");
    ck_assert(gomoku_progress_is_done(again, "lesson-five"));
}
END_TEST

static int get_day(GDateYear year, GDateMonth month, GDateDay day)
{
    g_autoptr(GDate) date = g_date_new_dmy(day, month, year);
    return (int)g_date_get_julian(date);
}

START_TEST(the_rating_the_missed_puzzles_and_the_streak_are_read)
{
    g_autofree char *folder = make_scratch_folder();
    g_autofree char *sample =
        read_file(g_getenv("GOMOKU_TEST_DATA"), "saves/learning-1-rating.ini");
    write_file(folder, "learning.ini", sample);
    g_autoptr(GomokuProgress) progress = load(folder);
    const GomokuTraining *training = gomoku_progress_get_training(progress);
    const GomokuStreak *streak = gomoku_progress_get_streak(progress);
    ck_assert_double_eq(training->rating.value, 1040);
    ck_assert_double_eq(training->rating.deviation, 85);
    ck_assert_int_eq(streak->length, 4);
    ck_assert_int_eq(streak->last.day, get_day(2026, 12, 29));
    ck_assert_int_eq(streak->last.utc_offset_minutes, -300);
    ck_assert_str_ne(gomoku_progress_pick_puzzle(progress, get_day(2026, 12, 31))->key,
                     "e34031d9380d");
    ck_assert_str_eq(gomoku_progress_pick_puzzle(progress, get_day(2027, 1, 1))->key,
                     "e34031d9380d");
}
END_TEST

START_TEST(two_windows_add_to_one_rating)
{
    g_autofree char *folder = make_scratch_folder();
    g_autoptr(GomokuProgress) first = load(folder);
    g_autoptr(GomokuProgress) second = load(folder);
    const GomokuLocalDate today = {get_day(2026, 12, 29), 60};
    int count = 0;
    const GomokuPuzzle *puzzles = gomoku_puzzles_get_all(&count);
    ck_assert(gomoku_progress_record_try(first, &puzzles[0], GOMOKU_TRY_MISSED, today.day, NULL));
    ck_assert(gomoku_progress_record_daily(second, today, NULL));
    ck_assert(gomoku_progress_record_try(second, &puzzles[1], GOMOKU_TRY_UNAIDED, today.day, NULL));

    g_autoptr(GomokuProgress) later = load(folder);
    const GomokuTraining *training = gomoku_progress_get_training(later);
    ck_assert_int_eq(training->n_rated, 2);
    ck_assert_double_eq(training->rating.value, gomoku_progress_get_training(second)->rating.value);
    ck_assert(gomoku_training_is_due(training, &puzzles[0], today.day + 3));
    ck_assert(gomoku_streak_has(gomoku_progress_get_streak(later), today));
}
END_TEST

START_TEST(marks_and_own_puzzles_are_kept_side_by_side)
{
    g_autofree char *scratch = make_scratch_folder();
    g_autofree char *folder = g_build_filename(scratch, "new", NULL);
    g_autoptr(GomokuProgress) progress = load(folder);
    GomokuGame game = game_from_moves("large+no-overline", "a1 q18 a3 r18 a5 p18 a7");
    const GomokuGame mirrored = game_from_moves("large+no-overline", "a1 r17 c1 r18 e1 r16 g1");
    ck_assert(gomoku_own_puzzle_add(folder, &game, gomoku_point_parse("o18"), NULL));
    ck_assert(gomoku_own_puzzle_add(folder, &mirrored, gomoku_point_parse("r15"), NULL));
    ck_assert(gomoku_progress_mark_done(progress, "lesson-five", NULL));

    g_autoptr(GomokuProgress) later = load(folder);
    ck_assert(gomoku_progress_is_done(later, "lesson-five"));
    ck_assert_uint_eq(gomoku_progress_get_own_puzzles(later)->len, 1);
    const GomokuGame *kept = &get_own(later, 0)->game;
    ck_assert(gomoku_rules_equal(&kept->board.rules, &game.board.rules));
    ck_assert_mem_eq(kept->board.stones, game.board.stones, sizeof game.board.stones);
    ck_assert_int_eq(kept->turn, GOMOKU_WHITE);
}
END_TEST

static const char *const damaged[] = {
    "",
    "not a key file",
    "[Done]\nlesson-five=true\n",
    "[Learning]\nversion=1\n[Puzzle a]\nrules=renju\nsize=99\nturn=black\nanswer=h8\n",
    "[Learning]\nversion=1\n[Puzzle a]\nrules=renju\nsize=15\nturn=black\nblack=z9\nanswer=h8\n",
    "[Learning]\nversion=1\n[Puzzle a]\nrules=renju\nsize=15\nturn=black\nblack=h8\nanswer=h8\n",
    "[Learning]\nversion=1\n[Puzzle a]\nrules=renju\nsize=15\nanswer=h8\n",
};

START_TEST(a_damaged_file_is_set_aside)
{
    g_autofree char *folder = make_scratch_folder();
    g_autoptr(GomokuProgress) progress = gomoku_progress_new(folder);
    g_autoptr(GError) error = NULL;
    write_file(folder, "learning.ini", damaged[_i]);
    write_file(folder, "learning-damaged-1.ini", "earlier");
    ck_assert(!gomoku_progress_load(progress, &error));
    assert_contains(error->message, "learning-damaged-2.ini");
    ck_assert(gomoku_progress_mark_done(progress, "lesson-five", NULL));
    g_autofree char *kept = read_file(folder, "learning-damaged-2.ini");
    ck_assert_str_eq(kept, damaged[_i]);
}
END_TEST

START_TEST(a_newer_file_is_left_alone)
{
    static const char newer[] = "[Learning]\nversion=2\n";
    g_autofree char *folder = make_scratch_folder();
    g_autoptr(GomokuProgress) progress = gomoku_progress_new(folder);
    g_autoptr(GError) error = NULL;
    const GomokuGame game = game_from_moves("freestyle", "g8 g3 h8 h3 i8 i3");
    write_file(folder, "learning.ini", newer);
    ck_assert(!gomoku_progress_load(progress, &error));
    assert_contains(error->message, "newer version");
    ck_assert(!gomoku_own_puzzle_add(folder, &game, gomoku_point_parse("j8"), NULL));
    ck_assert(!gomoku_progress_mark_done(progress, "lesson-five", NULL));
    ck_assert(gomoku_progress_is_done(progress, "lesson-five"));
    ck_assert(!gomoku_progress_record_daily(progress, (GomokuLocalDate){740000, 0}, NULL));
    ck_assert_int_eq(gomoku_progress_get_streak(progress)->length, 1);
    g_autofree char *text = read_file(folder, "learning.ini");
    ck_assert_str_eq(text, newer);
}
END_TEST

#define GOOD_PUZZLE(key, answer)                                                                   \
    "[Puzzle " key "]\nrules=renju\nsize=15\nblack=g8 h8 i8\nturn=black\nanswer=" answer "\n"

static const char *const bad_entries[] = {
    GOOD_PUZZLE("bad", "h8"), /* the answer has a stone */
    "[Puzzle bad]\nrules=caro\n",
    "[Puzzle bad\nrules=renju\nsize=15\nblack=a1\nturn=black\nanswer=a2\n",
    "[Puzzle bad]\nrules=renju\nsize=15\nblack g8\nturn=black\nanswer=a2\n",
    "\xff\xfe garbage\n",
    "[Rating]\nvalue=nan\ndeviation=80\npuzzles=3\ndate=2026-12-29\n",
    "[Missed]\n0123456789ab=2026-02-30\n",
    "[Daily]\ndays=-1\ndate=2026-12-29\nutc-offset=0\n",
};

START_TEST(only_the_bad_entry_is_set_aside)
{
    g_autofree char *folder = make_scratch_folder();
    g_autofree char *text =
        g_strconcat("[Learning]\nversion=1\n" GOOD_PUZZLE("first", "j8"), bad_entries[_i],
                    GOOD_PUZZLE("last", "f8") "[Done]\nlesson-five=true\n", NULL);
    write_file(folder, "learning.ini", text);
    for (int launch = 0; launch < 2; launch++) {
        g_autoptr(GomokuProgress) progress = gomoku_progress_new(folder);
        ck_assert(gomoku_progress_load(progress, NULL) == (launch > 0));
        ck_assert(gomoku_progress_is_done(progress, "lesson-five"));
        ck_assert_uint_eq(gomoku_progress_get_own_puzzles(progress)->len, 2);
        ck_assert_int_eq(get_own(progress, 0)->answers[0], gomoku_point_parse("j8"));
        ck_assert_int_eq(get_own(progress, 1)->answers[0], gomoku_point_parse("f8"));
    }
    g_autofree char *kept = read_file(folder, "learning-damaged-1.ini");
    ck_assert_str_eq(kept, text);
}
END_TEST

START_TEST(a_bad_line_costs_no_other_mark)
{
    g_autofree char *folder = make_scratch_folder();
    write_file(folder, "learning.ini", "[Learning]\nversion=1\n[Done]\na=true\nb tr\nc=true\n");
    g_autoptr(GomokuProgress) progress = gomoku_progress_new(folder);
    ck_assert(!gomoku_progress_load(progress, NULL));
    ck_assert(gomoku_progress_is_done(progress, "a") && gomoku_progress_is_done(progress, "c"));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, version_1_is_read);
    tcase_add_test(tests, a_lessons_step_is_kept_beside_the_rest);
    tcase_add_test(tests, the_rating_the_missed_puzzles_and_the_streak_are_read);
    tcase_add_test(tests, two_windows_add_to_one_rating);
    tcase_add_test(tests, marks_and_own_puzzles_are_kept_side_by_side);
    tcase_add_loop_test(tests, a_damaged_file_is_set_aside, 0, G_N_ELEMENTS(damaged));
    tcase_add_test(tests, a_newer_file_is_left_alone);
    tcase_add_loop_test(tests, only_the_bad_entry_is_set_aside, 0, G_N_ELEMENTS(bad_entries));
    tcase_add_test(tests, a_bad_line_costs_no_other_mark);
}
