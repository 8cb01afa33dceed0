#include "app/learn/learn-page.h"

#include "app/course/lessons.h"
#include "app/course/puzzle-card.h"
#include "app/learn/course-list.h"
#include "app/learn/opening-gallery.h"
#include "app/widgets/badge.h"

#include <glib/gi18n.h>

typedef struct {
    GtkLabel *count;
    GtkProgressBar *bar;
} SetRow;

struct _GomokuLearnPage {
    GomokuPage parent_instance;

    GtkStack *tabs;
    GomokuCourseList *lessons;
    GomokuCourseList *puzzles;

    GtkWidget *lesson_rows[GOMOKU_N_LESSONS];
    GtkWidget *badges[GOMOKU_N_LESSONS];
    SetRow set_rows[GOMOKU_N_PUZZLE_SETS];
    GomokuProgress *progress;
    GError *load_error; /* until there is a window to tell it in */
};

G_DEFINE_FINAL_TYPE(GomokuLearnPage, gomoku_learn_page, GOMOKU_TYPE_PAGE)

static GomokuPuzzleSet get_set(const GomokuLearnPage *self, int kind)
{
    return (GomokuPuzzleSet){.progress = self->progress, .kind = kind};
}

/* The person's own puzzles come first, once there are any. */
static int get_kind_in_row(const GomokuLearnPage *self, int row)
{
    const bool has_own = gomoku_puzzle_set_count(get_set(self, GOMOKU_OWN_PUZZLES)) > 0;
    return has_own ? (GOMOKU_OWN_PUZZLES + row) % GOMOKU_N_PUZZLE_SETS : row;
}

static bool is_lesson_done(const GomokuLearnPage *self, int index)
{
    return gomoku_progress_is_done(self->progress, gomoku_lesson_get(index)->key);
}

static bool is_lesson_begun(const GomokuLearnPage *self, int index)
{
    return gomoku_course_open_lesson(self->progress, index).index > 0;
}

/* One that was left halfway comes first. -1 when all are done. */
static int find_next_lesson(const GomokuLearnPage *self)
{
    for (int i = 0; i < GOMOKU_N_LESSONS; i++) {
        if (!is_lesson_done(self, i) && is_lesson_begun(self, i))
            return i;
    }
    for (int i = 0; i < GOMOKU_N_LESSONS; i++) {
        if (!is_lesson_done(self, i))
            return i;
    }
    return -1;
}

static void show_lessons(GomokuLearnPage *self)
{
    const int next = find_next_lesson(self);
    int n_done = 0;
    for (int i = 0; i < GOMOKU_N_LESSONS; i++) {
        const bool is_done = is_lesson_done(self, i);
        n_done += is_done;
        gomoku_badge_set(self->badges[i], i + 1, is_done, i == next);
        gtk_accessible_update_property(GTK_ACCESSIBLE(self->lesson_rows[i]),
                                       GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                       is_done ? C_("a lesson", "Done") : "", -1);
    }
    g_autofree char *text = g_strdup_printf(ngettext("%d of %d done", "%d of %d done", n_done),
                                            n_done, GOMOKU_N_LESSONS);
    g_autofree char *place = g_strdup_printf(_("Lesson %d of %d"), next + 1, GOMOKU_N_LESSONS);
    gomoku_course_list_show_tally(self->lessons, text);
    if (next >= 0)
        gomoku_course_list_show_next(self->lessons, place, _(gomoku_lesson_get(next)->title),
                                     n_done > 0 || is_lesson_begun(self, next));
    else
        gomoku_course_list_show_next(self->lessons, NULL, _("You have finished every lesson"),
                                     true);
}

static void show_puzzles(GomokuLearnPage *self)
{
    int n_solved = 0;
    int total = 0;
    for (int kind = 0; kind < GOMOKU_N_PUZZLE_SETS; kind++) {
        const SetRow *row = &self->set_rows[kind];
        const int solved = gomoku_puzzle_set_count_solved(get_set(self, kind));
        const int count = gomoku_puzzle_set_count(get_set(self, kind));
        /* Translators: how many puzzles are solved, of how many. */
        g_autofree char *tally = g_strdup_printf(_("%d / %d"), solved, count);
        gtk_label_set_text(row->count, count > 0 ? tally : _("None yet"));
        gtk_progress_bar_set_fraction(row->bar, (double)solved / MAX(count, 1));
        gtk_widget_set_visible(GTK_WIDGET(row->bar), count > 0);
        n_solved += solved;
        total += count;
    }
    g_autofree char *text =
        g_strdup_printf(ngettext("%d of %d solved", "%d of %d solved", n_solved), n_solved, total);
    gomoku_course_list_show_tally(self->puzzles, text);
}

static void on_map(GomokuLearnPage *self)
{
    show_lessons(self);
    show_puzzles(self);
    if (self->load_error != NULL) {
        /* Translators: %s is the cause. */
        gomoku_page_notify(self, _("Not all of your progress could be read. %s."),
                           self->load_error->message);
        g_clear_error(&self->load_error);
    }
}

static void open_lesson(GomokuLearnPage *self, int index)
{
    const GomokuCourse course = gomoku_course_open_lesson(self->progress, index);
    gomoku_page_open(self, (GomokuRoute){GOMOKU_ROUTE_COURSE, .course = course});
}

