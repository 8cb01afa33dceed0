#include "app/learn/learn-page.h"

#include "app/learn/badge.h"
#include "app/learn/course.h"
#include "app/learn/guide-page.h"
#include "app/learn/lessons.h"
#include "app/learn/set-page.h"

#include <glib/gi18n.h>

typedef struct {
    AdwActionRow *row;
    GtkLabel *count;
    GtkProgressBar *bar;
} SetRow;

struct _GomokuLearnPage {
    GomokuPage parent_instance;

    GtkLabel *next_kind;
    GtkLabel *next_title;
    GtkWidget *next_button;
    AdwPreferencesGroup *lessons;
    AdwPreferencesGroup *puzzles;

    GtkWidget *lesson_rows[GOMOKU_N_LESSONS];
    GtkWidget *badges[GOMOKU_N_LESSONS];
    SetRow set_rows[GOMOKU_N_PUZZLE_SETS];
    GtkWidget *opener; /* gets the focus back, so that the list stays where it was */
    GomokuProgress *progress;
    GError *load_error; /* until there is a window to tell it in */
};

G_DEFINE_FINAL_TYPE(GomokuLearnPage, gomoku_learn_page, GOMOKU_TYPE_PAGE)

static GomokuPuzzleSet get_set(const GomokuLearnPage *self, int kind)
{
    return (GomokuPuzzleSet){self->progress, kind};
}

static bool is_lesson_done(const GomokuLearnPage *self, int index)
{
    return gomoku_progress_is_done(self->progress, gomoku_lesson_get(index)->key);
}

/* -1 when all are done. */
static int find_next_lesson(const GomokuLearnPage *self)
{
    for (int i = 0; i < GOMOKU_N_LESSONS; i++) {
        if (!is_lesson_done(self, i))
            return i;
    }
    return -1;
}

/* The person's own puzzles come first. -1 when all are solved. */
static int find_next_set(const GomokuLearnPage *self)
{
    for (int i = 0; i < GOMOKU_N_PUZZLE_SETS; i++) {
        const int kind = (GOMOKU_OWN_PUZZLES + i) % GOMOKU_N_PUZZLE_SETS;
        if (gomoku_puzzle_set_find_next(get_set(self, kind)) >= 0)
            return kind;
    }
    return -1;
}

static void show_next(GomokuLearnPage *self, int n_lessons_done)
{
    const int lesson = find_next_lesson(self);
    const int kind = find_next_set(self);
    g_autofree char *place = NULL;
    const char *title = _("You have solved everything!");
    if (lesson >= 0) {
        place = g_strdup_printf(_("Lesson %d of %d"), lesson + 1, GOMOKU_N_LESSONS);
        title = _(gomoku_lesson_get(lesson)->title);
    } else if (kind >= 0) {
        const GomokuPuzzleSet set = get_set(self, kind);
        place = g_strdup_printf(_("Puzzle %d of %d"), gomoku_puzzle_set_find_next(set) + 1,
                                gomoku_puzzle_set_count(set));
        title = gomoku_puzzle_set_get_title(set);
    }
    gtk_label_set_text(self->next_kind, place != NULL ? place : _("Well done!"));
    gtk_label_set_text(self->next_title, title);
    gtk_button_set_label(GTK_BUTTON(self->next_button),
                         n_lessons_done == 0 ? _("_Start") : _("_Continue"));
    gtk_widget_set_visible(self->next_button, place != NULL);
}

static int show_lessons(GomokuLearnPage *self)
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
    adw_preferences_group_set_description(self->lessons, text);
    return n_done;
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
    adw_preferences_group_set_description(self->puzzles, text);
}

static void on_map(GomokuLearnPage *self)
{
    show_next(self, show_lessons(self));
    show_puzzles(self);
    if (self->load_error != NULL) {
        g_autofree char *text =
            /* Translators: %s is the cause. */
            g_strdup_printf(_("Your progress could not be read. %s."), self->load_error->message);
        gomoku_page_notify(self, text);
        g_clear_error(&self->load_error);
    }
}

static void open_page(GomokuLearnPage *self, gpointer opener, GomokuPage *page)
{
    self->opener = opener;
    gomoku_page_push(self, page);
}

static void open_lesson(GomokuLearnPage *self, gpointer opener, int index)
{
    open_page(self, opener,
              gomoku_course_open_lesson(gomoku_page_get_services(self), self->progress, index));
}

static int get_index(gpointer row)
{
    return gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(row));
}

static void on_lesson_chosen(GomokuLearnPage *self, AdwActionRow *row)
{
    open_lesson(self, row, get_index(row));
}

