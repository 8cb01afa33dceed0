#include "app/course/course.h"

#include "app/challenge/challenge-page.h"
#include "app/course/lessons.h"
#include "app/wording/names.h"
#include "coach/puzzles/lesson-positions.h"

#include <glib/gi18n.h>

typedef struct {
    GomokuChallengePage *page;
    GomokuPuzzleSet set; /* in a lesson, only its progress counts */
    int lesson;
    int index;
    bool has_warned;
} Course;

static Course *start_course(const GomokuServices *services, GCallback on_solved,
                            GCallback on_move_on)
{
    Course *course = g_new0(Course, 1);
    course->page = gomoku_challenge_page_new_empty(services);
    g_object_set_data_full(G_OBJECT(course->page), "course", course, g_free);
    g_signal_connect_swapped(course->page, "solved", on_solved, course);
    g_signal_connect_swapped(course->page, "move-on", on_move_on, course);
    return course;
}

static void mark_done(Course *course, const char *key)
{
    g_autoptr(GError) error = NULL;
    if (gomoku_progress_mark_done(course->set.progress, key, &error) || course->has_warned)
        return;
    g_autofree char *text =
        /* Translators: %s is the cause. */
        g_strdup_printf(_("Your progress cannot be saved, but you can go on. %s"), error->message);
    gomoku_page_notify(course->page, text);
    course->has_warned = true;
}

static void show_place(const Course *course, const char *title, const GomokuChallenge *challenge,
                       int count)
{
    g_autofree char *place =
        /* Translators: the rules, and which step or puzzle this is: "Freestyle · 2 of 40". */
        g_strdup_printf(_("%s · %d of %d"), gomoku_get_rules_title(&challenge->game.board.rules),
                        course->index + 1, count);
    gomoku_page_set_titles(course->page, title, place);
}

static char *translate(const char *text)
{
    return text != NULL ? g_strdup(_(text)) : NULL;
}

static void load_step(Course *course)
{
    const GomokuLesson *lesson = gomoku_lesson_get(course->lesson);
    const GomokuLessonStep *step = &lesson->steps[course->index];
    const GomokuLessonPosition *position = gomoku_lesson_position_find(step->position);
    const int count = gomoku_lesson_count_steps(lesson);
    const char *last_label = course->lesson + 1 < GOMOKU_N_LESSONS ? _("_Next Lesson") : NULL;
    const GomokuBriefing briefing = {
        .heading = translate(step->heading),
        .prompt = translate(step->prompt),
        .praise = translate(step->praise),
        .advice = translate(step->advice),
        .marks = position->marks,
        .solved_marks = position->solved_marks,
        .line = position->line,
        .hides_bans = position->hides_bans,
        .index = course->index,
        .count = count,
        .next_label = course->index + 1 < count ? _("_Next") : last_label,
    };
    GomokuChallenge challenge;
    gomoku_lesson_position_set_up(position, &challenge);
    show_place(course, _(lesson->title), &challenge, count);
    gomoku_challenge_page_load(course->page, &challenge, &briefing);
}

static void on_step_solved(Course *course)
{
    const GomokuLesson *lesson = gomoku_lesson_get(course->lesson);
    if (course->index + 1 == gomoku_lesson_count_steps(lesson))
        mark_done(course, lesson->key);
}

static void move_in_lessons(Course *course, int offset)
{
    const GomokuLesson *lesson = gomoku_lesson_get(course->lesson);
    course->index += offset;
    if (course->index == gomoku_lesson_count_steps(lesson)) {
        mark_done(course, lesson->key); /* being shown the last step is learning too */
        course->lesson++;
        course->index = 0;
    }
    if (course->lesson < GOMOKU_N_LESSONS)
        load_step(course);
    else
        gomoku_page_go_back(course->page);
}

GomokuPage *gomoku_course_open_lesson(const GomokuServices *services, GomokuProgress *progress,
                                      int lesson)
{
    Course *course =
        start_course(services, G_CALLBACK(on_step_solved), G_CALLBACK(move_in_lessons));
    course->set.progress = progress;
    course->lesson = lesson;
    load_step(course);
    return GOMOKU_PAGE(course->page);
}

static void load_puzzle(Course *course)
{
    const int count = gomoku_puzzle_set_count(course->set);
    GomokuChallenge challenge;
    const GomokuBriefing briefing = {
        .prompt = gomoku_puzzle_set_load(course->set, course->index, &challenge),
        .index = course->index,
        .count = count,
        .next_label = course->index + 1 < count ? _("_Next Puzzle") : NULL,
    };
    show_place(course, gomoku_puzzle_set_get_title(course->set), &challenge, count);
    gomoku_challenge_page_load(course->page, &challenge, &briefing);
}

static void on_puzzle_solved(Course *course)
{
    mark_done(course, gomoku_puzzle_set_get_key(course->set, course->index));
}

static void move_in_puzzles(Course *course, int offset)
{
    course->index += offset;
    if (course->index < gomoku_puzzle_set_count(course->set))
        load_puzzle(course);
    else
        gomoku_page_go_back(course->page);
}

GomokuPage *gomoku_course_open_puzzle(const GomokuServices *services, GomokuPuzzleSet set,
                                      int index)
{
    Course *course =
        start_course(services, G_CALLBACK(on_puzzle_solved), G_CALLBACK(move_in_puzzles));
    course->set = set;
    course->index = index;
    load_puzzle(course);
    return GOMOKU_PAGE(course->page);
}
