#include "app/course/course.h"

#include "app/course/lessons.h"
#include "coach/puzzles/lesson-positions.h"

#include <glib/gi18n.h>

const char *gomoku_course_get_title(const GomokuCourse *course)
{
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
    const char *last_label = course->lesson + 1 < GOMOKU_N_LESSONS ? _("_Next Lesson") : NULL;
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
    const int count = gomoku_puzzle_set_count(course->set);
    return (GomokuInstructions){
        .prompt = gomoku_puzzle_set_load(course->set, course->index, challenge),
        .index = course->index,
        .count = count,
        .next_label = course->index + 1 < count ? _("_Next Puzzle") : NULL,
    };
}

const char *gomoku_course_get_key(const GomokuCourse *course)
{
    if (!course->is_lesson)
        return gomoku_puzzle_set_get_key(course->set, course->index);
    const GomokuLesson *lesson = gomoku_lesson_get(course->lesson);
    return course->index + 1 == gomoku_lesson_count_steps(lesson) ? lesson->key : NULL;
}

bool gomoku_course_move(GomokuCourse *course, int offset)
{
    course->index += offset;
    if (!course->is_lesson)
        return course->index < gomoku_puzzle_set_count(course->set);
    if (course->index == gomoku_lesson_count_steps(gomoku_lesson_get(course->lesson))) {
        course->lesson++;
        course->index = 0;
    }
    return course->lesson < GOMOKU_N_LESSONS;
}
