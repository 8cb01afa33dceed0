#include "app/challenge/challenge-page.h"

#include "app/board/point-entry.h"
#include "app/challenge/challenge-panel.h"
#include "app/sound.h"
#include "app/widgets/panel-layout.h"

#include <glib/gi18n.h>

enum { MOVE_PAUSE_MS = 550 };

struct _GomokuChallengePage {
    GomokuPage parent_instance;

    GomokuBoardView *board;
    GomokuChallengePanel *panel;
    GomokuPointEntry *entry;

    GomokuAttempt attempt;
    GomokuBriefing briefing;
    GCancellable *job;
    guint timer;
};

G_DEFINE_FINAL_TYPE(GomokuChallengePage, gomoku_challenge_page, GOMOKU_TYPE_PAGE)

enum { SOLVED, MOVE_ON, N_SIGNALS };
static guint signals[N_SIGNALS];

static void carry_on(GomokuChallengePage *self);

static bool is_asking(const GomokuChallengePage *self)
{
    return self->attempt.phase == GOMOKU_PHASE_ASKING;
}

static void show_board(GomokuChallengePage *self)
{
    GomokuScene scene;
    gomoku_briefing_draw(&self->briefing, &self->attempt, &scene);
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
    const GomokuRemark remark = gomoku_briefing_remark(&self->briefing, &self->attempt);
    if (typed.title != NULL && is_asking(self))
        gomoku_challenge_panel_say(self->panel,
                                   &(GomokuRemark){GOMOKU_MOOD_PLAIN, typed.title, typed.detail});
    else
        gomoku_challenge_panel_say(self->panel, &remark);
    g_free(remark.text);
}

static void enable_actions(GomokuChallengePage *self)
{
    const GomokuAttempt *attempt = &self->attempt;
    const bool is_open = is_asking(self);
    const bool is_wrong = !is_open && gomoku_attempt_is_wrong(attempt);
    const bool is_shown = attempt->help == GOMOKU_HELP_SHOW;
    gomoku_page_enable_action(self, "hint",
                              is_open && attempt->challenge.goal != GOMOKU_GOAL_PLACE);
    gomoku_page_enable_action(self, "show-me", is_open || is_wrong);
    gomoku_page_enable_action(self, "place", is_open && gomoku_point_entry_is_pending(self->entry));
    gomoku_page_enable_action(self, "undo",
                              is_wrong || is_shown ||
                                  attempt->game.n_moves > attempt->challenge.game.n_moves);
    gomoku_page_enable_action(self, "previous", self->briefing.index > 0);
    gomoku_page_enable_action(self, "skip", self->briefing.index + 1 < self->briefing.count);
}

static void refresh(gpointer page)
{
    GomokuChallengePage *self = page;
    const bool is_pending = is_asking(self) && gomoku_point_entry_is_pending(self->entry);
    /* Pointing places no stone, so there is nothing to confirm. */
    if (is_pending && self->attempt.challenge.goal == GOMOKU_GOAL_PICK) {
        gomoku_point_entry_confirm(self->entry);
        return;
    }
    show_board(self);
    show_words(self);
    enable_actions(self);
    gomoku_challenge_panel_offer(self->panel, &self->briefing, &self->attempt, is_pending);
}

static void stop_work(GomokuChallengePage *self)
{
    g_cancellable_cancel(self->job);
    g_clear_object(&self->job);
    g_clear_handle_id(&self->timer, g_source_remove);
}

static void think(GomokuEngine *engine, const GomokuLimits *limits, gpointer attempt)
{
    gomoku_attempt_think(attempt, engine, limits);
}

static void on_thought(G_GNUC_UNUSED GObject *queue, GAsyncResult *result, gpointer page)
{
    const GomokuAttempt *attempt = gomoku_engine_queue_run_finish(result);
    if (attempt == NULL)
        return; /* the page may be gone */
    GomokuChallengePage *self = page;
    self->attempt = *attempt;
    carry_on(self);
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
        gomoku_attempt_step(&self->attempt);
    while (!animates && self->attempt.phase == GOMOKU_PHASE_PLAYING);
    play_sound(self, GOMOKU_SOUND_STONE);
    carry_on(self);
    return G_SOURCE_REMOVE;
}

static gboolean gomoku_challenge_page_grab_focus(GtkWidget *widget)
{
    GomokuChallengePage *self = GOMOKU_CHALLENGE_PAGE(widget);
    return gomoku_challenge_panel_focus_way_on(self->panel) ||
           gtk_widget_grab_focus(GTK_WIDGET(self->board));
}

/* Follows every change of the attempt. */
static void carry_on(GomokuChallengePage *self)
{
    const GomokuAttempt *attempt = &self->attempt;
    const bool was_playing_out = gomoku_challenge_panel_has_way_on(self->panel);
    stop_work(self);
    if (attempt->phase == GOMOKU_PHASE_THINKING) {
        self->job = g_cancellable_new();
        gomoku_engine_queue_run_async(gomoku_page_get_services(self)->queue, think,
                                      g_memdup2(attempt, sizeof *attempt), g_free, self->job,
                                      on_thought, self);
    } else if (attempt->phase == GOMOKU_PHASE_PLAYING) {
        self->timer = g_timeout_add(MOVE_PAUSE_MS, on_timer, self);
    }

    /* A button that is about to go must not hold the focus, or GTK moves it anywhere. */
    const bool keeps_focus =
        was_playing_out && attempt->phase == GOMOKU_PHASE_PLAYING && attempt->n_played > 0;
    if (!keeps_focus)
        gtk_widget_grab_focus(GTK_WIDGET(self->board));
    gomoku_point_entry_reset(self->entry);
    refresh(self);
    if (!keeps_focus)
        gtk_widget_grab_focus(GTK_WIDGET(self));
    if (gomoku_attempt_is_solved(attempt)) {
        play_sound(self, GOMOKU_SOUND_WIN);
        g_signal_emit(self, signals[SOLVED], 0);
    }
}

