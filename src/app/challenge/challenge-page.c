#include "app/challenge/challenge-page.h"

#include "app/board/point-entry.h"
#include "app/challenge/challenge-panel.h"
#include "app/challenge/outline.h"
#include "app/course/puzzle-result.h"
#include "app/sound.h"
#include "app/widgets/board-frame.h"
#include "app/widgets/css.h"
#include "study/attempt-runner.h"

#include <glib/gi18n.h>

enum { MOVE_PAUSE_MS = 550 };

struct _GomokuChallengePage {
    GomokuPage parent_instance;

    GomokuBoardFrame *frame;
    GtkWidget *stone;
    GtkLabel *place;
    GtkProgressBar *progress;
    GtkWidget *previous_button;
    GtkWidget *skip_button;
    GomokuBoardView *board;
    GomokuOutline *outline;
    GomokuChallengePanel *panel;
    GomokuPointEntry *entry;

    GomokuAttemptRunner *runner;
    GomokuAttempt *attempt; /* the runner's */
    GomokuInstructions instructions;
    GomokuCourse course; /* without progress, the challenge stands alone */
    GomokuPuzzleResult result;
    bool has_warned;
    guint timer;
};

G_DEFINE_FINAL_TYPE(GomokuChallengePage, gomoku_challenge_page, GOMOKU_TYPE_PAGE)

static bool is_asking(const GomokuChallengePage *self)
{
    return self->attempt->phase == GOMOKU_PHASE_ASKING;
}

static bool is_in_course(const GomokuChallengePage *self)
{
    return self->course.set.progress != NULL;
}

/* Whether the challenge has a place in a list, as against being picked for the person. */
static bool is_listed(const GomokuChallengePage *self)
{
    return is_in_course(self) && self->course.choice == GOMOKU_CHOICE_LISTED;
}

static bool is_by_rating(const GomokuChallengePage *self)
{
    return self->course.choice == GOMOKU_CHOICE_NEXT;
}

static void fit_outline(GomokuChallengePage *self)
{
    gtk_widget_set_visible(GTK_WIDGET(self->outline),
                           is_listed(self) && !gomoku_board_frame_is_stacked(self->frame));
}

static void show_bar(GomokuChallengePage *self)
{
    const int index = self->instructions.index;
    const int count = self->instructions.count;
    const bool is_black = gomoku_challenge_get_player(&self->attempt->challenge) == GOMOKU_BLACK;
    const char *side = is_black ? _("You play Black") : _("You play White");
    g_autofree char *place = NULL;
    if (is_listed(self))
        place = g_strdup_printf(self->course.is_lesson ? _("Step %d of %d") : _("Puzzle %d of %d"),
                                index + 1, count);
    else if (is_by_rating(self))
        place = gomoku_describe_puzzle_rating(self->course.set.progress, self->result.change);
    gomoku_set_css_class(self->stone, "black", is_black);
    gtk_widget_set_tooltip_text(self->stone, side);
    gtk_label_set_text(self->place, place != NULL ? place : side);
    gtk_widget_set_visible(self->previous_button, is_listed(self));
    gtk_widget_set_visible(self->skip_button, is_listed(self) || is_by_rating(self));
    gtk_progress_bar_set_fraction(
        self->progress, (double)(index + gomoku_attempt_is_solved(self->attempt)) / MAX(count, 1));
}

static void show_board(GomokuChallengePage *self)
{
    GomokuScene scene;
    gomoku_instructions_fill_scene(&self->instructions, self->attempt, &scene);
    if (is_asking(self)) {
        gomoku_point_entry_show(self->entry, &scene);
        return;
    }
    /* The numbers of a line are part of what is said, whatever the setting. */
    scene.show_coordinates =
        g_settings_get_boolean(gomoku_page_get_services(self)->settings, "show-coordinates");
    gomoku_board_view_set_scene(self->board, &scene);
}

