#include "app/course/puzzle-card.h"

#include "app/course/lessons.h"
#include "app/course/puzzle-result.h"
#include "app/page.h"
#include "app/widgets/thumbnail.h"
#include "app/wording/faults.h"

#include <glib/gi18n.h>

struct _GomokuPuzzleCard {
    GtkBox parent_instance;

    GomokuThumbnail *thumbnail;
    GtkLabel *title;
    GtkLabel *text;
    GtkWidget *link;
    GtkLabel *link_label;
    GtkButton *button;

    GomokuCourse course; /* what the button opens */
    int lesson;          /* and the link */
};

G_DEFINE_FINAL_TYPE(GomokuPuzzleCard, gomoku_puzzle_card, GTK_TYPE_BOX)

static void open_route(GomokuPuzzleCard *self, GomokuCourse course)
{
    gomoku_page_open(gtk_widget_get_ancestor(GTK_WIDGET(self), GOMOKU_TYPE_PAGE),
                     (GomokuRoute){GOMOKU_ROUTE_COURSE, .course = course});
}

static void open_course(GomokuPuzzleCard *self)
{
    /* The card may have been on screen since before midnight. */
    open_route(self, self->course.choice == GOMOKU_CHOICE_DAILY
                         ? gomoku_course_open_daily(self->course.set.progress)
                         : self->course);
}

static void open_link(GomokuPuzzleCard *self)
{
    open_route(self, gomoku_course_open_lesson(self->course.set.progress, self->lesson));
}

static char *describe_goal(const GomokuPuzzle *puzzle, bool is_black)
{
    const int length = puzzle->length;
    if (gomoku_puzzle_kind_get_goal(puzzle->kind) == GOMOKU_GOAL_DEFEND)
        return g_strdup(is_black ? _("Black to defend") : _("White to defend"));
    /* With threes there may be a quicker win than the solver's. */
    if (puzzle->kind == GOMOKU_PUZZLES_THREES)
        return g_strdup(is_black ? _("Black to play and win") : _("White to play and win"));
    return g_strdup_printf(
        is_black ? ngettext("Black wins in %d move", "Black wins in %d moves", length)
                 : ngettext("White wins in %d move", "White wins in %d moves", length),
        length);
}

/* `status` stands for the goal, and `figure` has a line under it. Either may be NULL. */
static void show_puzzle(GomokuPuzzleCard *self, const char *status, const char *figure)
{
    const GomokuPuzzle *puzzle = gomoku_puzzle_set_get_puzzle(self->course.set, self->course.index);
    GomokuChallenge challenge;
    gomoku_puzzle_set_up(puzzle, &challenge);
    g_autofree char *goal = describe_goal(puzzle, challenge.game.turn == GOMOKU_BLACK);
    g_autofree char *text = g_strjoin("\n", status != NULL ? status : goal, figure, NULL);
    gomoku_thumbnail_show(self->thumbnail, &challenge.game.board, (GomokuRow){0});
    gtk_label_set_text(self->text, text);
}

static void show_next(GomokuPuzzleCard *self)
{
    GomokuProgress *progress = self->course.set.progress;
    const bool has_next = gomoku_course_open_next(progress, &self->course);
    g_autofree char *rating = gomoku_describe_puzzle_rating(progress, 0);
    const char *status = _("You have solved every puzzle");
    if (has_next)
        status = gomoku_training_is_due(
                     gomoku_progress_get_training(progress),
                     gomoku_puzzle_set_get_puzzle(self->course.set, self->course.index),
                     self->course.date.day)
                     ? _("Another go at one you missed")
                     : NULL;
    show_puzzle(self, status, rating != NULL ? rating : _("Picked to suit your level"));
    gtk_widget_set_visible(GTK_WIDGET(self->thumbnail), has_next);
    gtk_widget_set_visible(GTK_WIDGET(self->button), has_next);
}

static void show_daily(GomokuPuzzleCard *self)
{
    GomokuProgress *progress = self->course.set.progress;
    self->course = gomoku_course_open_daily(progress);
    const bool is_solved =
        gomoku_streak_has(gomoku_progress_get_streak(progress), self->course.date);
    g_autofree char *streak = gomoku_describe_streak(progress, self->course.date);
    show_puzzle(self, is_solved ? _("Solved ✓") : NULL, streak);
    gtk_button_set_label(self->button,
                         is_solved ? C_("a puzzle", "Again") : C_("a puzzle", "Solve"));
}

