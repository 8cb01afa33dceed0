#include "app/course/course.h"

#include "app/course/lessons.h"
#include "coach/puzzles/lesson-positions.h"

#include <glib/gi18n.h>

GomokuCourse gomoku_course_open_lesson(GomokuProgress *progress, int lesson)
{
    const GomokuLesson *opened = gomoku_lesson_get(lesson);
    const char *step = gomoku_progress_get_step(progress, opened->key);
    int index = gomoku_lesson_count_steps(opened) - 1;
    while (index > 0 && g_strcmp0(opened->steps[index].position, step) != 0)
        index--;
    return (GomokuCourse){
        .set.progress = progress, .is_lesson = true, .lesson = lesson, .index = index};
}

GomokuLocalDate gomoku_course_get_today(void)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    return gomoku_local_date_of(now);
}

static GomokuCourse open_puzzle(GomokuProgress *progress, const GomokuPuzzle *puzzle,
                                GomokuChoice choice, GomokuLocalDate date)
{
    const GomokuPuzzleSet set = {.progress = progress, .kind = puzzle->kind};
    const int index = (int)(puzzle - gomoku_puzzle_set_get_puzzle(set, 0));
    return (GomokuCourse){.set = set, .index = index, .choice = choice, .date = date};
}

bool gomoku_course_open_next(GomokuProgress *progress, GomokuCourse *course)
{
    const GomokuLocalDate today = gomoku_course_get_today();
    const GomokuPuzzle *puzzle = gomoku_progress_pick_puzzle(progress, today.day);
    if (puzzle != NULL)
        *course = open_puzzle(progress, puzzle, GOMOKU_CHOICE_NEXT, today);
    return puzzle != NULL;
}

GomokuCourse gomoku_course_open_daily(GomokuProgress *progress)
{
    const GomokuLocalDate today = gomoku_course_get_today();
    return open_puzzle(progress, gomoku_puzzle_get_daily(today.day), GOMOKU_CHOICE_DAILY, today);
}

const char *gomoku_course_get_title(const GomokuCourse *course)
{
    if (course->choice == GOMOKU_CHOICE_DAILY)
        return _("Today’s Puzzle");
    return course->is_lesson ? _(gomoku_lesson_get(course->lesson)->title)
                             : gomoku_puzzle_set_get_title(course->set);
}

static char *translate(const char *text)
{
    return text != NULL ? g_strdup(_(text)) : NULL;
}

static GomokuInstructions load_step(const GomokuCourse *course, GomokuChallenge *challenge)
{
    const GomokuLesson *lesson = gomoku_lesson_get(course->lesson);
    const GomokuLessonStep *step = &lesson->steps[course->index];
    const GomokuLessonPosition *position = gomoku_lesson_position_find(step->position);
    const int count = gomoku_lesson_count_steps(lesson);
    const char *last_label =
        course->lesson + 1 < GOMOKU_N_LESSONS ? _("_Next Lesson") : _("_Play a Game");
    gomoku_lesson_position_set_up(position, challenge);
    return (GomokuInstructions){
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
}

GomokuInstructions gomoku_course_load(const GomokuCourse *course, GomokuChallenge *challenge)
{
    if (course->is_lesson)
        return load_step(course, challenge);
    GomokuInstructions instructions = gomoku_puzzle_set_load(course->set, course->index, challenge);
    const bool is_listed = course->choice == GOMOKU_CHOICE_LISTED;
    if (is_listed) {
        instructions.index = course->index;
        instructions.count = gomoku_puzzle_set_count(course->set);
    }
    if (!is_listed || course->index + 1 < instructions.count)
        instructions.next_label = _("_Next Puzzle");
    return instructions;
}

bool gomoku_course_save(const GomokuCourse *course, bool is_done, GError **error)
{
    GomokuProgress *progress = course->set.progress;
    if (!course->is_lesson)
        return !is_done ||
               gomoku_progress_mark_done(
                   progress, gomoku_puzzle_set_get_key(course->set, course->index).text, error);

    const GomokuLesson *lesson = gomoku_lesson_get(course->lesson);
    const int next = course->index + is_done;
    const bool is_over = next == gomoku_lesson_count_steps(lesson);
    const bool is_marked = !is_over || gomoku_progress_mark_done(progress, lesson->key, error);
    const char *step = next > 0 && !is_over ? lesson->steps[next].position : NULL;
    return gomoku_progress_set_step(progress, lesson->key, step, is_marked ? error : NULL) &&
           is_marked;
}

bool gomoku_course_move(GomokuCourse *course, int offset)
{
    if (course->choice != GOMOKU_CHOICE_LISTED) {
        gomoku_progress_skip_puzzle(course->set.progress,
                                    gomoku_puzzle_set_get_puzzle(course->set, course->index));
        return gomoku_course_open_next(course->set.progress, course);
    }
    course->index += offset;
    if (!course->is_lesson)
        return course->index < gomoku_puzzle_set_count(course->set);
    if (course->index < gomoku_lesson_count_steps(gomoku_lesson_get(course->lesson)))
        return true;
    if (course->lesson + 1 == GOMOKU_N_LESSONS) {
        course->index -= offset; /* the page stays, should the game that it offers be declined */
        return false;
    }
    *course = gomoku_course_open_lesson(course->set.progress, course->lesson + 1);
    return true;
}