static void show_words(GomokuChallengePage *self)
{
    g_auto(GomokuMessage) typed = gomoku_point_entry_describe(self->entry);
    GomokuFeedback feedback = gomoku_instructions_get_feedback(&self->instructions, self->attempt);
    g_autofree char *words = feedback.text;
    g_autofree char *news = gomoku_attempt_is_solved(self->attempt)
                                ? gomoku_puzzle_result_describe(&self->result, &self->course)
                                : NULL;
    feedback.text = words != NULL ? g_strjoin(" ", words, news, NULL) : NULL;
    if (typed.title != NULL && is_asking(self))
        gomoku_challenge_panel_show_feedback(
            self->panel, &(GomokuFeedback){GOMOKU_FEEDBACK_PLAIN, typed.title, typed.detail});
    else
        gomoku_challenge_panel_show_feedback(self->panel, &feedback);
    g_free(feedback.text);
}

static void enable_actions(GomokuChallengePage *self)
{
    const GomokuAttempt *attempt = self->attempt;
    const bool is_open = is_asking(self);
    const bool is_wrong = !is_open && gomoku_attempt_is_wrong(attempt);
    const bool is_shown = attempt->help == GOMOKU_HELP_SHOW;
    gomoku_page_enable_action(self, "hint",
                              is_open && attempt->challenge.goal != GOMOKU_GOAL_PLACE);
    gomoku_page_enable_action(self, "show-me", is_open || is_wrong);
    gomoku_page_enable_action(self, "place", is_open && gomoku_point_entry_is_pending(self->entry));
    gomoku_page_enable_action(self, "undo",
                              is_wrong || is_shown || gomoku_attempt_count_acts(attempt) > 0);
    gomoku_page_enable_action(self, "previous", self->instructions.index > 0);
    gomoku_page_enable_action(self, "skip",
                              is_by_rating(self) ||
                                  self->instructions.index + 1 < self->instructions.count);
}

static void refresh(gpointer page)
{
    GomokuChallengePage *self = page;
    const bool is_pending = is_asking(self) && gomoku_point_entry_is_pending(self->entry);
    /* Pointing places no stone, so there is nothing to confirm. */
    if (is_pending && self->attempt->challenge.goal == GOMOKU_GOAL_PICK) {
        gomoku_point_entry_confirm(self->entry);
        return;
    }
    show_bar(self);
    show_board(self);
    show_words(self);
    enable_actions(self);
    gomoku_challenge_panel_show_buttons(self->panel, &self->instructions, self->attempt,
                                        is_pending);
}

static void play_sound(GomokuChallengePage *self, GomokuSound sound)
{
    gomoku_sound_play(gomoku_page_get_services(self)->settings, sound);
}

static gboolean on_timer(gpointer page)
{
    GomokuChallengePage *self = page;
    gboolean animates = TRUE;
    g_object_get(gtk_widget_get_settings(page), "gtk-enable-animations", &animates, NULL);
    self->timer = 0;
    do
        gomoku_attempt_step(self->attempt);
    while (!animates && self->attempt->phase == GOMOKU_PHASE_PLAYING);
    play_sound(self, GOMOKU_SOUND_STONE);
    gomoku_attempt_runner_update(self->runner);
    return G_SOURCE_REMOVE;
}

static gboolean gomoku_challenge_page_grab_focus(GtkWidget *widget)
{
    GomokuChallengePage *self = GOMOKU_CHALLENGE_PAGE(widget);
    return gomoku_challenge_panel_focus_default_button(self->panel) ||
           gtk_widget_grab_focus(GTK_WIDGET(self->board));
}

static void warn_once(GomokuChallengePage *self, const GError *error)
{
    if (error == NULL || self->has_warned)
        return;
    /* Translators: %s is the cause. */
    gomoku_page_notify(self, _("Your progress cannot be saved, but you can go on. %s"),
                       error->message);
    self->has_warned = true;
}

static void save_progress(GomokuChallengePage *self, bool is_done)
{
    if (!is_in_course(self))
        return;
    g_autoptr(GError) error = NULL;
    gomoku_course_save(&self->course, is_done, &error);
    if (is_listed(self))
        gomoku_outline_show(self->outline, &self->course);
    warn_once(self, error);
}

static void record_result(GomokuChallengePage *self)
{
    g_autoptr(GError) error = NULL;
    if (is_in_course(self) && !self->course.is_lesson)
        gomoku_puzzle_result_update(&self->result, &self->course, self->attempt, &error);
    warn_once(self, error);
}