static void continue_lessons(GomokuLearnPage *self)
{
    open_lesson(self, find_next_lesson(self));
}

static void open_set(GomokuLearnPage *self, int row)
{
    const GomokuPuzzleSet set = get_set(self, get_kind_in_row(self, row));
    if (gomoku_puzzle_set_count(set) > 0)
        gomoku_page_open(self, (GomokuRoute){GOMOKU_ROUTE_PUZZLE_SET, .course.set = set});
    else
        gomoku_page_toast(self, _("Review a game to find some"));
}

static void open_named_opening(GomokuLearnPage *self, int index)
{
    gomoku_page_open(self, (GomokuRoute){GOMOKU_ROUTE_NAMED_OPENING,
                                         .named_opening = gomoku_named_opening_get(index)});
}

static void add_lesson_row(GomokuLearnPage *self, int index)
{
    const GomokuLesson *lesson = gomoku_lesson_get(index);
    AdwActionRow *row =
        gomoku_course_list_add_row(self->lessons, _(lesson->title), _(lesson->summary));
    self->lesson_rows[index] = GTK_WIDGET(row);
    self->badges[index] = gomoku_badge_new();
    adw_action_row_add_prefix(row, self->badges[index]);
}

static void add_set_row(GomokuLearnPage *self, int kind)
{
    const GomokuPuzzleSet set = get_set(self, kind);
    SetRow *row = &self->set_rows[kind];
    GtkBox *tally = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 4, "valign", GTK_ALIGN_CENTER, NULL);
    AdwActionRow *widget = gomoku_course_list_add_row(
        self->puzzles, gomoku_puzzle_set_get_title(set), gomoku_puzzle_set_get_summary(set));
    row->count = g_object_new(GTK_TYPE_LABEL, "xalign", 1.0F, NULL);
    row->bar = GTK_PROGRESS_BAR(gtk_progress_bar_new());
    gtk_accessible_update_relation(GTK_ACCESSIBLE(row->bar), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                   row->count, NULL, -1);
    gtk_widget_add_css_class(GTK_WIDGET(row->count), "detail");
    gtk_widget_add_css_class(GTK_WIDGET(tally), "learn-tally");
    gtk_box_append(tally, GTK_WIDGET(row->count));
    gtk_box_append(tally, GTK_WIDGET(row->bar));
    adw_action_row_add_suffix(widget, GTK_WIDGET(tally));
}

static gboolean gomoku_learn_page_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(gtk_stack_get_visible_child(GOMOKU_LEARN_PAGE(widget)->tabs));
}

static void gomoku_learn_page_finalize(GObject *object)
{
    GomokuLearnPage *self = GOMOKU_LEARN_PAGE(object);
    g_clear_pointer(&self->progress, gomoku_progress_free);
    g_clear_error(&self->load_error);
    G_OBJECT_CLASS(gomoku_learn_page_parent_class)->finalize(object);
}

static void gomoku_learn_page_class_init(GomokuLearnPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = gomoku_learn_page_finalize;
    widget_class->grab_focus = gomoku_learn_page_grab_focus;
    g_type_ensure(GOMOKU_TYPE_COURSE_LIST);
    g_type_ensure(GOMOKU_TYPE_OPENING_GALLERY);
    gtk_widget_class_set_template_from_resource(widget_class, "/gomoku/learn/learn-page.ui");
    gtk_widget_class_bind_template_child(widget_class, GomokuLearnPage, tabs);
    gtk_widget_class_bind_template_child(widget_class, GomokuLearnPage, lessons);
    gtk_widget_class_bind_template_child(widget_class, GomokuLearnPage, puzzles);
    gtk_widget_class_bind_template_callback(widget_class, on_map);
    gtk_widget_class_bind_template_callback(widget_class, open_lesson);
    gtk_widget_class_bind_template_callback(widget_class, continue_lessons);
    gtk_widget_class_bind_template_callback(widget_class, open_set);
    gtk_widget_class_bind_template_callback(widget_class, open_named_opening);
}

static void gomoku_learn_page_init(GomokuLearnPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource("/gomoku/learn/guide.ui");
    gtk_stack_add_titled(self->tabs, GTK_WIDGET(gtk_builder_get_object(builder, "guide")), "guide",
                         _("The Game"));
    gomoku_page_set_titles(self, _("Learn"), NULL);
}

GomokuPage *gomoku_learn_page_new(const GomokuServices *services)
{
    GomokuLearnPage *self = gomoku_page_new(GOMOKU_TYPE_LEARN_PAGE, services);
    self->progress = gomoku_progress_new(services->folder);
    gomoku_progress_load(self->progress, &self->load_error);
    for (int i = 0; i < GOMOKU_N_LESSONS; i++)
        add_lesson_row(self, i);
    gomoku_course_list_add_card(self->puzzles, gomoku_puzzle_card_new_next(self->progress));
    gomoku_course_list_add_card(self->puzzles, gomoku_puzzle_card_new_daily(self->progress));
    for (int row = 0; row < GOMOKU_N_PUZZLE_SETS; row++)
        add_set_row(self, get_kind_in_row(self, row));
    if (find_next_lesson(self) < 0)
        gtk_stack_set_visible_child(self->tabs, GTK_WIDGET(self->puzzles));
    return GOMOKU_PAGE(self);
}