static void on_set_chosen(GomokuLearnPage *self, AdwActionRow *row)
{
    const GomokuPuzzleSet set = get_set(self, get_index(row));
    if (gomoku_puzzle_set_count(set) > 0)
        open_page(self, row, gomoku_set_page_new(gomoku_page_get_services(self), set));
    else
        gomoku_page_toast(self, _("Review a game to find some"));
}

static void on_guide_chosen(GomokuLearnPage *self, AdwActionRow *row)
{
    open_page(self, row, gomoku_page_new(GOMOKU_TYPE_GUIDE_PAGE, gomoku_page_get_services(self)));
}

static void on_continue(GomokuLearnPage *self)
{
    const int lesson = find_next_lesson(self);
    const GomokuPuzzleSet set = get_set(self, find_next_set(self));
    if (lesson >= 0)
        open_lesson(self, NULL, lesson);
    else
        open_page(self, NULL,
                  gomoku_course_open_puzzle(gomoku_page_get_services(self), set,
                                            gomoku_puzzle_set_find_next(set)));
}

static AdwActionRow *add_row(GomokuLearnPage *self, AdwPreferencesGroup *group, const char *title,
                             const char *summary, GCallback on_chosen)
{
    g_autofree char *title_markup = g_markup_escape_text(title, -1);
    g_autofree char *summary_markup = g_markup_escape_text(summary, -1);
    AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", title_markup, "subtitle",
                                     summary_markup, "activatable", TRUE, NULL);
    g_signal_connect_swapped(row, "activated", on_chosen, self);
    adw_preferences_group_add(group, GTK_WIDGET(row));
    return row;
}

static void add_lesson_row(GomokuLearnPage *self, int index)
{
    const GomokuLesson *lesson = gomoku_lesson_get(index);
    AdwActionRow *row = add_row(self, self->lessons, _(lesson->title), _(lesson->summary),
                                G_CALLBACK(on_lesson_chosen));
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
    row->row = add_row(self, self->puzzles, gomoku_puzzle_set_get_title(set),
                       gomoku_puzzle_set_get_summary(set), G_CALLBACK(on_set_chosen));
    row->count = g_object_new(GTK_TYPE_LABEL, "xalign", 1.0F, NULL);
    row->bar = GTK_PROGRESS_BAR(gtk_progress_bar_new());
    gtk_accessible_update_relation(GTK_ACCESSIBLE(row->bar), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                   row->count, NULL, -1);
    gtk_widget_add_css_class(GTK_WIDGET(row->count), "detail");
    gtk_widget_add_css_class(GTK_WIDGET(tally), "learn-tally");
    gtk_box_append(tally, GTK_WIDGET(row->count));
    gtk_box_append(tally, GTK_WIDGET(row->bar));
    adw_action_row_add_suffix(row->row, GTK_WIDGET(tally));
}

static gboolean gomoku_learn_page_grab_focus(GtkWidget *widget)
{
    GomokuLearnPage *self = GOMOKU_LEARN_PAGE(widget);
    GtkWidget *first =
        gtk_widget_get_visible(self->next_button) ? self->next_button : self->lesson_rows[0];
    return gtk_widget_grab_focus(self->opener != NULL ? self->opener : first);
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
    gtk_widget_class_set_layout_manager_type(widget_class, GTK_TYPE_BIN_LAYOUT);
    gtk_widget_class_set_template_from_resource(widget_class, "/gomoku/learn/learn-page.ui");
    gtk_widget_class_bind_template_child(widget_class, GomokuLearnPage, next_kind);
    gtk_widget_class_bind_template_child(widget_class, GomokuLearnPage, next_title);
    gtk_widget_class_bind_template_child(widget_class, GomokuLearnPage, next_button);
    gtk_widget_class_bind_template_child(widget_class, GomokuLearnPage, lessons);
    gtk_widget_class_bind_template_child(widget_class, GomokuLearnPage, puzzles);
    gtk_widget_class_bind_template_callback(widget_class, on_map);
    gtk_widget_class_bind_template_callback(widget_class, on_continue);
    gtk_widget_class_bind_template_callback(widget_class, on_guide_chosen);
}

static void gomoku_learn_page_init(GomokuLearnPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gomoku_page_set_titles(self, _("Learn"), NULL);
}

GomokuPage *gomoku_learn_page_new(const GomokuServices *services)
{
    GomokuLearnPage *self = gomoku_page_new(GOMOKU_TYPE_LEARN_PAGE, services);
    self->progress = gomoku_progress_new(services->folder);
    gomoku_progress_load(self->progress, &self->load_error);
    for (int i = 0; i < GOMOKU_N_LESSONS; i++)
        add_lesson_row(self, i);
    for (int kind = 0; kind < GOMOKU_N_PUZZLE_SETS; kind++)
        add_set_row(self, kind);
    return GOMOKU_PAGE(self);
}