static void on_attempt_changed(GomokuChallengePage *self)
{
    const GomokuAttempt *attempt = self->attempt;
    const bool had_default_button = gomoku_challenge_panel_has_default_button(self->panel);
    g_clear_handle_id(&self->timer, g_source_remove);
    if (attempt->phase == GOMOKU_PHASE_PLAYING)
        self->timer = g_timeout_add(MOVE_PAUSE_MS, on_timer, self);

    record_result(self);
    if (gomoku_attempt_is_solved(attempt))
        save_progress(self, true);

    /* A button that is about to go must not hold the focus, or GTK moves it anywhere. */
    const bool keeps_focus =
        had_default_button && attempt->phase == GOMOKU_PHASE_PLAYING && attempt->n_played > 0;
    if (!keeps_focus)
        gtk_widget_grab_focus(GTK_WIDGET(self->board));
    gomoku_point_entry_reset(self->entry);
    refresh(self);
    if (!keeps_focus)
        gtk_widget_grab_focus(GTK_WIDGET(self));
    if (gomoku_attempt_is_solved(attempt))
        play_sound(self, GOMOKU_SOUND_WIN);
}

static const GomokuGame *get_game(gpointer page)
{
    return &GOMOKU_CHALLENGE_PAGE(page)->attempt->game;
}

/* Out of turn, a point is ignored rather than refused, which leaves the explanation in view. */
static bool check_point(gpointer page, GomokuPoint point, GError **error)
{
    const GomokuChallengePage *self = page;
    return !is_asking(self) || gomoku_attempt_check(self->attempt, point, error);
}

static void play_point(gpointer page, GomokuPoint point)
{
    GomokuChallengePage *self = page;
    if (!is_asking(self))
        return;
    gomoku_attempt_play(self->attempt, point);
    play_sound(self, GOMOKU_SOUND_STONE);
    gomoku_attempt_runner_update(self->runner);
}

static bool gomoku_challenge_page_handle_key(GomokuPage *page, guint keyval,
                                             GdkModifierType modifiers)
{
    GomokuChallengePage *self = GOMOKU_CHALLENGE_PAGE(page);
    const bool board_is_active = !gomoku_challenge_panel_has_default_button(self->panel);
    return board_is_active && gomoku_point_entry_handle_key(self->entry, keyval, modifiers);
}

static void show_me(GomokuChallengePage *self)
{
    gomoku_attempt_show(self->attempt);
    gomoku_attempt_runner_update(self->runner);
}

static void give_hint(GomokuChallengePage *self)
{
    gomoku_attempt_hint(self->attempt);
    gomoku_attempt_runner_update(self->runner);
}

static void try_again(GomokuChallengePage *self)
{
    gomoku_attempt_retry(self->attempt);
    gomoku_attempt_runner_update(self->runner);
}

static void place(GomokuChallengePage *self)
{
    gomoku_point_entry_confirm(self->entry);
}

static void load_course(GomokuChallengePage *self)
{
    GomokuChallenge challenge;
    gomoku_instructions_clear(&self->instructions);
    self->result = (GomokuPuzzleResult){0};
    self->instructions = gomoku_course_load(&self->course, &challenge);
    g_autofree char *rules = gomoku_describe_rules(&challenge.game.board.rules);
    gomoku_page_set_titles(self, gomoku_course_get_title(&self->course), rules);
    save_progress(self, false);
    gomoku_attempt_start(self->attempt, &challenge);
    gomoku_point_entry_stop_typing(self->entry);
    gomoku_attempt_runner_update(self->runner);
}

static void go_on(GomokuChallengePage *self)
{
    if (self->course.is_lesson)
        save_progress(self, true); /* also if the last step was only shown */
    if (is_in_course(self) && gomoku_course_move(&self->course, 1))
        load_course(self);
    else if (self->attempt->procedure.opening != GOMOKU_OPENING_NONE)
        gomoku_page_open(self, (GomokuRoute){GOMOKU_ROUTE_PLAY_PROCEDURE,
                                             .opening = self->attempt->procedure.opening});
    else
        gomoku_page_go_back(self);
}

static void go_to_previous(GomokuChallengePage *self)
{
    gomoku_course_move(&self->course, -1);
    load_course(self);
}

static void go_to(GomokuChallengePage *self, int index)
{
    if (self->course.is_lesson)
        self->course = gomoku_course_open_lesson(self->course.set.progress, index);
    else
        self->course.index = index;
    load_course(self);
}