static const GomokuGame *get_game(gpointer page)
{
    return &GOMOKU_CHALLENGE_PAGE(page)->attempt.game;
}

/* Out of turn, a point is ignored rather than refused, which leaves the explanation in view. */
static bool check_point(gpointer page, GomokuPoint point, GError **error)
{
    const GomokuChallengePage *self = page;
    return !is_asking(self) || gomoku_attempt_check(&self->attempt, point, error);
}

static void play_point(gpointer page, GomokuPoint point)
{
    GomokuChallengePage *self = page;
    if (!is_asking(self))
        return;
    gomoku_attempt_play(&self->attempt, point);
    play_sound(self, GOMOKU_SOUND_STONE);
    carry_on(self);
}

static bool gomoku_challenge_page_handle_key(GomokuPage *page, guint keyval,
                                             GdkModifierType modifiers)
{
    GomokuChallengePage *self = GOMOKU_CHALLENGE_PAGE(page);
    const bool awaits_reply = !gomoku_challenge_panel_has_way_on(self->panel);
    return awaits_reply && gomoku_point_entry_handle_key(self->entry, keyval, modifiers);
}

void gomoku_challenge_page_show_me(GomokuChallengePage *self)
{
    gomoku_attempt_show(&self->attempt);
    carry_on(self);
}

static void give_hint(GomokuChallengePage *self)
{
    gomoku_attempt_hint(&self->attempt);
    carry_on(self);
}

static void try_again(GomokuChallengePage *self)
{
    gomoku_attempt_retry(&self->attempt);
    carry_on(self);
}

static void place(GomokuChallengePage *self)
{
    gomoku_point_entry_confirm(self->entry);
}

static void go_on(GomokuChallengePage *self)
{
    if (self->briefing.count == 0)
        gomoku_page_go_back(self);
    else
        g_signal_emit(self, signals[MOVE_ON], 0, 1);
}

static void go_to_previous(GomokuChallengePage *self)
{
    g_signal_emit(self, signals[MOVE_ON], 0, -1);
}

static void gomoku_challenge_page_dispose(GObject *object)
{
    GomokuChallengePage *self = GOMOKU_CHALLENGE_PAGE(object);
    stop_work(self);
    g_clear_pointer(&self->entry, gomoku_point_entry_free);
    gomoku_briefing_clear(&self->briefing);
    G_OBJECT_CLASS(gomoku_challenge_page_parent_class)->dispose(object);
}

static void gomoku_challenge_page_class_init(GomokuChallengePageClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = gomoku_challenge_page_dispose;
    GTK_WIDGET_CLASS(klass)->grab_focus = gomoku_challenge_page_grab_focus;
    GOMOKU_PAGE_CLASS(klass)->handle_key = gomoku_challenge_page_handle_key;
    gtk_widget_class_set_layout_manager_type(GTK_WIDGET_CLASS(klass), GOMOKU_TYPE_PANEL_LAYOUT);
    signals[SOLVED] = g_signal_new("solved", GOMOKU_TYPE_CHALLENGE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
    signals[MOVE_ON] = g_signal_new("move-on", GOMOKU_TYPE_CHALLENGE_PAGE, G_SIGNAL_RUN_LAST, 0,
                                    NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void gomoku_challenge_page_init(GomokuChallengePage *self)
{
    static const GomokuPageAction actions[] = {
        {"hint", G_CALLBACK(give_hint)},
        {"show-me", G_CALLBACK(gomoku_challenge_page_show_me)},
        {"undo", G_CALLBACK(try_again)},
        {"place", G_CALLBACK(place)},
        {"next", G_CALLBACK(go_on)},
        {"skip", G_CALLBACK(go_on)},
        {"previous", G_CALLBACK(go_to_previous)},
    };
    gomoku_page_add_actions(self, actions, G_N_ELEMENTS(actions));
    self->board = g_object_new(GOMOKU_TYPE_BOARD_VIEW, NULL);
    self->panel = g_object_new(GOMOKU_TYPE_CHALLENGE_PANEL, NULL);
    gtk_widget_set_parent(GTK_WIDGET(self->board), GTK_WIDGET(self));
    gtk_widget_set_parent(GTK_WIDGET(self->panel), GTK_WIDGET(self));
}

GomokuChallengePage *gomoku_challenge_page_new_empty(const GomokuServices *services)
{
    static const GomokuEntryHooks hooks = {
        .get_game = get_game, .check = check_point, .play = play_point, .refresh = refresh};
    GomokuChallengePage *self = gomoku_page_new(GOMOKU_TYPE_CHALLENGE_PAGE, services);
    self->entry = gomoku_point_entry_new(self->board, services->settings, &hooks, self);
    return self;
}

void gomoku_challenge_page_load(GomokuChallengePage *self, const GomokuChallenge *challenge,
                                const GomokuBriefing *briefing)
{
    gomoku_briefing_clear(&self->briefing);
    self->briefing = *briefing;
    gomoku_attempt_start(&self->attempt, challenge);
    gomoku_point_entry_stop_typing(self->entry);
    carry_on(self);
}

GomokuChallengePage *gomoku_challenge_page_new(const GomokuServices *services,
                                               const GomokuChallenge *challenge)
{
    GomokuChallengePage *self = gomoku_challenge_page_new_empty(services);
    gomoku_page_set_titles(self, _("Try It"), NULL);
    gomoku_challenge_page_load(self, challenge, &(GomokuBriefing){0});
    return self;
}