static void show_first_unsolved(GomokuPuzzleCard *self)
{
    self->course.index = MAX(gomoku_puzzle_set_find_next(self->course.set), 0);
}

static gboolean gomoku_puzzle_card_grab_focus(GtkWidget *widget)
{
    GtkWidget *button = GTK_WIDGET(GOMOKU_PUZZLE_CARD(widget)->button);
    return gtk_widget_get_visible(button) && gtk_widget_grab_focus(button);
}

static void gomoku_puzzle_card_class_init(GomokuPuzzleCardClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    widget_class->grab_focus = gomoku_puzzle_card_grab_focus;
    g_type_ensure(GOMOKU_TYPE_THUMBNAIL);
    gtk_widget_class_set_template_from_resource(widget_class, "/gomoku/course/puzzle-card.ui");
    gtk_widget_class_bind_template_child(widget_class, GomokuPuzzleCard, thumbnail);
    gtk_widget_class_bind_template_child(widget_class, GomokuPuzzleCard, title);
    gtk_widget_class_bind_template_child(widget_class, GomokuPuzzleCard, text);
    gtk_widget_class_bind_template_child(widget_class, GomokuPuzzleCard, link);
    gtk_widget_class_bind_template_child(widget_class, GomokuPuzzleCard, link_label);
    gtk_widget_class_bind_template_child(widget_class, GomokuPuzzleCard, button);
    gtk_widget_class_bind_template_callback(widget_class, open_course);
    gtk_widget_class_bind_template_callback(widget_class, open_link);
}

static void gomoku_puzzle_card_init(GomokuPuzzleCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

/* `update` runs whenever the card comes into view, as after a puzzle. */
static GomokuPuzzleCard *create_card(GomokuProgress *progress, const char *title,
                                     const char *button, void (*update)(GomokuPuzzleCard *self))
{
    GomokuPuzzleCard *self = g_object_new(GOMOKU_TYPE_PUZZLE_CARD, NULL);
    self->course.set.progress = progress;
    gtk_label_set_text(self->title, title);
    gtk_button_set_label(self->button, button);
    g_signal_connect(self, "map", G_CALLBACK(update), NULL);
    return self;
}

GtkWidget *gomoku_puzzle_card_new_next(GomokuProgress *progress)
{
    return GTK_WIDGET(create_card(progress, _("Next Puzzle"), C_("a puzzle", "Start"), show_next));
}

GtkWidget *gomoku_puzzle_card_new_daily(GomokuProgress *progress)
{
    return GTK_WIDGET(create_card(progress, _("Today’s Puzzle"), "", show_daily));
}

static int find_lesson(GomokuFaultKind kind)
{
    static const char *const keys[GOMOKU_N_FAULT_KINDS] = {
        [GOMOKU_FAULT_UNBLOCKED_FOUR] = "lesson-fours",
        [GOMOKU_FAULT_OVERLOOKED_THREE] = "lesson-threes",
        [GOMOKU_FAULT_OVERLOOKED_SPLIT_THREE] = "lesson-threes",
        [GOMOKU_FAULT_MISSED_FOUR_THREE] = "lesson-four-three",
        [GOMOKU_FAULT_MISSED_CHAIN] = "lesson-chains",
        [GOMOKU_FAULT_TRAPPED] = "lesson-white", /* which shows how the trap is built */
    };
    for (int i = 0; i < GOMOKU_N_LESSONS; i++) {
        if (g_str_equal(gomoku_lesson_get(i)->key, keys[kind]))
            return i;
    }
    g_assert_not_reached();
}

GtkWidget *gomoku_puzzle_card_new_work_on(GomokuProgress *progress, const GomokuWeakness *weakness)
{
    GomokuPuzzleCard *self = create_card(progress, gomoku_fault_get_advice(weakness->kind),
                                         _("Practise"), show_first_unsolved);
    self->course.set = (GomokuPuzzleSet){progress, GOMOKU_FAULT_PUZZLES, weakness};
    self->lesson = find_lesson(weakness->kind);
    g_autofree char *text = gomoku_weakness_describe(weakness);
    /* Translators: %s is a lesson's title. */
    g_autofree char *link =
        g_strdup_printf(_("Lesson: %s"), _(gomoku_lesson_get(self->lesson)->title));
    gtk_label_set_text(self->text, text);
    gtk_label_set_text(self->link_label, link);
    gtk_widget_set_visible(self->link, TRUE);
    gtk_widget_set_visible(GTK_WIDGET(self->thumbnail), FALSE);
    return GTK_WIDGET(self);
}