static void gomoku_challenge_page_dispose(GObject *object)
{
    GomokuChallengePage *self = GOMOKU_CHALLENGE_PAGE(object);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_object(&self->runner);
    g_clear_pointer(&self->entry, gomoku_point_entry_free);
    gomoku_instructions_clear(&self->instructions);
    G_OBJECT_CLASS(gomoku_challenge_page_parent_class)->dispose(object);
}

static void gomoku_challenge_page_class_init(GomokuChallengePageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = gomoku_challenge_page_dispose;
    widget_class->grab_focus = gomoku_challenge_page_grab_focus;
    GOMOKU_PAGE_CLASS(klass)->handle_key = gomoku_challenge_page_handle_key;

    g_type_ensure(GOMOKU_TYPE_BOARD_FRAME);
    g_type_ensure(GOMOKU_TYPE_BOARD_VIEW);
    g_type_ensure(GOMOKU_TYPE_OUTLINE);
    g_type_ensure(GOMOKU_TYPE_CHALLENGE_PANEL);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/gomoku/challenge/challenge-page.ui");
    gtk_widget_class_bind_template_child(widget_class, GomokuChallengePage, frame);
    gtk_widget_class_bind_template_child(widget_class, GomokuChallengePage, stone);
    gtk_widget_class_bind_template_child(widget_class, GomokuChallengePage, place);
    gtk_widget_class_bind_template_child(widget_class, GomokuChallengePage, progress);
    gtk_widget_class_bind_template_child(widget_class, GomokuChallengePage, previous_button);
    gtk_widget_class_bind_template_child(widget_class, GomokuChallengePage, skip_button);
    gtk_widget_class_bind_template_child(widget_class, GomokuChallengePage, board);
    gtk_widget_class_bind_template_child(widget_class, GomokuChallengePage, outline);
    gtk_widget_class_bind_template_child(widget_class, GomokuChallengePage, panel);
    gtk_widget_class_bind_template_callback(widget_class, fit_outline);
    gtk_widget_class_bind_template_callback(widget_class, go_to);
}

static void gomoku_challenge_page_init(GomokuChallengePage *self)
{
    static const GomokuPageAction actions[] = {
        {"hint", G_CALLBACK(give_hint)},
        {"show-me", G_CALLBACK(show_me)},
        {"undo", G_CALLBACK(try_again)},
        {"place", G_CALLBACK(place)},
        {"next", G_CALLBACK(go_on)},
        {"skip", G_CALLBACK(go_on)},
        {"previous", G_CALLBACK(go_to_previous)},
    };
    gomoku_page_add_actions(self, actions, G_N_ELEMENTS(actions));
    gtk_widget_init_template(GTK_WIDGET(self));
}

static GomokuChallengePage *create_page(const GomokuServices *services)
{
    static const GomokuPointEntryHooks hooks = {
        .get_game = get_game, .check = check_point, .play = play_point, .refresh = refresh};
    GomokuChallengePage *self = gomoku_page_new(GOMOKU_TYPE_CHALLENGE_PAGE, services);
    self->entry = gomoku_point_entry_new(self->board, services->settings, &hooks, self);
    self->runner = gomoku_attempt_runner_new(services->queue);
    self->attempt = gomoku_attempt_runner_get_attempt(self->runner);
    gomoku_point_entry_set_procedure(self->entry, &self->attempt->procedure);
    g_signal_connect_swapped(self->runner, "changed", G_CALLBACK(on_attempt_changed), self);
    return self;
}

GomokuPage *gomoku_challenge_page_new(const GomokuServices *services,
                                      const GomokuChallenge *challenge, bool shows_answer)
{
    GomokuChallengePage *self = create_page(services);
    g_autofree char *rules = gomoku_describe_rules(&challenge->game.board.rules);
    gomoku_page_set_titles(self, _("Try It"), rules);
    gomoku_attempt_start(self->attempt, challenge);
    if (shows_answer)
        gomoku_attempt_show(self->attempt);
    gomoku_attempt_runner_update(self->runner);
    return GOMOKU_PAGE(self);
}

GomokuPage *gomoku_challenge_page_new_for_course(const GomokuServices *services,
                                                 GomokuCourse course)
{
    GomokuChallengePage *self = create_page(services);
    self->course = course;
    fit_outline(self);
    load_course(self);
    return GOMOKU_PAGE(self);
}
